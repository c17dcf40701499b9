//! The search as Rust programs use it: one call, with limits and a callback.

mod analysis;
mod limits;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub use self::analysis::{Analysis, Line, Score};
pub use self::limits::Limits;
use crate::chess::Game;
use crate::eval::{Kernel, Network};
use crate::search::{SearchJob, SearchReport, Searcher, Table, run_with_pauses};

/// Searches games, and remembers what it learns from one search to the next.
///
/// With only limits of depth and nodes, the same calls give the same results on every machine.
pub struct Engine {
    searcher: Searcher,
    table: Arc<Table>,
}

impl Engine {
    /// An engine with a transposition table of 16 MiB.
    pub fn new() -> Self {
        Self::with_hash(Table::DEFAULT_MEGABYTES).expect("out of memory")
    }

    /// An engine with a transposition table of so many MiB, if that is at least 1 and there is
    /// memory for it.
    pub fn with_hash(mebibytes: usize) -> Option<Self> {
        let is_possible = (1..=Table::MAX_MEGABYTES).contains(&mebibytes);
        let table = Arc::new(is_possible.then(|| Table::new(mebibytes))??);
        Some(Self { searcher: Searcher::default(), table })
    }

    /// Forgets the earlier searches.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.searcher.experience.clear();
    }

    /// Searches the game's last position, and tells `on_progress` of each depth. However early it
    /// is stopped, it gives a move if there is one.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.table.grow_older();
        let job = SearchJob {
            game: game.clone(),
            limits: limits.search.clone(),
            lines: limits.lines.max(1),
            table: self.table.clone(),
            tablebase: None,
            network: Network::embedded(),
            kernel: Kernel::best(),
            signals: Arc::default(),
            clock,
        };
        let heed_stop = || {
            if limits.is_stopped() {
                job.signals.stop();
            }
        };
        let mut latest = None;
        let mut report = |report| {
            if let SearchReport::Iteration(iteration) = report {
                on_progress(latest.insert(Analysis::of(iteration)));
                heed_stop();
            }
        };
        run_with_pauses(self.searcher.search(&job, &mut report), heed_stop);
        latest.expect("every search reports its lines")
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
