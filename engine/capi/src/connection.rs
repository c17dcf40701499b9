//! The state behind the C struct. The struct has no room for it, so it is looked up by process id.

use std::collections::BTreeMap;
use std::ffi::{CStr, OsStr};
use std::fs;
use std::os::fd::{AsRawFd, BorrowedFd, IntoRawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::ptr::{self, NonNull};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crosier::BotConnector;
use libc::{FILE, pid_t};

/// C's `BotConnector`. Its streams are only ever closed through the connection that owns them, so
/// a stale copy of it can do no harm.
#[repr(C)]
pub struct Handle {
    bot_in: *mut FILE,
    bot_out: *mut FILE,
    pid: pid_t,
}

impl Default for Handle {
    fn default() -> Self {
        Self { bot_in: ptr::null_mut(), bot_out: ptr::null_mut(), pid: 0 }
    }
}

struct Connection {
    // These are dropped first, or the bot would not see the end of its input.
    _streams: [Stream; 2],
    connector: BotConnector,
}

fn connections() -> MutexGuard<'static, BTreeMap<pid_t, Connection>> {
    static CONNECTIONS: Mutex<BTreeMap<pid_t, Connection>> = Mutex::new(BTreeMap::new());
    CONNECTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Handle {
    pub fn connect(path: &OsStr) -> Option<Self> {
        let connector = BotConnector::connect(may_run(path).then_some(path)?).ok()?;
        let (pid, [input, output]) = connector.raw_parts()?;
        let streams = [Stream::open(input, c"w")?, Stream::open(output, c"r")?];
        let [bot_in, bot_out] = streams.each_ref().map(|stream| stream.0.as_ptr());
        connections().insert(pid as pid_t, Connection { connector, _streams: streams });
        Some(Self { bot_in, bot_out, pid: pid as pid_t })
    }

    /// Takes the connection out of the map while `act` runs, so that a slow bot holds up no other.
    pub fn with_connector<T>(&mut self, act: impl FnOnce(&mut BotConnector) -> T) -> Option<T> {
        let mut connection = connections().remove(&self.pid)?;
        let result = act(&mut connection.connector);
        match connection.connector.raw_parts() {
            Some(_) => _ = connections().insert(self.pid, connection),
            None => *self = Self::default(),
        }
        Some(result)
    }

    pub fn disconnect(&mut self) {
        let connection = connections().remove(&self.pid);
        drop(connection);
        *self = Self::default();
    }
}

/// Under valgrind, spawning cannot tell that a program failed to start, so look at its file first.
fn may_run(path: &OsStr) -> bool {
    let is_on_path = !path.as_bytes().contains(&b'/');
    is_on_path || fs::metadata(path).is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

/// A C stream on a copy of a descriptor, which no other child inherits.
struct Stream(NonNull<FILE>);

// SAFETY: C streams lock themselves, and may be closed by any thread.
unsafe impl Send for Stream {}

impl Stream {
    fn open(descriptor: BorrowedFd, mode: &CStr) -> Option<Self> {
        let copy = descriptor.try_clone_to_owned().ok()?;
        // SAFETY: the descriptor is open, and `mode` is a C string.
        let stream = NonNull::new(unsafe { libc::fdopen(copy.as_raw_fd(), mode.as_ptr()) })?;
        _ = copy.into_raw_fd();
        // SAFETY: the stream is new. With no buffer, closing it never writes to a dead bot.
        unsafe { libc::setbuf(stream.as_ptr(), ptr::null_mut()) };
        Some(Self(stream))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and this is its only owner.
        unsafe { libc::fclose(self.0.as_ptr()) };
    }
}
