//! Reviews: which moves of a game were errors, and why.
//!
//! [`Engine::review`](crate::Engine::review) makes a [`Review`], and [`Review::annotate`] writes it
//! into a game. [`motifs()`] names the tactics in a line, and needs no search.

// A review runs through these files in turn: `scheduler.rs` decides where the search is spent,
// `accuracy.rs` turns two scores into a class, `explanation/` says why, and `annotation.rs` writes it.

#[doc(hidden)]
pub mod accuracy;
#[doc(hidden)]
pub mod annotation;
#[doc(hidden)]
pub mod explanation;
mod facts;
mod fork;
#[doc(hidden)]
pub mod motifs;
mod notes;
mod reviewer;
mod scheduler;

pub use self::accuracy::{Accuracy, Judgement};
pub use self::explanation::{Explanation, Kind, Point};
pub use self::motifs::{Motif, Theme, of_line as motifs};
#[doc(hidden)]
pub use self::reviewer::Reviewer;
use crate::chess::Move;
use crate::search::ScoredLine;

/// A judgement of each move of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// How well each side played.
    pub accuracy: Accuracy,
    /// The game's moves, in order.
    pub moves: Vec<ReviewedMove>,
}

/// One move, beside the best one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move that was judged.
    pub played: Move,
    /// The best line in its place, scored for the mover. It has no moves if it is to claim a draw.
    pub best: ScoredLine,
    /// The best answer to the move, scored for the opponent.
    pub reply: ScoredLine,
    /// The move's class.
    pub judgement: Judgement,
    /// Why the move is an error, if it is one.
    pub explanation: Option<Explanation>,
}

impl ReviewedMove {
    /// The move's accuracy, from 0 to 100.
    pub fn accuracy(&self) -> f64 {
        self.swing().accuracy()
    }

    /// The mover's chances after the move, from 0 to 100.
    pub fn win_percent(&self) -> f64 {
        self.swing().after.win_percent()
    }

    fn swing(&self) -> accuracy::Swing {
        let is_best = self.judgement == Judgement::Best;
        accuracy::Swing { is_best, ..accuracy::Swing::between(&self.best, &self.reply) }
    }
}

/// News from a review, which goes from the last move to the first.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The move with this index has been judged. It comes again if a deeper search changes that.
    Move(usize, &'a ReviewedMove),
    /// Another position has been searched.
    Position {
        /// The positions so far.
        done: usize,
        /// All of the game's positions.
        total: usize,
    },
}
