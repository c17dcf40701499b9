//! Reviews: which moves of a game were errors, and why.
//!
//! [`Engine::review`](crate::Engine::review) makes a [`Review`], and [`Review::annotate`] writes it
//! into a game. [`motifs()`] names the tactics in a line, and needs no search.

// A review runs through these files in turn: `scheduler.rs` decides where the search is spent,
// `judge.rs` classes each move by `accuracy.rs`, `explanation/` says why it is an error, `praise.rs`
// why it is fine, `story.rs` sums up, and `annotation.rs` writes it all into the game.

pub(crate) mod accuracy;
pub(crate) mod annotation;
mod cursor;
pub(crate) mod explanation;
mod facts;
mod judge;
pub(crate) mod motifs;
mod notes;
mod praise;
mod ratings;
pub(crate) mod reviewer;
mod scheduler;
mod sentence;
mod story;
pub(crate) mod theory;

pub use self::accuracy::{Accuracy, Judgement};
pub use self::explanation::{Explanation, Kind, Point, Reason};
pub use self::motifs::{Motif, Theme, of_line as motifs};
pub use self::praise::Merit;
pub use self::ratings::Ratings;
pub use self::sentence::Param;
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
    /// Two or three English sentences on how the game went.
    pub summary: String,
    /// All that each sentence of `summary` says, as in [`Explanation::params`].
    pub summary_params: Vec<Vec<(&'static str, Param)>>,
    /// The indices of the three to five moves that mattered most, in the game's order. A very short
    /// game has fewer.
    pub key_moments: Vec<usize>,
}

/// One move of a game, compared with the best move in its place.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move that was judged.
    pub played: Move,
    /// The best line in the move's place, scored for the mover. It has no moves if the best choice
    /// was to claim a draw.
    pub best: ScoredLine,
    /// The best answer to the move, scored for the opponent.
    pub reply: ScoredLine,
    /// The move's class.
    pub judgement: Judgement,
    /// Why the move is an error, if it is one.
    pub explanation: Option<Explanation>,
    /// What sets the move apart, if it is no error.
    pub merit: Option<Merit>,
    /// For a great or brilliant move, the share of players of the mover's rating who find it.
    pub chance: Option<f64>,
}

impl ReviewedMove {
    /// The move's accuracy, from 0 to 100.
    pub fn accuracy(&self) -> f64 {
        self.swing().accuracy()
    }

    /// The mover's winning chances after the move, from 0 to 100.
    pub fn win_percent(&self) -> f64 {
        self.swing().after.win_percent()
    }

    fn swing(&self) -> accuracy::Swing {
        let is_best = self.judgement == Judgement::Best;
        accuracy::Swing { is_best, ..accuracy::Swing::between(&self.best, &self.reply) }
    }
}

/// The progress of a review, which goes from the last move to the first.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The move with this index has been judged. It is reported again if a deeper search revises
    /// that.
    Move(usize, &'a ReviewedMove),
    /// Another position has been searched.
    Position {
        /// The number of positions searched so far.
        done: usize,
        /// The number of positions in the game.
        total: usize,
    },
}
