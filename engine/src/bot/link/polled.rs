//! On Unix the pipes are polled. They stay blocking, as the C API's users expect of their copies.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process_group};

/// POSIX's least `PIPE_BUF`: a pipe that is ready takes this much without blocking.
const MAX_WRITE_BYTES: usize = 512;

pub struct Link {
    input: Option<PipeWriter>,
    output: PipeReader,
    /// While a pipe has a reader, writing to it raises no SIGPIPE, which would end a C host.
    input_reader: PipeReader,
}

impl Link {
    /// The child leads a process group, so that Ctrl-C spares it and `kill` reaches its children.
    pub fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        command.stdin(its_input.try_clone()?).stdout(its_output).process_group(0);
        Ok((command.spawn()?, Self { input: Some(input), output, input_reader: its_input }))
    }

    pub fn write(&mut self, bytes: &[u8], limit: Duration) -> io::Result<usize> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        wait_for(input, PollFlags::OUT, limit)?;
        input.write(&bytes[..bytes.len().min(MAX_WRITE_BYTES)])
    }

    pub fn read(&mut self, buffer: &mut [u8], limit: Duration) -> io::Result<usize> {
        wait_for(&self.output, PollFlags::IN, limit)?;
        self.output.read(buffer)
    }

    pub fn may_have_unread_input(&self) -> bool {
        wait_for(&self.input_reader, PollFlags::IN, Duration::ZERO).is_ok()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn kill(child: &mut Child) {
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        _ = child.kill();
    }

    pub fn descriptors(&self) -> Option<[BorrowedFd<'_>; 2]> {
        Some([self.input.as_ref()?.as_fd(), self.output.as_fd()])
    }
}

fn wait_for(pipe: &impl AsFd, event: PollFlags, limit: Duration) -> io::Result<()> {
    match poll(&mut [PollFd::new(pipe, event)], limit.try_into().ok().as_ref())? {
        0 => Err(ErrorKind::WouldBlock.into()),
        _ => Ok(()),
    }
}
