//! What the transposition table knows of one position, and how that packs into a word.

use crate::chess::Move;
use crate::search::score::{self, DRAW, Depth, INFINITE, Score};

/// An entry's age is the number of its search, modulo this.
pub const AGES: u8 = 32;

/// How a score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Nothing was searched.
    None,
    Lower,
    Upper,
    Exact,
}

impl Bound {
    /// The bound that a search's result is, given its window.
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::Lower
        } else if score <= alpha {
            Self::Upper
        } else {
            Self::Exact
        }
    }

    /// Whether `score` shows on which side of `threshold` the true score lies.
    pub fn settles(self, score: Score, threshold: Score) -> bool {
        self == Self::Exact || self == if score >= threshold { Self::Lower } else { Self::Upper }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best_move: Option<Move>,
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    /// The network's score, absent in check.
    pub raw_eval: Option<Score>,
    /// Whether the position has ever been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    /// The entry for a position that the table does not hold.
    pub const UNKNOWN: Self = Self {
        best_move: None,
        score: 0,
        bound: Bound::None,
        depth: 0,
        raw_eval: None,
        was_pv: false,
    };

    /// Whether the score shows on which side of `threshold` the true score lies.
    pub fn settles(&self, threshold: Score) -> bool {
        self.bound.settles(self.score, threshold)
    }

    /// Whether a mate is forced. That holds at any depth.
    #[inline]
    pub fn proves_mate(&self) -> bool {
        score::is_mate(self.score) && self.settles(DRAW)
    }

    /// From the low bits up: move (16), score (16), eval (16), depth (8), bound (2), PV (1), age (5).
    /// A mate is stored as its distance from this position, which other lines reach at other plies.
    #[inline]
    pub(super) fn pack(&self, ply: u8, age: u8) -> u64 {
        u64::from(self.best_move.map_or(0, Move::bits))
            | u64::from(shift_mate(self.score, ply.into()) as u16) << 16
            | u64::from(self.raw_eval.unwrap_or(INFINITE) as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    #[inline]
    pub(super) fn unpack(word: u64, ply: u8) -> Self {
        let score_at = |bit: u32| Score::from((word >> bit) as i16);
        Self {
            best_move: Move::from_bits(word as u16),
            score: shift_mate(score_at(16), -Score::from(ply)),
            raw_eval: Some(score_at(32)).filter(|&eval| eval != INFINITE),
            depth: Depth::from((word >> 48) as u8),
            bound: match word >> 56 & 3 {
                0 => Bound::None,
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
            was_pv: word >> 58 & 1 != 0,
        }
    }
}

/// How many searches ago a word was written.
pub fn staleness(word: u64, age: u8) -> u8 {
    age.wrapping_sub((word >> 59) as u8) % AGES
}

fn shift_mate(score: Score, plies_nearer: Score) -> Score {
    if score::is_mate(score) { score + score.signum() * plies_nearer } else { score }
}
