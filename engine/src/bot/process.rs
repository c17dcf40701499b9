//! A child process that is spoken to in lines, and that can never make its host wait for long.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::BotError;
use super::link::Link;
use crate::interface::LineLog;
use crate::native::Transcript;

const WRITE_TIMEOUT: Duration = Duration::from_secs(1);
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);
/// An interpreter or a large model may take this long to load.
const START_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a start or an exit is looked for.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How often a wait looks for a cancellation, or for a death that did not close the output.
const WAIT_SLICE: Duration = Duration::from_millis(100);
const MAX_LINE_BYTES: usize = 64 << 10;

/// A bare name is looked for on the `PATH`, and then in the current folder.
pub fn command_for(program: &OsStr) -> Command {
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_on_path = env::split_paths(&folders).any(|folder| folder.join(program).is_file());
    let here = Path::new(".").join(program);
    Command::new(if !is_on_path && here.is_file() { here.as_os_str() } else { program })
}

/// A flag that ends every wait of the processes that share it.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    #[cfg(feature = "cli")]
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How a host keeps control of a process, and a record of it.
#[derive(Clone, Default)]
pub struct Supervision {
    pub cancel: Cancel,
    pub log: Option<Transcript>,
}

/// A child process. Dropping it sends `quit`, waits a second at most, and then kills and reaps it.
pub struct Process {
    pub child: Child,
    pub link: Link,
    unread: Vec<u8>,
    cancel: Cancel,
    log: Option<Transcript>,
}

impl Process {
    pub fn spawn(
        command: Command,
        Supervision { cancel, log }: Supervision,
    ) -> Result<Self, BotError> {
        let (child, link) = Link::spawn(command).map_err(BotError::Start)?;
        Ok(Self { child, link, unread: Vec::new(), cancel, log })
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn send(&mut self, line: &str) -> Result<(), BotError> {
        self.log_input(line);
        let (line, started) = (format!("{line}\n"), Instant::now());
        let mut unsent = line.as_bytes();
        while !unsent.is_empty() {
            if self.has_exited() {
                return Err(BotError::Disconnected);
            }
            let time_left =
                WRITE_TIMEOUT.checked_sub(started.elapsed()).ok_or(BotError::NotReading)?;
            match self.link.write(unsent, time_left).map_err(|error| error.kind()) {
                Ok(count) => unsent = &unsent[count..],
                Err(ErrorKind::Interrupted) => {}
                Err(ErrorKind::WouldBlock) => return Err(BotError::NotReading),
                Err(_) => return Err(BotError::Disconnected),
            }
        }
        Ok(())
    }

    /// Waits until the program has started, which shows when it reads what was sent, or writes.
    pub fn await_start(&mut self) -> Result<(), BotError> {
        let since = Instant::now();
        while self.link.may_have_unread_input() && !self.fill(POLL_INTERVAL)? {
            if self.cancel.is_set() || self.has_exited() {
                break;
            }
            if since.elapsed() > START_TIMEOUT {
                return Err(BotError::Timeout(START_TIMEOUT));
            }
        }
        Ok(())
    }

    /// The next line, trimmed, if it comes within `limit` of when the question was asked.
    pub fn receive(&mut self, asked: Instant, limit: Duration) -> Result<String, BotError> {
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.unread.drain(..=end).collect();
                self.log_output(&line);
                return Ok(String::from_utf8_lossy(&line).trim().to_owned());
            }
            let time_left = limit.checked_sub(asked.elapsed()).ok_or(BotError::Timeout(limit))?;
            let had_exited = self.has_exited();
            if self.cancel.is_set() || !self.fill(time_left.min(WAIT_SLICE))? && had_exited {
                return Err(BotError::Disconnected);
            }
        }
    }

    /// How many bytes have arrived and not been taken. This does not wait.
    pub fn backlog(&mut self) -> Result<usize, BotError> {
        loop {
            match self.fill(Duration::ZERO) {
                Ok(true) => {}
                Ok(false) | Err(BotError::Disconnected) => return Ok(self.unread.len()),
                Err(error) => return Err(error),
            }
        }
    }

    pub fn discard_backlog(&mut self) {
        self.log_output(&self.unread);
        self.unread.clear();
    }

    fn log_input(&self, line: &str) {
        if let Some(log) = &self.log {
            log.input(line);
        }
    }

    fn log_output(&self, bytes: &[u8]) {
        if let Some(log) = &self.log {
            String::from_utf8_lossy(bytes).lines().for_each(|line| log.output(line));
        }
    }

    /// Whether more output came within `limit`.
    fn fill(&mut self, limit: Duration) -> Result<bool, BotError> {
        if self.unread.len() > MAX_LINE_BYTES {
            return Err(BotError::Flooding);
        }
        let mut buffer = [0; 4096];
        match self.link.read(&mut buffer, limit).map_err(|error| error.kind()) {
            Ok(count @ 1..) => self.unread.extend(&buffer[..count]),
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => return Ok(false),
            _ => return Err(BotError::Disconnected),
        }
        Ok(true)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let started = Instant::now();
        self.discard_backlog();
        self.log_input("quit");
        _ = self.link.write(b"quit\n", Duration::ZERO);
        self.link.close_input();
        while !self.has_exited() && started.elapsed() < QUIT_TIMEOUT {
            thread::sleep(POLL_INTERVAL);
        }
        Link::kill(&mut self.child);
        _ = self.child.wait();
    }
}
