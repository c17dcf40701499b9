//! The engine's state, and the dispatch of commands.

use std::sync::Arc;

use super::options::{OPTIONS, Settings};
use super::queue::{Queue, Request, Ticket};
use super::registry::{Command, Protocol, Timing, UciCommandRegistry};
use super::session::SearchSession;
use super::{
    CommandError, Input, JobKind, Message, OpeningBook, Output, SearchRequest, SearchWorker,
    UciOption,
};
use crate::chess::Game;
use crate::eval::{Kernel, Network};
use crate::human::Level;
use crate::search::{Clock, ConfiguredTables, Finish, SearchJob, SearchReport, Table, Tablebase};

/// What differs between a native process, a Web Worker and the bridge to a bot.
pub struct Platform {
    pub identity: Identity,
    pub worker: Box<dyn SearchWorker>,
    pub clock: Clock,
    /// A random number, so that games at a level differ when no seed is set.
    pub entropy: u64,
}

/// What an engine calls itself, and what it offers.
pub struct Identity {
    pub name: String,
    pub author: &'static str,
    pub options: Vec<&'static UciOption>,
    /// The commands that only this platform has.
    pub commands: &'static [Command],
}

impl Identity {
    /// Crosier itself, with the options that only this platform has.
    pub fn crosier(platform_options: &'static [UciOption]) -> Self {
        let name = concat!("Crosier ", env!("CARGO_PKG_VERSION")).to_owned();
        let options = OPTIONS.iter().chain(platform_options);
        #[cfg(feature = "tune")]
        let options = options.chain(&*super::tuning::OPTIONS);
        Self { name, author: "the Crosier authors", options: options.collect(), commands: &[] }
    }
}

/// A chess engine that speaks UCI and the bot protocol.
///
/// Run it on any pair of streams with [`UciEngine::run`], or on a list of commands with
/// [`UciEngine::run_commands`].
pub struct UciEngine {
    /// The current game. After a refused position it is the cause, so that no search answers for an
    /// older one.
    pub(super) game: Result<Game, String>,
    pub(crate) settings: Settings,
    pub(crate) network: Arc<Network>,
    pub(crate) book: Option<Box<dyn OpeningBook>>,
    pub(crate) tablebase: Option<Arc<dyn Tablebase>>,
    #[cfg(feature = "native")]
    pub(crate) debug_log: Option<Box<dyn super::LineLog>>,
    pub(super) table: Arc<Table>,
    pub(super) session: SearchSession,
    pub(super) output: Output,
    pub(super) clock: Clock,
    pub(super) identity: Identity,
    pub(super) registry: UciCommandRegistry,
    pub(crate) has_failed: bool,
    pub(super) random: fastrand::Rng,
    pub(super) queue: Queue,
    latest_ticket: Ticket,
    /// The ticket of the request that is being carried out.
    pub(super) ticket: Ticket,
}

/// Inputs and reports go in, and messages come out.
#[doc(hidden)]
impl UciEngine {
    pub fn on(mut platform: Platform) -> Self {
        let table = platform.worker.new_table(Table::DEFAULT_MEGABYTES, 1).expect("out of memory");
        Self {
            game: Ok(Game::default()),
            settings: Settings::default(),
            network: Network::embedded(),
            book: None,
            tablebase: None,
            #[cfg(feature = "native")]
            debug_log: None,
            table: table.into(),
            session: SearchSession::new(platform.worker),
            output: Output::default(),
            clock: platform.clock,
            registry: UciCommandRegistry(platform.identity.commands),
            identity: platform.identity,
            has_failed: false,
            random: fastrand::Rng::with_seed(platform.entropy),
            queue: Queue::default(),
            latest_ticket: 0,
            ticket: 0,
        }
    }

    pub fn receive(&mut self, input: Input) {
        match input {
            _ if self.session.is_closing() => {}
            Input::Line(line) => self.receive_line(&line, None),
            Input::Unreadable { start, cause } => self.receive_line(&start, Some(cause)),
            Input::End => self.session.end_input(),
        }
        self.proceed();
    }

    /// Takes a search that brings its own position and reporter. It waits its turn as `go` does.
    pub fn request_search(&mut self, request: SearchRequest) {
        self.submit(Timing::Search, Request::Search(request.into()));
        self.proceed();
    }

    /// Queues any other work that must wait for the searches before it.
    pub fn request_call(&mut self, call: impl FnOnce(&mut Self) + 'static) {
        self.submit(Timing::InTurn, Request::Call(Box::new(call)));
        self.proceed();
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), CommandError> {
        let mut options = self.identity.options.iter().copied();
        let option = options.find(|option| option.name.eq_ignore_ascii_case(name));
        option.ok_or_else(|| CommandError::UnknownOption(name.into()))?.set(self, value)
    }

