//! The engine as a native program: a listener, a control and a search thread.

#[cfg(feature = "cli")]
pub mod analyse;
#[cfg(feature = "cli")]
mod batch;
pub mod file;
#[cfg(feature = "cli")]
mod genfens;
mod helper;
mod listener;
mod network_file;
#[cfg(feature = "cli")]
pub mod openings;
mod polyglot;
#[cfg(feature = "cli")]
mod position_lines;
#[cfg(feature = "cli")]
pub mod progress;
#[cfg(feature = "cli")]
pub mod review;
mod search_thread;
#[cfg(any(target_arch = "x86_64", target_os = "macos"))]
pub mod syzygy;
mod team;
mod transcript;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, SyncSender};

pub use self::helper::Helper;
pub use self::listener::Listener;
use self::search_thread::{JobRunner, SearchThread};
pub use self::team::Threads;
pub use self::transcript::Transcript;
use crate::embedding::clock;
use crate::interface::{
    Command, Identity, Input, Message, Platform, UciCommandChannel, UciEngine, UciOption,
};
use crate::search::SearchReport;

const OPTIONS: &[UciOption] = &[
    UciOption::threads(512),
    network_file::OPTION,
    #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
    syzygy::PATH,
    #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
    syzygy::PROBE_LIMIT,
    #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
    syzygy::PROBE_DEPTH,
    #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
    syzygy::FIFTY_MOVE_RULE,
    polyglot::OWN_BOOK,
    polyglot::BOOK_FILE,
    transcript::OPTION,
];
const COMMANDS: &[Command] = &[
    #[cfg(feature = "cli")]
    genfens::COMMAND,
];
/// While the output is blocked, the other threads wait instead of filling memory.
const EVENT_QUEUE_LENGTH: usize = 64;

/// Lines and reports share one queue, so the control thread sleeps until there is work.
enum Event {
    Input(Input),
    Report(SearchReport),
}

/// The state of the control thread, which runs the `UciEngine` and writes its output.
struct ControlThread<W> {
    // This is dropped first, so that a search thread which is blocked on a report can be joined.
    events: Receiver<Event>,
    engine: UciEngine,
    output: W,
}

impl<W: Write> ControlThread<W> {
    fn new(identity: Identity, runner: impl JobRunner, output: W) -> (Self, SyncSender<Event>) {
        let (sender, events) = mpsc::sync_channel(EVENT_QUEUE_LENGTH);
        let worker = Box::new(SearchThread::spawn(runner, sender.clone()));
        let entropy = RandomState::new().hash_one(());
        let engine = UciEngine::on(Platform { identity, worker, clock, entropy });
        (Self { events, engine, output }, sender)
    }

    fn run_until(&mut self, is_done: fn(&UciEngine) -> bool) -> io::Result<()> {
        loop {
            self.write_messages()?;
            if is_done(&self.engine) {
                return Ok(());
            }
            match self.events.recv().map_err(io::Error::other)? {
                Event::Input(input) => self.receive(input),
                Event::Report(report) => self.engine.report(report),
            }
        }
    }

    fn receive(&mut self, input: Input) {
        if let Some(log) = &self.engine.debug_log
            && let Input::Line(line) | Input::Unreadable { start: line, .. } = &input
        {
            log.input(line);
        }
        self.engine.receive(input);
    }

    fn write_messages(&mut self) -> io::Result<()> {
        for message in self.engine.take_messages() {
            let (Message::Reply(line) | Message::Stderr(line)) = &message;
            if let Some(log) = &self.engine.debug_log {
                log.output(line);
            }
            match message {
                Message::Reply(line) => self.output.write_all((line + "\n").as_bytes())?,
                Message::Stderr(line) => _ = writeln!(io::stderr(), "{line}"),
            }
        }
        self.output.flush()
    }
}

impl UciEngine {
    /// Obeys the commands in `input` until `quit` or the end of input. A search that has a limit
    /// still finishes after the input ends, and `quit` waits for such searches that have not begun.
    ///
    /// Errors that come before the first UCI command go to standard error, as the bot protocol
    /// asks. The thread that reads `input` is left behind if it is still blocked at the end.
    ///
    /// # Errors
    ///
    /// Fails only if `output` cannot be written. The search has then been stopped.
    pub fn run(input: impl BufRead + Send + 'static, output: impl Write) -> io::Result<()> {
        serve(identity(), team::runner(), input, output)
    }

    /// Runs each command to its end before the next.
    ///
    /// # Errors
    ///
    /// Fails only if `output` cannot be written.
    pub fn run_commands(
        commands: impl IntoIterator<Item = impl AsRef<str>>,
        output: impl Write,
    ) -> io::Result<()> {
        Self::run_arguments(commands, output).map(drop)
    }

    /// As `run_commands`, with the status to exit with.
    #[doc(hidden)]
    pub fn run_arguments(
        commands: impl IntoIterator<Item = impl AsRef<str>>,
        output: impl Write,
    ) -> io::Result<ExitCode> {
        let (mut control, _) = ControlThread::new(identity(), team::runner(), output);
        for command in commands {
            for line in command.as_ref().lines() {
                control.receive(Input::from_bytes(line.as_bytes()));
                control.run_until(Self::is_idle)?;
            }
        }
        Ok(if control.engine.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

fn identity() -> Identity {
    Identity { commands: COMMANDS, ..Identity::crosier(OPTIONS) }
}

pub fn serve(
    identity: Identity,
    runner: impl JobRunner,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (mut control, sender) = ControlThread::new(identity, runner, output);
    Listener(input).listen(move |input| sender.send(Event::Input(input)).is_ok());
    control.run_until(UciEngine::has_ended)
}
