//! The jobs that are handed to a search thread, or to a Web Worker's event loop.

use std::pin::Pin;
use std::sync::Arc;

use super::bench;
use crate::human::{self, Level};
use crate::search::{Finish, SearchJob, SearchReport, Searcher, Table, Team, divide};

/// Carries out jobs, and has each of their reports given to `UciEngine::report`.
pub trait SearchWorker {
    /// Returns at once. The next job comes only after this one's `SearchReport::Finish`.
    fn start(&mut self, job: WorkerJob);

    /// Gets ready to search with this many threads. If it cannot, it keeps those that it has.
    fn provide_threads(&mut self, _threads: usize) -> Option<()> {
        Some(())
    }

    /// An empty table that this many threads can use, if there is memory for it.
    fn new_table(&mut self, megabytes: usize, _threads: usize) -> Option<Table> {
        Table::new(megabytes)
    }
}

/// A job that only one platform offers. It waits its turn and is stopped as a search is.
pub trait PlatformJob: Send + Sync {
    fn run<'a>(
        &'a self,
        searcher: &'a mut Searcher,
        team: &'a mut dyn Team,
        job: &'a SearchJob,
        report: &'a mut dyn FnMut(SearchReport),
    ) -> Pin<Box<dyn Future<Output = Finish> + 'a>>;
}

#[derive(Clone)]
pub enum JobKind {
    Search,
    /// A move below full strength.
    Level(Level),
    /// The chances of the moves of a person with this rating.
    Prediction(i32),
    Perft(u8),
    BenchSuite,
    Platform(Arc<dyn PlatformJob>),
}

impl JobKind {
    /// A search at full strength, unless there is a level.
    pub fn to_play_at(level: Option<Level>) -> Self {
        level.map_or(Self::Search, Self::Level)
    }
}

pub struct WorkerJob {
    pub(super) kind: JobKind,
    pub(super) search: SearchJob,
    /// How many threads should help the main one.
    pub helpers: usize,
    pub(super) clears_histories: bool,
}

impl WorkerJob {
    /// Does the job. The caller reports the result.
    pub async fn run(
        &self,
        searcher: &mut Searcher,
        team: &mut dyn Team,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        if self.clears_histories {
            searcher.histories.clear();
            team.clear_histories();
        }
        let job = &self.search;
        match &self.kind {
            JobKind::Search => searcher.lead(job, team, report).await,
            JobKind::Level(level) => level.play(searcher, job, report).await,
            JobKind::Prediction(elo) => {
                // It takes milliseconds, and a stop would silently change its chances.
                let job = &SearchJob { signals: Arc::default(), ..job.clone() };
                Finish { chances: human::predict(searcher, job, *elo).await, ..Finish::default() }
            }
            JobKind::Perft(depth) => {
                let leaves = divide(job.game.position(), *depth, &job.signals, report).await;
                Finish { leaves, ..Finish::default() }
            }
            JobKind::BenchSuite => bench::run_suite(searcher, job).await,
            JobKind::Platform(platform_job) => platform_job.run(searcher, team, job, report).await,
        }
    }

    /// The search to do, unless the job is of another kind.
    pub fn as_search(&self) -> Option<&SearchJob> {
        matches!(self.kind, JobKind::Search).then_some(&self.search)
    }
}
