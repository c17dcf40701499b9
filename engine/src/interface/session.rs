//! The life of a search: its start, the signals that steer it, and its reports.

use std::mem;
use std::sync::Arc;

use super::queue::Ticket;
use super::worker::JobKind;
use super::{Output, SearchReporter, SearchWorker, WorkerJob};
use crate::chess::Game;
use crate::search::{Finish, SearchJob, SearchLimits, SearchReport, Signals};

/// A search that has been asked for, with the reporter that answers.
pub struct SearchRequest {
    pub game: Game,
    pub limits: SearchLimits,
    pub lines: usize,
    /// A stop through these signals ends this search alone, even before it has begun.
    pub signals: Arc<Signals>,
    pub reporter: Box<dyn SearchReporter>,
    pub kind: JobKind,
    /// Whether the result is held back until a stop, as `go infinite` asks.
    pub awaits_stop: bool,
}

impl SearchRequest {
    pub fn new(game: Game, limits: SearchLimits, reporter: impl SearchReporter + 'static) -> Self {
        Self {
            game,
            limits,
            lines: 1,
            signals: Arc::default(),
            reporter: Box::new(reporter),
            kind: JobKind::Search,
            awaits_stop: false,
        }
    }
}

struct Running {
    ticket: Ticket,
    request: SearchRequest,
    /// The final report, while it is being held back.
    finish: Option<SearchReport>,
    /// The latest iteration, if it was reported while pondering.
    pondered: Option<SearchReport>,
}

/// Runs one search at a time. A command such as `stop` also applies to the searches queued before
/// it, so the session keeps the ticket of the latest command of each such kind.
pub struct SearchSession {
    pub worker: Box<dyn SearchWorker>,
    running: Option<Running>,
    latest_stop: Ticket,
    latest_ponder_hit: Ticket,
    latest_search: Ticket,
    is_closing: bool,
    clears_histories: bool,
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
            clears_histories: false,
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

    pub fn clear_histories(&mut self) {
        self.clears_histories = true;
    }

    pub fn start(
        &mut self,
        ticket: Ticket,
        mut request: SearchRequest,
        search: SearchJob,
        helpers: usize,
    ) {
        let kind = request.kind.clone();
        let clears_histories = mem::take(&mut self.clears_histories);
        request.reporter.begin();
        let running = Running { ticket, request, finish: None, pondered: None };
        self.signal(&running);
        self.running = Some(running);
        self.worker.start(WorkerJob { kind, search, helpers, clears_histories });
    }

    pub fn pass_on(&mut self, report: SearchReport, output: &mut Output) {
        let running = self.running.as_mut().expect("only a running search reports");
        if let SearchReport::Finish(Finish { failure: Some(cause), .. }) = &report {
            output.error(cause);
        }
        match report {
            SearchReport::Finish(_) => running.finish = Some(report),
            SearchReport::Iteration(_) => {
                running.request.reporter.report(&report, output);
                running.pondered = running.request.signals.is_pondering().then_some(report);
            }
            _ => running.request.reporter.report(&report, output),
        }
    }

    /// Applies any `stop` or `ponderhit` to the running search, and reports its result once that is
    /// due.
    pub fn steer(&mut self, output: &mut Output) {
        let Some(mut running) = self.running.take() else { return };
        self.signal(&running);
        let SearchRequest { signals, awaits_stop, reporter, .. } = &mut running.request;
        let may_finish = signals.is_stopped() || !*awaits_stop && !signals.is_pondering();
        match &running.finish {
            Some(finish) if may_finish => {
                // Some clients start to listen at `ponderhit`, so the last iteration is repeated
                // for them.
                if let Some(iteration) =
                    running.pondered.as_ref().filter(|_| !signals.is_pondering())
                {
                    reporter.report(iteration, output);
                }
                reporter.report(finish, output);
            }
            _ => self.running = Some(running),
        }
    }

    fn signal(&self, Running { ticket, request, .. }: &Running) {
        if *ticket < self.latest_ponder_hit {
            request.signals.set_pondering(false);
        }
        let is_unlimited = matches!(request.kind, JobKind::Search) && request.limits.is_unlimited();
        let is_endless = is_unlimited || request.awaits_stop || request.signals.is_pondering();
        let is_waited_for = *ticket < self.latest_search || self.is_closing;
        if *ticket < self.latest_stop || is_endless && is_waited_for {
            request.signals.stop();
        }
    }
}

impl Drop for SearchSession {
    /// Stops the search, so that the worker can end if the engine is dropped in mid-search.
    fn drop(&mut self) {
        if let Some(running) = &self.running {
            running.request.signals.stop();
        }
    }
}
