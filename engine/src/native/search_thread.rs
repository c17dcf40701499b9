//! The search thread.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use super::Event;
use crate::interface::{Job, SearchWorker};
use crate::search::{Finish, SearchReport};

/// Does a job to its end.
pub trait Work: FnMut(Job, &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static {}

impl<F: FnMut(Job, &mut dyn FnMut(SearchReport)) -> Finish + Send + 'static> Work for F {}

/// Sleeps between jobs. Dropping it waits for the job in hand.
pub struct SearchThread(Option<(Sender<Job>, JoinHandle<()>)>);

impl SearchThread {
    pub fn spawn(mut work: impl Work, events: SyncSender<Event>) -> Self {
        let (sender, jobs) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut report = |report| _ = events.send(Event::Report(report));
            for job in jobs {
                let finish = work(job, &mut report);
                report(SearchReport::Finish(finish));
            }
        });
        Self(Some((sender, thread)))
    }
}

impl SearchWorker for SearchThread {
    fn start(&mut self, job: Job) {
        if let Some((jobs, _)) = &self.0 {
            jobs.send(job).expect("the search thread lives as long as the engine");
        }
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}
