//! What a search is asked to do.

use std::time::Duration;

use super::time::Budget;
use crate::chess::Move;

/// When a search ends: at the first limit that it reaches. With none, it runs until stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchLimits {
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
    pub clock: Option<GameClock>,
    /// Look for a mate in at most this many moves.
    pub mate: Option<u64>,
    /// The moves to choose from; if empty, all of them.
    pub moves: Vec<Move>,
    /// A move that gets an exact score, even if it is not among the best.
    pub compared: Option<Move>,
}

impl SearchLimits {
    /// The time after which a search ends, even within an iteration.
    pub fn max_time(&self) -> Option<Duration> {
        self.movetime.into_iter().chain(self.clock.map(|clock| Budget::new(clock).hard)).min()
    }

    pub fn is_unlimited(&self) -> bool {
        let has_time_limit = self.movetime.is_some() || self.clock.is_some();
        !has_time_limit && self.depth.or(self.nodes).or(self.mate).is_none()
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameClock {
    pub remaining: Duration,
    pub increment: Duration,
    /// The moves until more time is added; zero if none ever is.
    pub moves_to_go: u64,
    /// The time that each move loses outside the search, as to a GUI or a network.
    pub overhead: Duration,
}
