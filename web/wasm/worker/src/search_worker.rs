//! The Worker as a `SearchWorker`: it runs a job up to each pause, and then lets messages in.

use std::cell::RefCell;
use std::mem;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crosier::internal::interface::{SearchWorker, WorkerJob};
use crosier::internal::search::{Finish, SearchReport, Searcher, Table};

use crate::event_loop::NextTurn;
use crate::threads::{Helpers, WorkerTeam};

/// A shared handle to the running job. The engine and the event loop each hold a copy.
#[derive(Clone)]
pub struct EventLoopWorker(Rc<RefCell<State>>);

type Tools = (Searcher, WorkerTeam);

struct State {
    next_turn: NextTurn,
    helpers: Option<Helpers>,
    /// The searcher and its team, which the job takes while it runs.
    tools: Option<Tools>,
    running: Option<Running>,
    /// While the output is not read, the search waits instead of filling memory.
    is_paused: bool,
    has_missed_turn: bool,
}

struct Running {
    job: Pin<Box<dyn Future<Output = (Finish, Tools)>>>,
    reports: Rc<RefCell<Vec<SearchReport>>>,
}

impl EventLoopWorker {
    pub fn new(next_turn: NextTurn, helpers: Option<Helpers>) -> Self {
        let state = State {
            next_turn,
            helpers,
            tools: None,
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
        let progress = running.job.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let mut reports = running.reports.take();
        match progress {
            Poll::Pending => state.next_turn.request(),
            Poll::Ready((finish, tools)) => {
                reports.push(SearchReport::Finish(finish));
                state.tools = Some(tools);
                state.running = None;
            }
        }
        reports
    }
}

impl SearchWorker for EventLoopWorker {
    fn start(&mut self, job: WorkerJob) {
        let state = &mut *self.0.borrow_mut();
        let fresh = || (Searcher::default(), WorkerTeam::new(state.helpers.clone()));
        let (mut searcher, mut team) = state.tools.take().unwrap_or_else(fresh);
        team.size = job.helpers;
        let reports = Rc::<RefCell<Vec<_>>>::default();
        let outbox = Rc::clone(&reports);
        let job = Box::pin(async move {
            let finish = job
                .run(&mut searcher, &mut team, &mut |report| outbox.borrow_mut().push(report))
                .await;
            (finish, (searcher, team))
        });
        state.running = Some(Running { job, reports });
        state.next_turn.request();
    }

    fn new_table(&mut self, megabytes: usize, threads: usize) -> Option<Table> {
        match &self.0.borrow().helpers {
            Some(helpers) if threads > 1 => helpers.new_table(megabytes),
            _ => Table::new(megabytes),
        }
    }
}
