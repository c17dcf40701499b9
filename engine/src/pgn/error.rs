//! Why a game cannot be read.

use super::{MAX_GAME_BYTES, MAX_NESTING, MAX_PLIES, MAX_TAGS, Record};
use crate::chess::{FenError, MoveError};
use crate::text::Excerpt;

/// Why a game cannot be read. It displays the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct PgnError {
    /// The line in the file, counted from 1.
    pub line: usize,
    /// The ply of the faulty move, counted from 1, or 0 for a fault in the tags.
    pub ply: usize,
    #[doc(hidden)]
    pub fault: Fault,
    /// The game as far as the fault, if a move comes before that.
    pub partial: Option<Box<Record>>,
}

/// The cause of a [`PgnError`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{0} is not a tag, such as [White \"Name\"]")]
    Tag(Excerpt),
    #[error("the variant {0} is not supported")]
    Variant(Excerpt),
    #[error("in the FEN tag, {0}")]
    Fen(FenError),
    #[error("{number} {cause}")]
    Move { number: String, cause: MoveError },
    #[error("a side that is in check cannot pass")]
    PassInCheck,
    #[error("{0} is not an annotation from $0 to $255")]
    Nag(Excerpt),
    #[error("a comment has no closing }}")]
    UnclosedComment,
    #[error("a variation has no closing )")]
    UnclosedVariation,
    #[error("a ) closes no variation")]
    UnopenedVariation,
    #[error("a variation comes before any move that it could replace")]
    EarlyVariation,
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the game is longer than {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game has more than {MAX_PLIES} half-moves, with those of its variations")]
    TooManyPlies,
}

#[doc(hidden)]
impl Fault {
    pub fn is_past_limit(&self) -> bool {
        matches!(self, Self::TooDeep | Self::TooLong | Self::TooManyTags | Self::TooManyPlies)
    }
}
