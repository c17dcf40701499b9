//! The result of a search, as Rust programs get it.

use std::time::Duration;

use crate::chess::Move;
use crate::search::{Iteration, ScoredLine};

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The lines, best first. There is always at least one, which has no moves after mate or
    /// stalemate.
    pub lines: Vec<ScoredLine>,
    /// The number of positions visited.
    pub nodes: u64,
    /// The time since the search began.
    pub time: Duration,
}

impl Analysis {
    /// The best move, which is `None` only if there is no legal move.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub(super) fn of(Iteration { lines, nodes, time, .. }: Iteration) -> Self {
        Self { lines: lines.iter().map(ScoredLine::from).collect(), nodes, time }
    }
}
