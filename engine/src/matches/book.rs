//! The openings that a match's games start from.

use std::error::Error;
use std::path::Path;

use encoding_rs::UTF_8;

use super::{MatchError, MatchOptions};
use crate::chess::{Game, Position, Variant};
use crate::native::file;
use crate::pgn;

const MAX_MEBIBYTES: u64 = 1024;

/// Never empty. It starts over when it runs out.
pub struct Book(Vec<Game>);

impl Book {
    pub fn load(options: &MatchOptions) -> Result<Self, MatchError> {
        let (variant, mut seed) = (options.variant(), options.seed);
        let mut openings = match &options.book {
            Some(path) => read(path, variant)?,
            None if variant == Variant::Chess960 => {
                seed.get_or_insert(0);
                (0..960).map(|number| Position::chess960(number).into()).collect()
            }
            None => vec![Game::default()],
        };
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed).shuffle(&mut openings);
        }
        Ok(Self(openings))
    }

    pub fn opening(&self, pair: usize) -> &Game {
        &self.0[pair % self.0.len()]
    }
}

/// At least one opening.
pub fn read(path: &Path, variant: Variant) -> Result<Vec<Game>, MatchError> {
    read_file(path, variant)
        .map_err(|cause| MatchError::Book { path: path.into(), cause: cause.to_string() })
}

fn read_file(path: &Path, variant: Variant) -> Result<Vec<Game>, Box<dyn Error>> {
    let bytes = file::read(path, MAX_MEBIBYTES)?;
    let (text, ..) = UTF_8.decode(&bytes);
    let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    let openings =
        if is_pgn { read_games(&text, variant)? } else { read_positions(&text, variant)? };
    if openings.is_empty() { Err("it has no openings".into()) } else { Ok(openings) }
}

fn read_games(text: &str, variant: Variant) -> Result<Vec<Game>, String> {
    let read = |game: pgn::GameText| {
        if game.tags.variant() == Ok(Variant::Chess960) && variant == Variant::Standard {
            return Err(format!(
                "line {}: the game is Chess960, which needs --chess960",
                game.line
            ));
        }
        let record = game.read().map_err(|error| error.to_string())?;
        let mut opening = Game::from(record.start);
        for ply in record.moves {
            opening
                .play(ply.legal.ok_or_else(|| format!("line {}: the game has a pass", game.line))?);
        }
        Ok(opening)
    };
    pgn::games(text).map(read).collect()
}

fn read_positions(text: &str, variant: Variant) -> Result<Vec<Game>, String> {
    let text = text.replace("\r\n", "\n");
    let lines =
        (1..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches([' ', '\t', '\u{1a}'])));
    let read = |(number, line)| {
        Position::from_fen(line, variant)
            .map(Game::from)
            .map_err(|cause| format!("line {number}: {cause}"))
    };
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(read).collect()
}
