//! The helper threads of Lazy SMP. They sleep between searches.

use std::hint::black_box;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::search::{NodeCounts, SearchJob, Searcher, run_with_pauses};

/// An upper bound on what a helper allocates as it searches.
const BYTES_PER_HELPER: usize = 4 << 20;
/// An upper bound on what a thread takes as it starts, when glibc gives it an arena of 64 MiB.
const BYTES_TO_START: usize = 96 << 20;

/// One search, as it is given to all its helpers.
pub struct HelperOrder {
    pub job: SearchJob,
    pub deadline: Option<Duration>,
    /// Whether there are more threads than cores.
    pub is_crowded: bool,
    /// Each helper sends its count here. The main thread waits until all have dropped this sender.
    pub nodes: Sender<NodeCounts>,
}

enum Instruction {
    Help(Arc<HelperOrder>),
    ClearHistories,
}

/// A handle to a helper thread, which ends when the last copy is dropped.
#[derive(Clone)]
pub struct Helper(Sender<Instruction>);

impl Helper {
    /// Starts one of `team_size` helpers, if there is memory for them all. An allocation that fails
    /// in a search would end the program, so the memory is tested here, where `Threads` can be
    /// refused.
    pub fn start(team_size: usize) -> Option<Self> {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(BYTES_TO_START + team_size * BYTES_PER_HELPER).ok()?;
        drop(black_box(room));

        let ((sender, instructions), (is_ready, readiness)) = (mpsc::channel(), mpsc::channel());
        let work = move || {
            let mut searcher = Searcher::default();
            _ = is_ready.send(());
            for instruction in instructions {
                match instruction {
                    Instruction::Help(order) => order.carry_out(&mut searcher),
                    Instruction::ClearHistories => searcher.histories.clear(),
                }
            }
        };
        thread::Builder::new().spawn(work).ok()?;
        readiness.recv().ok().map(|()| Self(sender))
    }

    pub fn help(&self, order: Arc<HelperOrder>) {
        _ = self.0.send(Instruction::Help(order));
    }

    pub fn clear_histories(&self) {
        _ = self.0.send(Instruction::ClearHistories);
    }
}

impl HelperOrder {
    fn carry_out(&self, searcher: &mut Searcher) {
        self.watch_clock();
        if self.job.signals.should_end() {
            return;
        }
        let in_pause = || {
            // Yielding here means that a thread which gets its core back checks at once whether to
            // end.
            if self.is_crowded {
                thread::yield_now();
            }
            self.watch_clock();
        };
        _ = self.nodes.send(run_with_pauses(searcher.search(&self.job, &mut drop), in_pause).nodes);
    }

    /// Ends the search at the deadline. With more threads than cores, the main thread may get no
    /// core until the helpers stop.
    fn watch_clock(&self) {
        let SearchJob { signals, clock, .. } = &self.job;
        if !signals.is_pondering() && self.deadline.is_some_and(|deadline| clock() >= deadline) {
            signals.dismiss_helpers();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Game;
    use crate::search::{SearchLimits, Table};

    #[test]
    fn a_helper_ends_a_search_that_is_overdue_though_its_leader_sleeps() {
        let table = Table::new(1).unwrap().into();
        let job = SearchJob::new(
            Game::default(),
            SearchLimits::default(),
            table,
            crate::embedding::clock,
        );
        let (signals, (nodes, counts)) = (job.signals.clone(), mpsc::channel());
        let deadline = Some((job.clock)() + Duration::from_millis(100));
        Helper::start(1)
            .unwrap()
            .help(HelperOrder { job, deadline, is_crowded: true, nodes }.into());
        counts.iter().for_each(drop);
        assert!(signals.should_end() && !signals.is_stopped());
    }
}
