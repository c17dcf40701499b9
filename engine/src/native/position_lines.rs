//! The lines of a file that has one FEN or EPD position a line. They are read as they are needed.

use std::io::{self, BufReader, Bytes, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The rest of a line is dropped. What is kept is still too long for a FEN, and so is refused.
const MAX_LINE_BYTES: usize = 8192;

/// Each line that is neither blank nor a comment, with its number.
pub struct PositionLines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    number: u64,
    follows_return: bool,
    has_ended: bool,
}

impl<R: Read> PositionLines<R> {
    /// Takes UTF-8, or UTF-16 with its byte order mark.
    pub fn new(reader: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(reader);
        let bytes = BufReader::new(decoded).bytes();
        Self { bytes, number: 0, follows_return: false, has_ended: false }
    }

    /// A line may end as on Unix, on Windows or on old Macs.
    fn read_line(&mut self) -> io::Result<String> {
        let mut line = Vec::new();
        self.number += 1;
        self.has_ended = true;
        for byte in &mut self.bytes {
            let byte = byte?;
            let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => {
                    self.has_ended = false;
                    break;
                }
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}');
        Ok(String::from_utf8_lossy(&line).trim_matches(is_padding).to_owned())
    }
}

impl<R: Read> Iterator for PositionLines<R> {
    type Item = io::Result<(u64, String)>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            match self.read_line() {
                Ok(line) if line.is_empty() || line.starts_with('#') => {}
                read => return Some(read.map(|line| (self.number, line))),
            }
        }
        None
    }
}
