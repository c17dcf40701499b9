//! Why a match cannot start, or go on.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error("cannot use the book {}: {cause}", path.display())]
    Book { path: PathBuf, cause: String },
    #[error("cannot write games to {}: {cause}", path.display())]
    Pgn { path: PathBuf, cause: io::Error },
    #[error("cannot write the log to {}: {cause}", path.display())]
    Log { path: PathBuf, cause: io::Error },
    #[error("{0}")]
    Usage(String),
    #[error("cannot use {name}: {cause}")]
    Contestant { name: String, cause: super::contestant::Unfit },
}
