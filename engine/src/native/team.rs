//! Searching with several threads: a leader, and its helpers.

use std::sync::{Arc, mpsc};
use std::thread;

use super::helper::{Helper, Order};
use super::search_thread::Work;
use crate::interface::Job;
use crate::search::{Finish, SearchReport, Searcher, run_with_pauses};

struct Leader {
    searcher: Searcher,
    cores: usize,
}

pub fn work() -> impl Work {
    let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
    let mut leader = Leader { searcher: Searcher::default(), cores };
    move |job: Job, helpers: &[Helper], report: &mut dyn FnMut(SearchReport)| {
        leader.run(&job, helpers, report)
    }
}

impl Leader {
    fn run(
        &mut self,
        job: &Job,
        helpers: &[Helper],
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        let shared = job.for_helpers();
        let (signals, now) = (shared.signals.clone(), (shared.clock)());
        let max_time = job.as_search().and_then(|search| search.limits.max_time());
        let (nodes, helpers_nodes) = mpsc::channel();
        let mut order = Some(Arc::new(Order {
            job: shared,
            deadline: max_time.map(|time| now + time),
            is_crowded: job.helpers() >= self.cores,
            nodes,
        }));
        if job.forgets_experience {
            helpers.iter().for_each(Helper::forget_experience);
        }
        // They are woken only in the first pause, so that the leader has a move whatever they do.
        let wake_helpers = || {
            if let Some(order) = order.take() {
                helpers.iter().take(job.helpers()).for_each(|helper| helper.help(order.clone()));
            }
        };
        let mut finish = run_with_pauses(job.lead(&mut self.searcher, report), wake_helpers);
        signals.dismiss_helpers();
        drop(order);
        for nodes in helpers_nodes {
            finish.nodes += nodes;
        }
        finish
    }
}
