//! What a search tells a Rust program.

use std::time::Duration;

use crate::chess::Move;
use crate::search::{self, Iteration, Verdict};

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first, and never empty. After mate or stalemate there is one, with no moves.
    pub lines: Vec<Line>,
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
        Self { lines: lines.into_iter().map(Line::of).collect(), nodes, time }
    }
}

/// A principal variation: one move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// From the position that was searched.
    pub moves: Vec<Move>,
    /// For the side to move there.
    pub score: Score,
    /// How many plies deep it has been searched.
    pub depth: u32,
}

impl Line {
    fn of(line: search::Line) -> Self {
        let score = match line.verdict() {
            Verdict::Centipawns(centipawns) => Score::Centipawns(centipawns),
            Verdict::Mate(moves) => Score::Mate(moves),
        };
        Self { moves: line.moves, score, depth: line.depth as u32 }
    }
}

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// 100 is an even chance to win.
    Centipawns(i32),
    /// In so many moves. It is negative if this side will be mated, and 0 if it has been.
    Mate(i32),
}
