//! What `crosier review` and `crosier analyse` share: their limits, and work on all cores whose
//! results come in order.

use std::io;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::value_parser;

use crate::Limits;

/// How many results may wait for an earlier, slower one. This bounds the memory.
const BACKLOG_PER_WORKER: usize = 64;

#[derive(clap::Args)]
pub struct LimitOptions {
    /// A limit for each position
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// A limit for each position, in plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
    /// A limit for each position
    #[arg(long, value_name = "MS")]
    pub movetime: Option<u64>,
}

impl LimitOptions {
    pub fn is_empty(&self) -> bool {
        self.nodes.or(self.movetime).is_none() && self.depth.is_none()
    }

    pub fn to_limits(&self) -> Limits {
        let limits = self.nodes.into_iter().fold(Limits::new(), Limits::nodes);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        self.movetime.map(Duration::from_millis).into_iter().fold(limits, Limits::time)
    }
}

/// The cores that a user has asked for, or else all.
pub fn cores(asked: Option<NonZero<usize>>) -> usize {
    asked.or(thread::available_parallelism().ok()).map_or(1, usize::from)
}

/// Gives each item to one of the workers, which each get a thread, and delivers the results in the
/// items' order. Items are taken only as they are needed. It ends early if a delivery fails.
pub fn map_in_order<Item, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    workers: Vec<impl FnMut(Item) -> Output + Send>,
    deliver: impl FnMut(Output) -> io::Result<()>,
) -> io::Result<()> {
    let items = &Mutex::new(items.fuse());
    thread::scope(|scope| {
        // Each item has a channel for its result, and these channels queue in the items' order.
        let (queue, awaited) = mpsc::sync_channel(BACKLOG_PER_WORKER * workers.len());
        for mut work in workers {
            let queue = queue.clone();
            let take = move || {
                let mut items = items.lock().ok()?;
                let item = items.next()?;
                let (sender, receiver) = mpsc::sync_channel(1);
                queue.send(receiver).ok().map(|()| (item, sender))
            };
            scope.spawn(move || {
                while let Some((item, sender)) = take() {
                    _ = sender.send(work(item));
                }
            });
        }
        drop(queue);
        awaited.into_iter().flat_map(|result| result.recv()).try_for_each(deliver)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_an_endless_input_is_read_only_a_little_ahead() {
        let taken = AtomicUsize::new(0);
        let items = (0..).inspect(|_| _ = taken.fetch_add(1, Ordering::Relaxed));
        let work = |item: usize| {
            (0..item % 7).for_each(|_| thread::yield_now());
            item
        };
        let mut delivered = Vec::new();
        let ended = map_in_order(items, vec![work; 3], |item| {
            delivered.push(item);
            if item < 999 { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
        });
        assert!(ended.is_err() && delivered.into_iter().eq(0..1000));
        assert!(taken.into_inner() <= 1000 + 3 * (BACKLOG_PER_WORKER + 1));
    }
}
