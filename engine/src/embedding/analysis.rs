//! What a search tells a Rust program.

use std::time::Duration;

use crate::chess::Move;
use crate::search::{Iteration, ScoredLine};

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first, and never empty. After mate or stalemate there is one, with no moves.
    pub lines: Vec<ScoredLine>,
    /// The positions visited.
    pub nodes: u64,
    /// Since the search began.
    pub time: Duration,
}

impl Analysis {
    /// Absent only if there is no legal move.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub(super) fn of(Iteration { lines, nodes, time, .. }: Iteration) -> Self {
        Self { lines: lines.iter().map(ScoredLine::from).collect(), nodes, time }
    }
}
