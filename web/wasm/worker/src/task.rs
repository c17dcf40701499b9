//! The Worker as a `SearchWorker`: it runs a job up to each pause, and then lets messages in.

use std::cell::RefCell;
use std::mem;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use crosier::internal::interface::{Job, SearchWorker};
use crosier::internal::search::{Finish, SearchReport, Searcher, Signals, Table};

use crate::event_loop::NextTurn;
use crate::threads::Helpers;

/// The engine and the event loop each hold one of these.
#[derive(Clone)]
pub struct SearchTask(Rc<RefCell<State>>);

struct State {
    next_turn: NextTurn,
    helpers: Option<Helpers>,
    /// Lent to the job while one runs.
    searcher: Option<Searcher>,
    running: Option<Running>,
    /// While the output is not read, the search waits instead of filling memory.
    is_paused: bool,
    has_missed_turn: bool,
}

struct Running {
    job: Pin<Box<dyn Future<Output = (Finish, Searcher)>>>,
    reports: Rc<RefCell<Vec<SearchReport>>>,
    /// The search's signals, if it has helpers.
    team: Option<Arc<Signals>>,
    helpers_nodes: u64,
}

impl SearchTask {
    pub fn new(next_turn: NextTurn, helpers: Option<Helpers>) -> Self {
        let state = State {
            next_turn,
            helpers,
            searcher: None,
            running: None,
            is_paused: false,
            has_missed_turn: false,
        };
        Self(Rc::new(state.into()))
    }

    pub fn set_paused(&self, is_paused: bool) {
        let state = &mut *self.0.borrow_mut();
        state.is_paused = is_paused;
        if mem::take(&mut state.has_missed_turn) {
            state.next_turn.request();
        }
    }

    /// Runs the job up to its next pause, and returns what it reported meanwhile.
    pub fn advance(&self) -> Vec<SearchReport> {
        let state = &mut *self.0.borrow_mut();
        state.has_missed_turn = state.is_paused;
        let Some(running) = state.running.as_mut().filter(|_| !state.is_paused) else {
            return Vec::new();
        };
        let team = state.helpers.as_ref().zip(running.team.as_ref());
        if let Some((helpers, signals)) = team {
            let nodes = helpers.take_nodes().into();
            signals.add_nodes(nodes);
            running.helpers_nodes += nodes;
        }
        let progress = running.job.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let mut reports = running.reports.take();
        match progress {
            Poll::Pending => state.next_turn.request(),
            Poll::Ready((mut finish, searcher)) => {
                if let Some((helpers, _)) = team {
                    helpers.dismiss();
                }
                finish.nodes.total += running.helpers_nodes;
                reports.push(SearchReport::Finish(finish));
                (state.searcher, state.running) = (Some(searcher), None);
            }
        }
        reports
    }
}

impl SearchWorker for SearchTask {
    fn start(&mut self, job: Job) {
        let state = &mut *self.0.borrow_mut();
        let helpers = state.helpers.as_ref().filter(|_| job.helpers() > 0);
        let team = helpers.map(|helpers| helpers.enlist(&job));
        let mut searcher = state.searcher.take().unwrap_or_default();
        let reports = Rc::<RefCell<Vec<_>>>::default();
        let outbox = Rc::clone(&reports);
        let job = Box::pin(async move {
            let finish =
                job.lead(&mut searcher, &mut |report| outbox.borrow_mut().push(report)).await;
            (finish, searcher)
        });
        state.running = Some(Running { job, reports, team, helpers_nodes: 0 });
        state.next_turn.request();
    }

    fn new_table(&mut self, megabytes: usize, threads: usize) -> Option<Table> {
        match &self.0.borrow().helpers {
            Some(helpers) if threads > 1 => helpers.new_table(megabytes),
            _ => Table::new(megabytes),
        }
    }
}
