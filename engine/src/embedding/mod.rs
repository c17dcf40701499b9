//! The search as Rust programs use it: one call, with limits and a callback.

mod analysis;
mod limits;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub use self::analysis::Analysis;
pub use self::limits::Limits;
use crate::chess::{Game, Move};
use crate::review::reviewer::Reviewer;
use crate::review::{Progress, Review, ReviewedMove};
use crate::search::{Alone, SearchJob, SearchReport, Searcher, Table, Team, run_with_pauses};

/// Searches games, and remembers what it learns from one search to the next.
///
/// With only limits of depth and nodes, the same calls give the same results on every machine.
pub struct Engine {
    searcher: Searcher,
    team: Box<dyn Team + Send + Sync>,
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
        Some(Self { searcher: Searcher::default(), team: Box::new(Alone), table })
    }

    /// Searches with this many threads from now on. It returns false, and changes nothing, if they
    /// cannot be started. With more than one, the results vary from run to run.
    #[cfg(feature = "native")]
    pub fn set_threads(&mut self, threads: usize) -> bool {
        use crate::native::{Helper, Threads};
        let helpers = (1..threads).map(|_| Helper::start(threads - 1)).collect::<Option<_>>();
        helpers.map(|helpers| self.team = Box::new(Threads::new(helpers))).is_some()
    }

    /// Forgets the earlier searches.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.searcher.histories.clear();
        self.team.clear_histories();
    }

    /// Searches the game's last position, and calls `on_progress` after each depth. However early
    /// it is stopped, it gives a move if there is one.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.table.advance_age();
        let job = SearchJob { lines: limits.lines.max(1), ..self.job(game, limits) };
        let heed_stop = || limits.pass_on_stop(&job.signals);
        let mut latest = None;
        let mut report = |report| {
            if let SearchReport::Iteration(iteration) = report {
                on_progress(latest.insert(Analysis::of(iteration)));
                heed_stop();
            }
        };
        run_with_pauses(self.searcher.lead(&job, &mut *self.team, &mut report), heed_stop);
        latest.expect("every search reports its lines")
    }

    /// Reviews every move of a game, and calls `on_progress` as it goes. A limit applies to each
    /// position. With no limit, the errors get most of the search.
    ///
    /// The engine first forgets its earlier searches. The result is `None` if the review is
    /// stopped.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut on_progress: impl FnMut(Progress),
    ) -> Option<Review> {
        let job = self.job(game, limits);
        let reviewer = Reviewer::new(&mut self.searcher, &mut *self.team, &job);
        run_with_pauses(reviewer.review(&mut on_progress), || limits.pass_on_stop(&job.signals))
    }

    /// Judges and explains one move in the game's last position, as a review would. The result is
    /// `None` if the search is stopped.
    ///
    /// # Panics
    ///
    /// Panics if the move is not legal there.
    pub fn judge_move(&mut self, game: &Game, mv: Move, limits: &Limits) -> Option<ReviewedMove> {
        let job = self.job(game, limits);
        let reviewer = Reviewer::new(&mut self.searcher, &mut *self.team, &job);
        run_with_pauses(reviewer.judge_move(mv), || limits.pass_on_stop(&job.signals))
    }

    fn job(&self, game: &Game, limits: &Limits) -> SearchJob {
        SearchJob::new(game.clone(), limits.search.clone(), self.table.clone(), clock)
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
