//! The host's side of the bot protocol.

use std::ffi::OsStr;
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{Process, command_for};
use super::{BotError, Supervision};
use crate::chess::Square;

const MAX_TEXT_BYTES: usize = 4096;
/// A stray line or two after an answer is forgiven, and dropped before the next question.
const MAX_STRAY_BYTES: usize = 256;

/// A bot, running as a child process. No call waits for it without a limit.
///
/// ```no_run
/// let mut bot = crosier::BotConnector::connect("crosier")?;
/// bot.set_fen("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1")?;
/// let best = bot.best_move()?;
/// bot.play_move(&best)?;
/// # Ok::<(), crosier::BotError>(())
/// ```
///
/// Dropping it disconnects.
pub struct BotConnector {
    process: Option<Process>,
    timeout: Duration,
    has_answered: bool,
    /// Whether the time for the first answer begins only when the bot has started.
    pub(super) forgives_start: bool,
}

impl BotConnector {
    /// Starts a program with no arguments. A bare name is looked for on the `PATH`, and then in the
    /// current folder.
    pub fn connect(program: impl AsRef<OsStr>) -> Result<Self, BotError> {
        Self::spawn(command_for(program.as_ref()))
    }

    /// Starts a command that has arguments or an environment of its own.
    pub fn spawn(command: Command) -> Result<Self, BotError> {
        Self::supervised(command, Supervision::default())
    }

    pub(super) fn supervised(command: Command, supervision: Supervision) -> Result<Self, BotError> {
        let process = Some(Process::spawn(command, supervision)?);
        Ok(Self {
            process,
            timeout: Duration::from_secs(3),
            has_answered: false,
            forgives_start: false,
        })
    }

    /// Sets how long [`best_move`](Self::best_move) waits: 3 seconds, unless it is changed.
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    /// Whether the bot is still running, and has not been disconnected.
    pub fn is_connected(&mut self) -> bool {
        self.process.take_if(Process::has_exited);
        self.process.is_some()
    }

    /// Sets the bot's position. The FEN is not checked here, and the bot does not answer.
    pub fn set_fen(&mut self, fen: &str) -> Result<(), BotError> {
        self.tell("fen", fen)
    }

    /// Plays a move such as `e2e4` on the bot's board, for either side.
    pub fn play_move(&mut self, uci_move: &str) -> Result<(), BotError> {
        self.tell("move", uci_move)
    }

    /// Asks for a move such as `e2e4` or `f7f8q`, which the bot does not play by itself.
    /// The form of the answer is checked, but not whether the move is legal.
    pub fn best_move(&mut self) -> Result<String, BotError> {
        let Self { timeout, has_answered, forgives_start, .. } = *self;
        let answer = self.exchange(|process| {
            if has_answered {
                check_backlog(process)?;
                process.discard_backlog();
            }
            process.send("get move")?;
            if !has_answered && forgives_start {
                process.await_start()?;
            }
            receive_move(process, timeout)
        })?;
        self.has_answered = true;
        answer.ok_or(BotError::NoMove)
    }

    /// Sends `quit`, waits up to a second, and then kills the bot. It does nothing if the bot is
    /// gone.
    pub fn disconnect(&mut self) {
        self.process = None;
    }

    /// The process's id, and the host's ends of its input and output. For the C API only.
    #[cfg(unix)]
    #[doc(hidden)]
    pub fn raw_parts(&self) -> Option<(u32, [std::os::fd::BorrowedFd<'_>; 2])> {
        let process = self.process.as_ref()?;
        Some((process.child.id(), process.link.descriptors()?))
    }

    fn tell(&mut self, command: &str, text: &str) -> Result<(), BotError> {
        let breaks_line =
            |c: char| c.is_control() && c != '\t' || matches!(c, '\u{2028}' | '\u{2029}');
        if text.trim().is_empty() || text.len() > MAX_TEXT_BYTES || text.contains(breaks_line) {
            return Err(BotError::BadText);
        }
        self.exchange(|process| process.send(&format!("{command} {text}")))
    }

    /// After any failure a late line could be taken for the next answer, so the bot is
    /// disconnected.
    fn exchange<T>(
        &mut self,
        talk: impl FnOnce(&mut Process) -> Result<T, BotError>,
    ) -> Result<T, BotError> {
        let process = self.process.as_mut().ok_or(BotError::Disconnected)?;
        talk(process).inspect_err(|_| self.disconnect())
    }
}

fn check_backlog(process: &mut Process) -> Result<(), BotError> {
    match process.backlog()? {
        ..=MAX_STRAY_BYTES => Ok(()),
        _ => Err(BotError::Flooding),
    }
}

fn receive_move(process: &mut Process, timeout: Duration) -> Result<Option<String>, BotError> {
    let answer = process.receive(Instant::now(), timeout)?;
    check_backlog(process)?;
    match answer.as_str() {
        "0000" => Ok(None),
        text if is_move(text) => Ok(Some(text.to_ascii_lowercase())),
        _ => Err(BotError::NotAMove(answer)),
    }
}

fn is_move(text: &str) -> bool {
    let square = |range| text.get(range).and_then(Square::parse);
    square(0..2).zip(square(2..4)).is_some_and(|(from, to)| {
        from != to
            && ["", "q", "r", "b", "n"].iter().any(|role| role.eq_ignore_ascii_case(&text[4..]))
    })
}
