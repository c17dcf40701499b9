//! The games of a PGN file, or of standard input.

use std::error::Error;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::native::file;
use crate::pgn::{self, GameText};

const MAX_MEBIBYTES: u64 = 128;

pub struct Source {
    name: String,
    text: String,
}

pub struct Listed<'a> {
    /// How messages refer to the game.
    pub name: String,
    pub text: GameText<'a>,
}

impl Source {
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self, Box<dyn Error>> {
        let reader = file::open_input(path)?;
        let mut bytes = Vec::new();
        if reader.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)? as u64
            > MAX_MEBIBYTES << 20
        {
            return Err(format!("the PGN is larger than {MAX_MEBIBYTES} MiB").into());
        }
        let text = encoding.unwrap_or_else(|| detect(&bytes)).decode(&bytes).0.into_owned();
        if pgn::games(&text).next().is_none() {
            return Err("it holds no game".into());
        }
        Ok(Self { name: file::input_name(path), text })
    }

    pub fn games(&self) -> impl Iterator<Item = Listed<'_>> {
        (1..).zip(pgn::games(&self.text)).map(|(number, text)| {
            let players = match ["White", "Black"].map(|side| text.tags.get(side).unwrap_or("?")) {
                ["?", "?"] => String::new(),
                [white, black] => format!(" ({white} - {black})"),
            };
            Listed { name: format!("{}, game {number}{players}", self.name), text }
        })
    }
}

pub fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("the encoding is not supported")
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(None, Utf8Detection::Allow)
}
