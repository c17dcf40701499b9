//! The thread that reads command lines.

use std::io::{self, BufRead, Read};
use std::thread;

use crate::interface::{Input, MAX_LINE_BYTES, UciCommandChannel};

/// Reads lines from a stream, on a thread of its own.
pub struct Listener<R>(pub R);

impl<R: BufRead + Send + 'static> UciCommandChannel for Listener<R> {
    fn listen(mut self, mut deliver: impl FnMut(Input) -> bool + Send + 'static) {
        thread::spawn(move || {
            // A stream that fails has ended too.
            _ = self.read_lines(&mut deliver);
            deliver(Input::End);
        });
    }
}

impl<R: BufRead> Listener<R> {
    fn read_lines(&mut self, deliver: &mut impl FnMut(Input) -> bool) -> io::Result<()> {
        let mut line = Vec::new();
        let longest = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        while self.0.by_ref().take(longest).read_until(b'\n', &mut line)? > 0 {
            let is_whole = line.pop_if(|last| *last == b'\n').is_some();
            line.pop_if(|last| *last == b'\r');
            if !deliver(Input::from_bytes(&line)) {
                break;
            }
            if !is_whole && line.len() > MAX_LINE_BYTES {
                self.0.skip_until(b'\n')?;
            }
            line.clear();
        }
        Ok(())
    }
}
