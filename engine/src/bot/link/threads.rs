//! Off Unix, each pipe has a thread that does the blocking.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

/// This is more than the moves of any game, which may be sent all at once.
const MAX_UNSENT_WRITES: usize = 20_000;

pub struct Link {
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
}

impl Link {
    pub fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut stdin, mut stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (input, to_write) = mpsc::sync_channel::<Vec<u8>>(MAX_UNSENT_WRITES);
        let (was_read, output) = mpsc::sync_channel(4);
        thread::spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut buffer)
                && was_read.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Ok((child, Self { input: Some(input), output, unread: VecDeque::new() }))
    }

    pub fn write(&mut self, bytes: &[u8], _limit: Duration) -> io::Result<usize> {
        match self.input.as_ref().map(|input| input.try_send(bytes.to_vec())) {
            Some(Ok(())) => Ok(bytes.len()),
            Some(Err(TrySendError::Full(_))) => Err(ErrorKind::WouldBlock.into()),
            _ => Err(ErrorKind::BrokenPipe.into()),
        }
    }

    pub fn read(&mut self, buffer: &mut [u8], limit: Duration) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.output.recv_timeout(limit) {
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                received => self.unread = received.unwrap_or_default().into(),
            }
        }
        self.unread.read(buffer)
    }

    /// Nothing here shows how much of its input the child has read.
    pub fn may_have_unread_input(&self) -> bool {
        self.input.is_some()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn kill(child: &mut Child) {
        _ = child.kill();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn bytes_go_there_and_back_and_silence_runs_out() {
        let (mut child, mut link) = Link::spawn(Command::new("cat")).unwrap();
        let (mut buffer, timeout) = ([0; 8], Duration::from_secs(20));
        assert_eq!(
            link.read(&mut buffer, Duration::ZERO).unwrap_err().kind(),
            ErrorKind::WouldBlock
        );
        assert_eq!(link.write(b"e2e4\n", timeout).unwrap(), 5);
        assert_eq!(link.read(&mut buffer, timeout).unwrap(), 5);
        assert!(buffer.starts_with(b"e2e4\n"));
        link.close_input();
        assert!(!link.may_have_unread_input());
        assert_eq!(link.read(&mut buffer, timeout).unwrap(), 0);
        Link::kill(&mut child);
        child.wait().unwrap();
    }
}
