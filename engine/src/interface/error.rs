//! Why a command is refused.

use super::MAX_LINE_BYTES;
use crate::chess::{FenError, MoveError};
use crate::text::Excerpt;

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    #[error("the line is not valid UTF-8")]
    NotUtf8,
    #[error("{0} holds no known command; try help")]
    UnknownCommand(Excerpt),
    #[error("a message should be a string of commands")]
    UnknownMessage,
    #[error("too many commands are waiting for the search to end")]
    QueueFull,
    #[error("expected {0}")]
    Usage(&'static str),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("{cause} (ply {ply})")]
    MoveInList { ply: usize, cause: MoveError },
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The message repeats the cause, since some clients show only the last one.
    #[error("there is no position, because the last one was refused: {0}")]
    NoPosition(String),
    #[error("{name} should be a whole number, not {value}")]
    NotANumber { name: &'static str, value: Excerpt },
    #[error("{name} should be from {min} to {max}, not {value}")]
    OutOfRange { name: &'static str, min: i64, max: i64, value: Excerpt },
    #[error("{name} should be true or false, not {value}")]
    NotABoolean { name: &'static str, value: Excerpt },
    #[error("there is no option {0}")]
    UnknownOption(Excerpt),
    #[error("there is not enough memory for a Hash of {0} MiB")]
    OutOfMemory(usize),
    #[error("there is not enough memory for {0} Threads")]
    NoThreads(usize),
    #[error("cannot use the file {path}: {cause}")]
    File { path: Excerpt, cause: String },
}
