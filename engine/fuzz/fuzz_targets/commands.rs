//! Any lines are obeyed or refused, and the engine then comes to its end.

#![no_main]

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crosier::UciEngine;
use crosier::internal::interface::{Identity, Input, Platform, SearchWorker, WorkerJob};
use crosier::internal::search::{Finish, SearchReport, Table};

/// Searches nothing, so that the time goes into reading commands.
struct IdleWorker(Rc<Cell<bool>>);

impl SearchWorker for IdleWorker {
    fn start(&mut self, _: WorkerJob) {
        self.0.set(true);
    }

    fn new_table(&mut self, megabytes: usize, _: usize) -> Option<Table> {
        (megabytes <= Table::DEFAULT_MEGABYTES).then(|| Table::new(1))?
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let has_job = Rc::new(Cell::new(false));
    let mut engine = UciEngine::on(Platform {
        identity: Identity::crosier(&[]),
        worker: Box::new(IdleWorker(has_job.clone())),
        clock: || Duration::ZERO,
        entropy: 0,
    });
    for input in bytes.split(|&byte| byte == b'\n').map(Input::from_bytes).chain([Input::End]) {
        engine.receive(input);
        while has_job.take() {
            engine.report(SearchReport::Finish(Finish::default()));
        }
    }
    assert!(engine.has_ended());
});
