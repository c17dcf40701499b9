//! What a Rust program asks of a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::chess::Move;
use crate::interface::MAX_CLOCK;
use crate::review::Ratings;
use crate::search::{GameClock, SearchLimits, Signals};

/// When a search ends: at the first limit that it reaches. With none, it may never end.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(super) search: SearchLimits,
    pub(super) lines: usize,
    pub(super) moves: Vec<Move>,
    pub(super) ratings: Ratings,
    stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// Starts with no limit, and one line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends after this depth, in plies.
    pub fn depth(mut self, plies: u32) -> Self {
        self.search.depth = Some(plies.into());
        self
    }

    /// Ends after this many nodes, but the first depth may take up to 4,096.
    pub fn nodes(mut self, nodes: u64) -> Self {
        self.search.nodes = Some(nodes);
        self
    }

    /// Ends after this time.
    pub fn time(mut self, time: Duration) -> Self {
        self.search.movetime = Some(time);
        self
    }

    /// Lets the engine divide the time on the mover's clock. `moves_to_go` counts the moves until
    /// more time is added, if any ever is.
    pub fn clock(
        mut self,
        remaining: Duration,
        increment: Duration,
        moves_to_go: Option<u32>,
    ) -> Self {
        self.search.clock = Some(GameClock {
            remaining: remaining.min(MAX_CLOCK),
            increment: increment.min(MAX_CLOCK),
            moves_to_go: moves_to_go.map_or(0, u64::from),
            overhead: Duration::ZERO,
        });
        self
    }

    /// Chooses only among these moves, as UCI's `searchmoves` does. Those that are not legal are
    /// ignored, and with none left, all moves count. A review ignores them all.
    pub fn moves(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { moves: moves.into_iter().collect(), ..self }
    }

    /// Ends within some milliseconds of the flag being set. The engine never clears the flag.
    pub fn until(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Gives this many of the best moves a line each, as UCI's `MultiPV` does.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Tells a review how strong the players are, which decides what it praises.
    pub fn ratings(self, ratings: Ratings) -> Self {
        Self { ratings, ..self }
    }

    pub(super) fn pass_on_stop(&self, signals: &Signals) {
        if self.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            signals.stop();
        }
    }
}