    /// A level of this rating. With no seed, its mistakes are new each time.
    pub fn level(&mut self, elo: i32, seed: Option<u64>) -> Level {
        Level { elo, seed: seed.unwrap_or_else(|| self.random.u64(..)) }
    }

    /// Makes the next search the same as that of an engine just started.
    pub fn forget_searches(&mut self) {
        self.table.clear();
        self.session.clear_histories();
    }

    pub fn report(&mut self, report: SearchReport) {
        self.has_failed |= matches!(report, SearchReport::Finish(Finish { failure: Some(_), .. }));
        self.session.pass_on(report, &mut self.output);
        self.proceed();
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        self.output.take()
    }

    /// Whether every command so far has run to its end.
    pub fn is_idle(&self) -> bool {
        !self.session.is_busy()
    }

    /// Whether a line held no command, a bot failed or `genfens` gave up. Other refused commands do
    /// not count.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether the engine has finished its work, after `quit` or the end of input.
    pub fn has_ended(&self) -> bool {
        self.is_idle() && self.session.is_closing()
    }
}

impl UciEngine {
    fn receive_line(&mut self, line: &str, fault: Option<CommandError>) {
        let line = line.trim_start_matches('\u{feff}').trim();
        let found = self.registry.find(line);
        let command = found.map(|(command, _)| command);
        let request = match (found, fault) {
            (_, Some(cause)) => Request::Refused { command, cause },
            (Some((command, arguments)), None) => {
                Request::Command { command, arguments: arguments.into() }
            }
            (None, None) if line.is_empty() => return,
            (None, None) => {
                Request::Refused { command, cause: CommandError::UnknownCommand(line.into()) }
            }
        };
        self.submit(command.map_or(Timing::InTurn, |command| command.timing), request);
    }

    fn submit(&mut self, timing: Timing, request: Request) {
        self.latest_ticket += 1;
        if timing == Timing::Search {
            self.session.displace_before(self.latest_ticket);
        }
        match timing {
            Timing::AtOnce => self.carry_out(self.latest_ticket, request),
            _ => self.queue.push(self.latest_ticket, request),
        }
    }

    /// Carries out the waiting requests, up to one that keeps a search running.
    fn proceed(&mut self) {
        self.session.steer(&mut self.output);
        while !self.session.is_busy()
            && let Some((ticket, request)) = self.queue.pop()
        {
            self.carry_out(ticket, request);
        }
    }

    fn carry_out(&mut self, ticket: Ticket, request: Request) {
        self.ticket = ticket;
        match request {
            Request::Command { command, arguments } => {
                self.output.speaks_uci |= command.protocol == Protocol::Uci;
                if let Err(cause) = (command.run)(self, &arguments) {
                    self.refuse(Some(command), &cause);
                }
            }
            Request::Refused { command, cause } => self.refuse(command, &cause),
            Request::Search(request) => self.start(*request),
            Request::Call(call) => call(self),
        }
    }

    fn refuse(&mut self, command: Option<&Command>, cause: &CommandError) {
        self.output.speaks_uci |= command.is_some_and(|command| command.protocol == Protocol::Uci);
        self.output.error(cause);
        self.has_failed |= matches!(cause, CommandError::UnknownCommand(_));
        if let Some(command) = command {
            (command.on_refusal)(self, cause);
        }
    }

    /// The level that the options set.
    pub(super) fn playing_level(&mut self) -> Option<Level> {
        Some(self.level(self.settings.elo()?, self.settings.seed))
    }

    pub(super) fn game(&self) -> Result<&Game, CommandError> {
        self.game.as_ref().map_err(|cause| CommandError::NoPosition(cause.clone()))
    }

    pub(crate) fn start(&mut self, request: SearchRequest) {
        let is_full_strength = !matches!(request.kind, JobKind::Level(_) | JobKind::Prediction(_));
        if is_full_strength {
            self.table.advance_age();
        }
        let tablebase = self.tablebase.clone().filter(|_| is_full_strength);
        let settings = self.settings.probing;
        let search = SearchJob {
            game: request.game.clone(),
            limits: request.limits.clone(),
            lines: request.lines,
            table: self.table.clone(),
            tablebase: tablebase.map(|tables| Arc::new(ConfiguredTables { tables, settings }) as _),
            network: self.network.clone(),
            kernel: Kernel::best(),
            signals: request.signals.clone(),
            clock: self.clock,
        };
        self.session.start(self.ticket, request, search, self.settings.threads - 1);
    }
}
