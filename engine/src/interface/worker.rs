//! The work that is handed to a search thread or a Web Worker's task.

use super::bench;
use crate::search::{Finish, SearchJob, SearchLimits, SearchReport, Searcher, Table, divide};

/// Carries out jobs, and has each of their reports given to `UciEngine::report`.
pub trait SearchWorker {
    /// Returns at once. The next job comes only after this one's `SearchReport::Finish`.
    fn start(&mut self, job: Job);

    /// An empty table that this many threads can use, if there is memory for it.
    fn new_table(&mut self, megabytes: usize, _threads: usize) -> Option<Table> {
        Table::new(megabytes)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Search,
    Perft(u8),
    BenchSuite,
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
        self.prepare(searcher);
        let SearchJob { game, signals, .. } = &self.search;
        match self.task {
            Task::Search => searcher.search(&self.search, report).await,
            Task::Perft(depth) => {
                let leaves = divide(game.position(), depth, signals, report).await;
                Finish { leaves, ..Finish::default() }
            }
            Task::BenchSuite => bench::run_suite(searcher, &self.search).await,
        }
    }

    /// The search to do, unless the job is of another kind.
    pub fn as_search(&self) -> Option<&SearchJob> {
        (self.task == Task::Search).then_some(&self.search)
    }

    /// How many other threads should help. Only a search can use them.
    pub fn helpers(&self) -> usize {
        if self.task == Task::Search { self.threads - 1 } else { 0 }
    }

    pub fn prepare(&self, searcher: &mut Searcher) {
        if self.forgets_experience {
            searcher.experience.clear();
        }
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
