//! The work that is handed to a search thread or a Web Worker's task.

use std::sync::Arc;

use super::bench;
use crate::search::{Finish, SearchJob, SearchLimits, SearchReport, Searcher, Table, divide};

/// Carries out jobs, and has each of their reports given to `UciEngine::report`.
pub trait SearchWorker {
    /// Returns at once. The next job comes only after this one's `SearchReport::Finish`.
    fn start(&mut self, job: Job);

    /// Gets ready to search with this many threads. If it cannot, it keeps those that it has.
    fn provide_threads(&mut self, _threads: usize) -> Option<()> {
        Some(())
    }

    /// An empty table that this many threads can use, if there is memory for it.
    fn new_table(&mut self, megabytes: usize, _threads: usize) -> Option<Table> {
        Table::new(megabytes)
    }
}

/// Work of a platform's own, which does not pause.
pub type Errand = dyn Fn(&SearchJob, &mut dyn FnMut(SearchReport)) -> Finish + Send + Sync;

#[derive(Clone)]
pub enum Task {
    Search,
    /// The chances of the moves of a person with this rating.
    Prediction(i32),
    Perft(u8),
    BenchSuite,
    Errand(Arc<Errand>),
}

pub struct Job {
    pub(super) task: Task,
    pub(super) search: SearchJob,
    pub(super) threads: usize,
    pub forgets_experience: bool,
}

impl Job {
    /// Does the job, or the leading thread's part of it. The caller reports the result.
    pub async fn lead(
        &self,
        searcher: &mut Searcher,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        if self.forgets_experience {
            searcher.experience.clear();
        }
        let SearchJob { game, signals, .. } = &self.search;
        match &self.task {
            Task::Search => searcher.search(&self.search, report).await,
            Task::Prediction(elo) => {
                Finish { chances: searcher.predict(&self.search, *elo).await, ..Finish::default() }
            }
            Task::Perft(depth) => {
                let leaves = divide(game.position(), *depth, signals, report).await;
                Finish { leaves, ..Finish::default() }
            }
            Task::BenchSuite => bench::run_suite(searcher, &self.search).await,
            Task::Errand(errand) => errand(&self.search, report),
        }
    }

    /// The search to do, unless the job is of another kind.
    pub fn as_search(&self) -> Option<&SearchJob> {
        matches!(self.task, Task::Search).then_some(&self.search)
    }

    /// How many other threads should help. Only a search can use them.
    pub fn helpers(&self) -> usize {
        self.as_search().map_or(0, |_| self.threads - 1)
    }

    /// A helper searches the same position until it is dismissed. It helps only by filling the
    /// hash table, and drifts apart from the others by chance (Lazy SMP).
    pub fn for_helpers(&self) -> SearchJob {
        let SearchLimits { nodes, moves, .. } = self.search.limits.clone();
        SearchJob {
            limits: SearchLimits { nodes, moves, ..SearchLimits::default() },
            ..self.search.clone()
        }
    }
}
