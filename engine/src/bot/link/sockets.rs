//! On Unix the streams are socket pairs. Unlike pipes they have timeouts, and raise no SIGPIPE.

use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

pub struct Link {
    input: UnixStream,
    output: UnixStream,
}

impl Link {
    /// The child leads a process group, so that Ctrl-C spares it and `kill` reaches its children.
    pub fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        let ((input, its_input), (output, its_output)) = (UnixStream::pair()?, UnixStream::pair()?);
        command.stdin(OwnedFd::from(its_input)).stdout(OwnedFd::from(its_output)).process_group(0);
        Ok((command.spawn()?, Self { input, output }))
    }

    pub fn write(&mut self, bytes: &[u8], limit: Duration) -> io::Result<usize> {
        self.input.set_write_timeout(Some(limit.max(Duration::from_micros(1))))?;
        self.input.write(bytes)
    }

    pub fn read(&mut self, buffer: &mut [u8], limit: Duration) -> io::Result<usize> {
        self.output.set_nonblocking(limit.is_zero())?;
        self.output.set_read_timeout(Some(limit).filter(|limit| !limit.is_zero()))?;
        self.output.read(buffer)
    }

    pub fn close_input(&mut self) {
        _ = self.input.shutdown(Shutdown::Write);
    }

    pub fn kill(child: &mut Child) {
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        _ = child.kill();
    }

    pub fn descriptors(&self) -> [BorrowedFd<'_>; 2] {
        [self.input.as_fd(), self.output.as_fd()]
    }
}
