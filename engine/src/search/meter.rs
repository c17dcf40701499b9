//! Counting nodes, and with them deciding when to pause and when to stop.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::time::Budget;
use super::{NodeCounts, SearchJob, Searched};

/// Under a millisecond in a browser, and a few while its code is not yet optimised. Nodes set the
/// pace, because some browsers' clocks are too coarse.
const NODES_PER_CHECK: u64 = 512;
/// Even a search that must move at once may spend this many nodes on its first iteration.
const FIRST_ITERATION_NODES: u64 = 4096;

/// The search has reached a limit, or was told to stop.
pub struct Stopped;

pub struct Meter<'a> {
    job: &'a SearchJob,
    pub nodes: NodeCounts,
    pub budget: Option<Budget>,
    max_time: Option<Duration>,
    max_nodes: u64,
    /// The part of `nodes` that the other threads know of.
    shared_nodes: u64,
    next_check: u64,
    is_pause_due: bool,
    started: Duration,
}

impl<'a> Meter<'a> {
    pub fn new(job: &'a SearchJob, max_nodes: Option<u64>) -> Self {
        Self {
            job,
            nodes: NodeCounts::default(),
            budget: job.limits.clock.map(Budget::new),
            max_time: job.limits.max_time(),
            max_nodes: job.limits.nodes.into_iter().chain(max_nodes).min().unwrap_or(u64::MAX),
            shared_nodes: 0,
            next_check: FIRST_ITERATION_NODES,
            is_pause_due: false,
            started: (job.clock)(),
        }
    }

    /// Leaves only the job's own limit on nodes.
    pub fn lift_level_limit(&mut self) {
        self.max_nodes = self.job.limits.nodes.unwrap_or(u64::MAX);
    }

    #[inline]
    pub fn count_node(&mut self) -> Searched<()> {
        if self.nodes.total >= self.next_check {
            self.is_pause_due = true;
            self.check()?;
        }
        self.nodes.total += 1;
        Ok(())
    }

    /// Looks at the signals and the hard limits.
    #[cold]
    pub fn check(&mut self) -> Searched<()> {
        let nodes_left = self.max_nodes.saturating_sub(self.nodes_of_all_threads());
        let is_late = self.max_time.is_some_and(|time| self.has_used(time));
        self.heed_signals()?;
        if nodes_left == 0 || is_late {
            return Err(Stopped);
        }
        let to_next_pause = NODES_PER_CHECK - self.nodes.total % NODES_PER_CHECK;
        self.next_check = self.nodes.total + nodes_left.min(to_next_pause);
        Ok(())
    }

    #[inline]
    pub fn take_pause(&mut self) -> bool {
        mem::take(&mut self.is_pause_due)
    }

    /// Also due after each pause, which is when a Worker hears of a stop.
    pub fn heed_signals(&self) -> Searched<()> {
        if self.job.signals.should_end() { Err(Stopped) } else { Ok(()) }
    }

    /// Time spent pondering counts as soon as the expected move has been played.
    pub fn has_used(&self, time: Duration) -> bool {
        !self.job.signals.is_pondering() && self.elapsed() >= time
    }

    pub fn elapsed(&self) -> Duration {
        (self.job.clock)().saturating_sub(self.started)
    }

    pub fn count_tablebase_hits(&self, hits: u64) {
        self.job.signals.tablebase_hits.fetch_add(hits, Relaxed);
    }

    pub fn tablebase_hits(&self) -> u64 {
        self.job.signals.tablebase_hits.load(Relaxed)
    }

    pub fn nodes_of_all_threads(&mut self) -> u64 {
        let unshared = self.nodes.total - mem::replace(&mut self.shared_nodes, self.nodes.total);
        self.job.signals.add_nodes(unshared)
    }
}
