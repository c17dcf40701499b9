//! The search as Rust programs use it: one call, with limits and a callback.

mod analysis;
mod limits;
#[cfg(feature = "native")]
mod tables;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub use self::analysis::Analysis;
pub use self::limits::Limits;
#[cfg(feature = "native")]
pub use self::tables::TablesError;
use crate::chess::{Game, Move};
use crate::human::{self, Level};
use crate::review::reviewer::Reviewer;
use crate::review::{Progress, Review, ReviewedMove};
use crate::search::{
    Alone, SearchJob, SearchReport, Searcher, Table, Tablebase, Team, run_to_end, run_with_pauses,
};

/// Searches games, and remembers what it learns from one search to the next.
///
/// With only limits of depth and nodes, the same calls give the same results on every machine.
pub struct Engine {
    searcher: Searcher,
    team: Box<dyn Team + Send + Sync>,
    table: Arc<Table>,
    tablebase: Option<Arc<dyn Tablebase>>,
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
        Some(Self { searcher: Searcher::default(), team: Box::new(Alone), table, tablebase: None })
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
        let job = SearchJob { tablebase: self.tablebase.clone(), ..self.move_job(game, limits) };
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

    /// Chooses a move as a person of this Lichess rating might, from 400 to 3000. A rating outside
    /// that range counts as its nearer end. The first line is the chosen one, even if another scores
    /// higher.
    ///
    /// A level does a fixed amount of work on one thread, so it needs no limit. The same game and
    /// seed give the same move.
    pub fn play_level(&mut self, game: &Game, elo: i32, seed: u64, limits: &Limits) -> Analysis {
        let job = self.move_job(game, limits);
        let mut latest = None;
        let mut report = |report| {
            if let SearchReport::Iteration(iteration) = report {
                latest = Some(Analysis::of(iteration));
            }
        };
        let level = Level { elo: nearest_level(elo), seed };
        let choice = level.play(&mut self.searcher, &job, &mut report);
        run_with_pauses(choice, || limits.pass_on_stop(&job.signals));
        latest.expect("every search reports its lines")
    }

    /// Each legal move with the chance that a person of this rating plays it, the likeliest first.
    /// The chances add up to 1, and the rating is taken as in [`play_level`](Self::play_level).
    pub fn predict(&mut self, game: &Game, elo: i32) -> Vec<(Move, f64)> {
        let job = self.job(game, &Limits::new());
        run_to_end(human::predict(&mut self.searcher, &job, nearest_level(elo)))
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
        let reviewer = Reviewer::new(&mut self.searcher, &mut *self.team, &job, limits.ratings);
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
        let reviewer = Reviewer::new(&mut self.searcher, &mut *self.team, &job, limits.ratings);
        run_with_pauses(reviewer.judge_move(mv), || limits.pass_on_stop(&job.signals))
    }

    /// A job that chooses a move, and so heeds the limits' lines and root moves.
    fn move_job(&self, game: &Game, limits: &Limits) -> SearchJob {
        let mut job = SearchJob { lines: limits.lines.max(1), ..self.job(game, limits) };
        job.limits.moves.extend(limits.moves.iter().filter(|&&mv| game.position().is_legal(mv)));
        job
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

fn nearest_level(elo: i32) -> i32 {
    elo.clamp(*Level::ELO.start(), *Level::ELO.end())
}

pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
