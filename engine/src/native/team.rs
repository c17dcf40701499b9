//! The helper threads of one main thread, as a `Team`.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use super::helper::{Helper, HelperOrder};
use super::search_thread::JobRunner;
use crate::interface::WorkerJob;
use crate::search::{NodeCounts, SearchJob, SearchReport, Searcher, Signals, Team, run_to_end};

/// What the search thread does with each job.
pub fn runner() -> impl JobRunner {
    let (mut searcher, mut team) = (Searcher::default(), Threads::new(Vec::new()));
    move |job: WorkerJob, helpers: &[Helper], report: &mut dyn FnMut(SearchReport)| {
        team.helpers = helpers[..job.helpers].to_vec();
        let finish = run_to_end(job.run(&mut searcher, &mut team, report));
        // The copies are dropped, so that a helper can end when `Threads` is lowered.
        team.helpers.clear();
        finish
    }
}

pub struct Threads {
    helpers: Vec<Helper>,
    cores: usize,
    /// The search that the helpers will be given at the first pause.
    waiting: Option<Arc<HelperOrder>>,
    /// The mutex is there only to keep `Engine` shareable between threads.
    running: Option<(Arc<Signals>, Mutex<Receiver<NodeCounts>>)>,
}

impl Threads {
    pub fn new(helpers: Vec<Helper>) -> Self {
        let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
        Self { helpers, cores, waiting: None, running: None }
    }
}

impl Team for Threads {
    fn helpers(&self) -> usize {
        self.helpers.len()
    }

    fn start_helpers(&mut self, job: &SearchJob) {
        let (nodes, counts) = mpsc::channel();
        self.running = Some((job.signals.clone(), counts.into()));
        self.waiting = Some(Arc::new(HelperOrder {
            job: job.for_helpers(),
            deadline: job.limits.max_time().map(|time| (job.clock)() + time),
            is_crowded: self.helpers.len() >= self.cores,
            nodes,
        }));
    }

    /// The helpers are woken only at the first pause, so that the main thread already has a move
    /// even if they take all the cores.
    fn on_pause(&mut self) {
        if let Some(order) = self.waiting.take() {
            self.helpers.iter().for_each(|helper| helper.help(order.clone()));
        }
    }

    fn dismiss(&mut self) -> NodeCounts {
        let mut total = NodeCounts::default();
        self.waiting = None;
        if let Some((signals, counts)) = self.running.take() {
            signals.dismiss_helpers();
            for nodes in counts.into_inner().expect("it is never locked") {
                total += nodes;
            }
        }
        total
    }

    fn clear_histories(&mut self) {
        self.helpers.iter().for_each(Helper::clear_histories);
    }
}
