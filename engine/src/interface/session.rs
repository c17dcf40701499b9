//! The life of a search: its start, the signals that steer it, and its reports.

use std::mem;
use std::sync::Arc;

use super::queue::Ticket;
use super::worker::Task;
use super::{Job, Output, SearchReporter, SearchWorker};
use crate::chess::Game;
use crate::search::{Finish, Level, SearchJob, SearchLimits, SearchReport, Signals};

/// A search that someone asks for, and how they are answered.
pub struct SearchRequest {
    pub game: Game,
    pub limits: SearchLimits,
    pub lines: usize,
    /// Stopping these ends this search alone, even before it has begun.
    pub signals: Arc<Signals>,
    pub reporter: Box<dyn SearchReporter>,
    pub(crate) task: Task,
    /// Its finish is held back until it is stopped, as `go infinite` asks.
    pub(crate) awaits_stop: bool,
}

impl SearchRequest {
    pub fn new(game: Game, limits: SearchLimits, reporter: impl SearchReporter + 'static) -> Self {
        Self {
            game,
            limits,
            lines: 1,
            signals: Arc::default(),
            reporter: Box::new(reporter),
            task: Task::Search,
            awaits_stop: false,
        }
    }

    /// Like a level's move, it leaves the hash table alone and uses no tablebase.
    pub fn prediction(game: Game, elo: i32, reporter: impl SearchReporter + 'static) -> Self {
        let limits =
            SearchLimits { level: Some(Level { elo, seed: 0 }), ..SearchLimits::default() };
        Self { task: Task::Prediction(elo), ..Self::new(game, limits, reporter) }
    }
}

struct Running {
    ticket: Ticket,
    request: SearchRequest,
    /// The last report, while it may not be given yet.
    finish: Option<SearchReport>,
}

/// Runs one search at a time. An order such as `stop` also applies to the searches queued before
/// it, so each kind of order is kept as the ticket of the latest one.
pub struct SearchSession {
    pub worker: Box<dyn SearchWorker>,
    running: Option<Running>,
    latest_stop: Ticket,
    latest_ponder_hit: Ticket,
    latest_search: Ticket,
    is_closing: bool,
    forgets_experience: bool,
}

impl SearchSession {
    pub fn new(worker: Box<dyn SearchWorker>) -> Self {
        Self {
            worker,
            running: None,
            latest_stop: 0,
            latest_ponder_hit: 0,
            latest_search: 0,
            is_closing: false,
            forgets_experience: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub fn stop_before(&mut self, ticket: Ticket) {
        self.latest_stop = ticket;
    }

    pub fn ponder_hit_before(&mut self, ticket: Ticket) {
        self.latest_ponder_hit = ticket;
    }

    /// Ends the earlier searches that would never end by themselves.
    pub fn displace_before(&mut self, ticket: Ticket) {
        self.latest_search = ticket;
    }

    /// Ends the searches that would never end by themselves, and lets the others finish.
    pub fn end_input(&mut self) {
        self.is_closing = true;
    }

    pub fn forget_experience(&mut self) {
        self.forgets_experience = true;
    }

    pub fn start(
        &mut self,
        ticket: Ticket,
        mut request: SearchRequest,
        search: SearchJob,
        threads: usize,
    ) {
        let task = request.task.clone();
        let forgets_experience = mem::take(&mut self.forgets_experience);
        request.reporter.begin();
        let running = Running { ticket, request, finish: None };
        self.signal(&running);
        self.running = Some(running);
        self.worker.start(Job { task, search, threads, forgets_experience });
    }

    pub fn pass_on(&mut self, report: SearchReport, output: &mut Output) {
        let running = self.running.as_mut().expect("only a running search reports");
        if let SearchReport::Finish(Finish { failure: Some(cause), .. }) = &report {
            output.error(cause);
        }
        match report {
            SearchReport::Finish(_) => running.finish = Some(report),
            _ => running.request.reporter.report(&report, output),
        }
    }

    /// Applies the orders so far to the running search, and lets it finish if it may.
    pub fn steer(&mut self, output: &mut Output) {
        let Some(mut running) = self.running.take() else { return };
        self.signal(&running);
        let SearchRequest { signals, awaits_stop, reporter, .. } = &mut running.request;
        let may_finish = signals.is_stopped() || !*awaits_stop && !signals.is_pondering();
        match &running.finish {
            Some(finish) if may_finish => reporter.report(finish, output),
            _ => self.running = Some(running),
        }
    }

    fn signal(&self, Running { ticket, request, .. }: &Running) {
        if *ticket < self.latest_ponder_hit {
            request.signals.set_pondering(false);
        }
        let is_unlimited = matches!(request.task, Task::Search) && request.limits.is_unlimited();
        let is_endless = is_unlimited || request.awaits_stop || request.signals.is_pondering();
        let is_waited_for = *ticket < self.latest_search || self.is_closing;
        if *ticket < self.latest_stop || is_endless && is_waited_for {
            request.signals.stop();
        }
    }
}

impl Drop for SearchSession {
    /// Lets the worker come to its end, when the engine is dropped in mid-search.
    fn drop(&mut self) {
        if let Some(running) = &self.running {
            running.request.signals.stop();
        }
    }
}
