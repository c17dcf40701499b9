//! The search thread.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use super::{Event, Helper};
use crate::interface::{SearchWorker, WorkerJob};
use crate::search::{Finish, SearchReport};

/// A function that runs a job to its end.
pub trait JobRunner:
    FnMut(WorkerJob, &[Helper], &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static
{
}

impl<F> JobRunner for F where
    F: FnMut(WorkerJob, &[Helper], &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static
{
}

type Assignment = (WorkerJob, Vec<Helper>);

/// The thread that runs jobs, and sleeps between them. Dropping it waits for the current job.
pub struct SearchThread {
    thread: Option<(Sender<Assignment>, JoinHandle<()>)>,
    helpers: Vec<Helper>,
}

impl SearchThread {
    pub fn spawn(mut runner: impl JobRunner, events: SyncSender<Event>) -> Self {
        let (sender, jobs) = mpsc::channel::<Assignment>();
        let thread = thread::spawn(move || {
            let mut report = |report| _ = events.send(Event::Report(report));
            for (job, helpers) in jobs {
                let finish = runner(job, &helpers, &mut report);
                report(SearchReport::Finish(finish));
            }
        });
        Self { thread: Some((sender, thread)), helpers: Vec::new() }
    }
}

impl SearchWorker for SearchThread {
    fn start(&mut self, job: WorkerJob) {
        if let Some((jobs, _)) = &self.thread {
            let assignment = (job, self.helpers.clone());
            jobs.send(assignment).expect("the search thread lives as long as the engine");
        }
    }

    fn provide_threads(&mut self, threads: usize) -> Option<()> {
        let count = threads - 1;
        let more = (self.helpers.len()..count).map(|_| Helper::start(count));
        self.helpers.extend(more.collect::<Option<Vec<_>>>()?);
        self.helpers.truncate(count);
        Some(())
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}
