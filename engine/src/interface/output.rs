//! The engine's output. One writer takes it from here, so lines never interleave.

use std::fmt::Display;

/// One line of output, without its line break.
#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    Reply(String),
    /// A line for a person, not for the program on the other end. It goes to standard error or the
    /// console.
    Stderr(String),
}

/// Keeps the lines that pass between a program and its host.
pub trait LineLog {
    fn input(&self, line: &str);
    fn output(&self, line: &str);
}

#[derive(Default)]
pub struct Output {
    messages: Vec<Message>,
    /// A bot's host takes any line for a move, so errors are replies only once UCI is spoken.
    pub(super) speaks_uci: bool,
}

impl Output {
    pub fn reply(&mut self, line: impl Display) {
        self.messages.push(Message::Reply(line.to_string()));
    }

    pub fn error(&mut self, cause: impl Display) {
        self.messages.push(match self.speaks_uci {
            true => Message::Reply(format!("info string error: {cause}")),
            false => Message::Stderr(format!("error: {cause}")),
        });
    }

    pub(super) fn take(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.messages)
    }
}
