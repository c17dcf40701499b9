//! The search thread.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use super::{Event, Helper};
use crate::interface::{Job, SearchWorker};
use crate::search::{Finish, SearchReport};

/// Does a job to its end.
pub trait Work:
    FnMut(Job, &[Helper], &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static
{
}

impl<F> Work for F where
    F: FnMut(Job, &[Helper], &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static
{
}

type Assignment = (Job, Vec<Helper>);

/// Sleeps between jobs. Dropping it waits for the job in hand.
pub struct SearchThread {
    thread: Option<(Sender<Assignment>, JoinHandle<()>)>,
    helpers: Vec<Helper>,
}

impl SearchThread {
    pub fn spawn(mut work: impl Work, events: SyncSender<Event>) -> Self {
        let (sender, jobs) = mpsc::channel::<Assignment>();
        let thread = thread::spawn(move || {
            let mut report = |report| _ = events.send(Event::Report(report));
            for (job, helpers) in jobs {
                let finish = work(job, &helpers, &mut report);
                report(SearchReport::Finish(finish));
            }
        });
        Self { thread: Some((sender, thread)), helpers: Vec::new() }
    }
}

impl SearchWorker for SearchThread {
    fn start(&mut self, job: Job) {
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
