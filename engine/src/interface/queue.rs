//! The commands that wait for a search to end.

use std::collections::VecDeque;

use super::registry::Command;
use super::{CommandError, SearchRequest, UciEngine};

const MAX_WAITING: usize = 100_000;
const MAX_WAITING_BYTES: usize = 16 << 20;

/// Every input is numbered as it arrives, so that `stop` can tell what came before it.
pub type Ticket = u64;

pub enum Request {
    Command { command: &'static Command, arguments: String },
    Refused { command: Option<&'static Command>, cause: CommandError },
    Search(Box<SearchRequest>),
    Call(Box<dyn FnOnce(&mut UciEngine)>),
}

impl Request {
    fn bytes(&self) -> usize {
        match self {
            Self::Command { arguments, .. } => arguments.len(),
            _ => 0,
        }
    }
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<(Ticket, Request)>,
    bytes: usize,
    /// Once the queue is full, all lines are refused until it has drained. They are only counted,
    /// so that each still gets its answer in turn.
    overflow: Vec<(Option<&'static Command>, u64)>,
}

impl Queue {
    pub fn push(&mut self, ticket: Ticket, request: Request) {
        let is_full = !self.overflow.is_empty()
            || self.waiting.len() >= MAX_WAITING
            || self.bytes + request.bytes() > MAX_WAITING_BYTES;
        match request {
            Request::Command { command, .. } if is_full => self.count_overflow(Some(command)),
            Request::Refused { command, .. } if is_full => self.count_overflow(command),
            _ => {
                self.bytes += request.bytes();
                self.waiting.push_back((ticket, request));
            }
        }
    }

    pub fn pop(&mut self) -> Option<(Ticket, Request)> {
        if let Some((ticket, request)) = self.waiting.pop_front() {
            self.bytes -= request.bytes();
            return Some((ticket, request));
        }
        let (command, count) = self.overflow.pop()?;
        self.overflow.extend((count > 1).then(|| (command, count - 1)));
        Some((0, Request::Refused { command, cause: CommandError::QueueFull }))
    }

    pub fn holds_limited_search(&self) -> bool {
        self.waiting.iter().any(|(_, request)| match request {
            Request::Command { command, arguments } => command.is_limited_search(arguments),
            _ => false,
        })
    }

    fn count_overflow(&mut self, command: Option<&'static Command>) {
        let name = |command: Option<&Command>| command.map(|command| command.name);
        match self.overflow.iter_mut().find(|(counted, _)| name(*counted) == name(command)) {
            Some((_, count)) => *count += 1,
            None => self.overflow.push((command, 1)),
        }
    }
}
