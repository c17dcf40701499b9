//! What a running search shares with the rest of the program.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// The flags and the counts of one search, shared by all of its threads.
#[derive(Debug, Default)]
pub struct Signals {
    stopped: Arc<AtomicBool>,
    pondering: AtomicBool,
    dismissed: AtomicBool,
    nodes: AtomicU64,
    pub(super) tablebase_hits: AtomicU64,
}

impl Signals {
    /// Signals for one search of a longer job. It counts its own nodes, and stops with the job.
    pub fn for_part(&self) -> Self {
        Self { stopped: self.stopped.clone(), ..Self::default() }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Ends all threads, once the main one is done or the time is up. Unlike a stop, this does not
    /// release the `bestmove` that an infinite or pondering search holds back.
    pub fn dismiss_helpers(&self) {
        self.dismissed.store(true, Relaxed);
    }

    pub fn should_end(&self) -> bool {
        self.is_stopped() || self.dismissed.load(Relaxed)
    }

    /// While it ponders, a search ignores its limits of time.
    pub fn set_pondering(&self, pondering: bool) {
        self.pondering.store(pondering, Relaxed);
    }

    pub fn is_pondering(&self) -> bool {
        self.pondering.load(Relaxed)
    }

    /// Adds one thread's latest nodes, and returns the total.
    pub fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }
}
