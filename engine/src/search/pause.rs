//! Pausing. A Web Worker hears no message until its code returns to the event loop.

use std::future::poll_fn;
use std::mem;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// Yields once to the executor, which may resume the search at any time.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Runs a search through all of its pauses, on a thread that has nothing else to do.
pub fn run_to_end<T>(search: impl Future<Output = T>) -> T {
    run_with_pauses(search, || {})
}

pub fn run_with_pauses<T>(search: impl Future<Output = T>, mut in_pause: impl FnMut()) -> T {
    let mut search = pin!(search);
    loop {
        match search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return result,
            Poll::Pending => in_pause(),
        }
    }
}
