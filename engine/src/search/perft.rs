//! Perft as a job that can pause and be stopped.

use super::pause::pause;
use super::{SearchReport, Signals};
use crate::chess::{self, Position};

/// Trees this shallow are counted without a pause.
const NO_PAUSE_DEPTH: u8 = 3;
const LEAVES_PER_PAUSE: u64 = 400_000;
/// Scripts send `quit` right after `go perft`, so a stop is ignored for this many leaves, which
/// take about a second.
const UNSTOPPABLE_LEAVES: u64 = 200_000_000;

struct Count<'a> {
    signals: &'a Signals,
    leaves: u64,
}

impl Count<'_> {
    async fn add(&mut self, position: &Position, depth: u8) -> Option<()> {
        if depth > NO_PAUSE_DEPTH {
            for mv in position.legal_moves() {
                Box::pin(self.add(&position.after(mv), depth - 1)).await?;
            }
            return Some(());
        }
        let before = self.leaves;
        self.leaves += chess::perft(position, depth);
        if before / LEAVES_PER_PAUSE != self.leaves / LEAVES_PER_PAUSE {
            pause().await;
        }
        (self.leaves < UNSTOPPABLE_LEAVES || !self.signals.is_stopped()).then_some(())
    }
}

/// Reports the leaves under each move, and returns their sum unless it was stopped.
pub async fn divide(
    position: &Position,
    depth: u8,
    signals: &Signals,
    report: &mut dyn FnMut(SearchReport),
) -> Option<u64> {
    let Some(depth_below) = depth.checked_sub(1) else { return Some(1) };
    let mut count = Count { signals, leaves: 0 };
    for mv in position.legal_moves() {
        let before = count.leaves;
        count.add(&position.after(mv), depth_below).await?;
        report(SearchReport::Subtree { root_move: mv, leaves: count.leaves - before });
    }
    Some(count.leaves)
}
