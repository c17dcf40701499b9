//! Searching with several threads (Lazy SMP). Helper threads search the same position as the main
//! thread, the leader, until it ends them. They help only by filling the hash table, and
//! differences of timing make their searches diverge.

use std::future::poll_fn;
use std::pin::pin;

use super::{Finish, NodeCounts, SearchJob, SearchLimits, SearchReport, Searcher};

/// The helper threads of one leader. Each platform starts them in its own way.
pub trait Team {
    /// How many helpers a search gets.
    fn helpers(&self) -> usize;

    /// Starts the helpers on the leader's job.
    fn start_helpers(&mut self, job: &SearchJob);

    /// Called whenever the leader pauses, so that a team can wake its helpers or count their nodes.
    fn on_pause(&mut self);

    /// Ends the helpers' work, and returns the nodes that they searched.
    fn dismiss(&mut self) -> NodeCounts;

    fn clear_histories(&mut self);
}

/// The team of a thread that has no helpers.
pub struct Alone;

impl Team for Alone {
    fn helpers(&self) -> usize {
        0
    }

    fn start_helpers(&mut self, _: &SearchJob) {}

    fn on_pause(&mut self) {}

    fn dismiss(&mut self) -> NodeCounts {
        NodeCounts::default()
    }

    fn clear_histories(&mut self) {}
}

impl SearchJob {
    /// The same job with no limit of time or depth, since the leader decides when it ends.
    pub fn for_helpers(&self) -> Self {
        let SearchLimits { nodes, moves, .. } = self.limits.clone();
        Self { limits: SearchLimits { nodes, moves, ..SearchLimits::default() }, ..self.clone() }
    }
}

impl Searcher {
    /// Searches as the leader of a team.
    pub async fn lead(
        &mut self,
        job: &SearchJob,
        team: &mut dyn Team,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        team.start_helpers(job);
        let mut search = pin!(self.search(job, report));
        let mut finish = poll_fn(|context| {
            let progress = search.as_mut().poll(context);
            if progress.is_pending() {
                team.on_pause();
            }
            progress
        })
        .await;
        finish.nodes += team.dismiss();
        finish
    }
}
