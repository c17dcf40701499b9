//! Counting nodes, and with them deciding when to pause and when to stop.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::time::Budget;
use super::{NodeCounts, SearchJob, Searched};

/// This many nodes take under a millisecond in a browser, or a few before its compiler has
/// optimised the code. Nodes set the pace, because some browsers' clocks are too coarse.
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
    /// The part of `nodes` that has been added to the total of all threads.
    shared_nodes: u64,
    next_check: u64,
    is_pause_due: bool,
    started: Duration,
}

impl<'a> Meter<'a> {
    /// Only a level has `level_nodes`, which is its own limit.
    pub fn new(job: &'a SearchJob, level_nodes: Option<u64>) -> Self {
        let budget = job.limits.clock.map(Budget::new);
        let level_time = level_nodes.and(budget).map(|budget| budget.for_level());
        Self {
            job,
            nodes: NodeCounts::default(),
            budget,
            max_time: job.limits.max_time().into_iter().chain(level_time).min(),
            max_nodes: job.limits.nodes.into_iter().chain(level_nodes).min().unwrap_or(u64::MAX),
            shared_nodes: 0,
            next_check: FIRST_ITERATION_NODES,
            is_pause_due: false,
            started: (job.clock)(),
        }
    }

    /// Drops a level's limit on nodes, and keeps the job's own.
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

    /// Fails if a signal or a hard limit ends the search, and schedules the next check.
    #[cold]
    pub fn check(&mut self) -> Searched<()> {
        let nodes_left = self.max_nodes.saturating_sub(self.nodes_of_all_threads());
        let is_late = self.max_time.is_some_and(|time| self.has_used(time));
        self.check_signals()?;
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

    /// Call this after each pause too, since that is when a Worker receives a stop.
    pub fn check_signals(&self) -> Searched<()> {
        if self.job.signals.should_end() { Err(Stopped) } else { Ok(()) }
    }

    /// Whether `time` has passed. Time spent pondering counts only once the expected move is
    /// played.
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
