//! How commands reach the engine.

use super::CommandError;

/// The longest command line. The longest possible game takes about 100 KB.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// This much of a refused line is kept, to tell which command it was.
const START_BYTES: usize = 256;

/// Delivers command lines, then the end of input.
pub trait UciCommandChannel {
    /// Returns at once, and calls `deliver` with each input until that returns false.
    fn listen(self, deliver: impl FnMut(Input) -> bool + Send + 'static);
}

pub enum Input {
    Line(String),
    /// A line that cannot be read. It is treated as a refused command, so a `go` is still answered.
    Unreadable {
        start: String,
        cause: CommandError,
    },
    End,
}

impl Input {
    /// Takes a line without its line break. An overlong line may be cut anywhere past the limit.
    pub fn from_bytes(line: &[u8]) -> Self {
        let cause = match str::from_utf8(line) {
            _ if line.len() > MAX_LINE_BYTES => CommandError::LineTooLong,
            Ok(text) => return Self::Line(text.to_owned()),
            Err(_) => CommandError::NotUtf8,
        };
        let start = String::from_utf8_lossy(&line[..line.len().min(START_BYTES)]).into_owned();
        Self::Unreadable { start, cause }
    }
}
