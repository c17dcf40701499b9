//! Searching with several threads: a leader, and helpers that it starts for each search.

use std::thread::{self, ScopedJoinHandle};

use super::search_thread::Work;
use crate::interface::Job;
use crate::search::{Finish, SearchReport, Searcher, run_to_end};

#[derive(Default)]
struct Team {
    leader: Searcher,
    helpers: Vec<Searcher>,
}

pub fn work() -> impl Work {
    let mut team = Team::default();
    move |job: Job, report: &mut dyn FnMut(SearchReport)| team.run(&job, report)
}

impl Team {
    fn run(&mut self, job: &Job, report: &mut dyn FnMut(SearchReport)) -> Finish {
        self.helpers.resize_with(job.helpers(), Searcher::default);
        let shared = &job.for_helpers();
        thread::scope(|scope| {
            // If the system has no more threads to give, the search makes do with fewer.
            let helping = self.helpers.iter_mut().filter_map(|helper| {
                job.prepare(helper);
                let help = || run_to_end(helper.search(shared, &mut drop)).nodes;
                thread::Builder::new().spawn_scoped(scope, help).ok()
            });
            let helping: Vec<_> = helping.collect();
            let mut finish = run_to_end(job.lead(&mut self.leader, report));
            shared.signals.dismiss_helpers();
            for nodes in helping.into_iter().flat_map(ScopedJoinHandle::join) {
                finish.nodes += nodes;
            }
            finish
        })
    }
}
