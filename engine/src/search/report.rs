//! The reports that a search sends.

use std::ops::AddAssign;
use std::time::Duration;

use super::score::{self, DRAW, Depth, Score};
use super::{Bound, UciScore, WdlChances};
use crate::chess::{Move, Position};
use crate::eval::Scale;

/// One report of a search. `Finish` comes last, and exactly once.
#[derive(Clone, Debug)]
pub enum SearchReport {
    Iteration(Iteration),
    /// A long search has turned to its `number`th move, counting from 1.
    CurrentMove {
        depth: Depth,
        root_move: Move,
        number: usize,
    },
    /// Perft has counted the leaves under one move.
    Subtree {
        root_move: Move,
        leaves: u64,
    },
    /// `genfens` has found an opening position.
    Opening(Position),
    Finish(Finish),
}

/// The best lines so far, best first.
#[derive(Clone, Debug)]
pub struct Iteration {
    pub lines: Vec<Line>,
    /// The nodes of all threads.
    pub nodes: u64,
    pub time: Duration,
    /// The share of the hash table that this search has filled, in thousandths.
    pub hashfull: usize,
    pub tablebase_hits: u64,
}

impl Iteration {
    pub fn nodes_per_second(&self) -> u64 {
        NodeCounts::per_second(self.nodes, self.time)
    }
}

/// The play that a search expects after one move. It is empty if the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Move>,
    pub score: Score,
    pub scale: Scale,
    pub bound: Bound,
    pub depth: Depth,
    pub seldepth: u8,
}

impl Line {
    pub fn uci_score(&self) -> UciScore {
        UciScore::new(self.score, self.scale)
    }

    pub fn wdl(&self) -> WdlChances {
        let is_stalemate = self.moves.is_empty() && self.score == DRAW;
        if is_stalemate { WdlChances::DRAW } else { WdlChances::new(self.score, self.scale) }
    }

    /// The rest of the line after its first move, from the opponent's side.
    pub fn reply(&self) -> Self {
        let nearer = if score::is_mate(self.score) { self.score.signum() } else { 0 };
        Self { moves: self.moves[1..].to_vec(), score: -self.score - nearer, ..self.clone() }
    }
}

/// A principal variation: one move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredLine {
    /// The moves from the position that was searched.
    pub moves: Vec<Move>,
    /// The score for the side to move there.
    pub score: UciScore,
    /// The same side's chances to win, draw and lose.
    pub wdl: WdlChances,
    /// How many plies deep the line has been searched.
    pub depth: u32,
}

impl ScoredLine {
    /// A draw that is reached or claimed without a move.
    pub(crate) const DRAW: Self =
        Self { moves: Vec::new(), score: UciScore::Centipawns(0), wdl: WdlChances::DRAW, depth: 0 };
}

#[doc(hidden)]
impl From<&Line> for ScoredLine {
    fn from(line: &Line) -> Self {
        let (score, wdl) = (line.uci_score(), line.wdl());
        Self { moves: line.moves.clone(), score, wdl, depth: line.depth as u32 }
    }
}

/// How a job ended.
#[derive(Clone, Debug, Default)]
pub struct Finish {
    /// The best line. It is absent if the job was not a search.
    pub best: Option<Line>,
    /// The line of the move that the limits named for comparison.
    pub compared: Option<Line>,
    pub nodes: NodeCounts,
    /// The result of a perft that ran to its end.
    pub leaves: Option<u64>,
    /// The result of a prediction: each move with its chance, the likeliest first.
    pub chances: Vec<(Move, f64)>,
    /// Why there is no move, where a bot was asked for one.
    pub failure: Option<String>,
}

impl Finish {
    /// The best move, then the replies expected.
    pub fn moves(&self) -> &[Move] {
        self.best.as_ref().map_or(&[], |line| &line.moves)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeCounts {
    pub total: u64,
    /// The part of the total that was in quiescence search.
    pub quiescence: u64,
}

impl NodeCounts {
    pub fn per_second(nodes: u64, time: Duration) -> u64 {
        (u128::from(nodes) * 1_000_000 / time.as_micros().max(1000)) as u64
    }
}

impl AddAssign for NodeCounts {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.quiescence += other.quiescence;
    }
}
