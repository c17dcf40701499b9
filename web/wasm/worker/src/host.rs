//! The Worker's one engine, and the events that drive it.

use std::cell::RefCell;

use crosier::internal::interface::{Identity, Platform, UciCommandChannel, UciEngine, UciOption};
use wasm_bindgen::prelude::*;

use crate::calls::Calls;
use crate::event_loop::{NextTurn, clock};
use crate::port::Port;
use crate::task::SearchTask;
use crate::threads::Helpers;

const ONE_THREAD: &[UciOption] = &[UciOption::threads(1)];
const MANY_THREADS: &[UciOption] = &[UciOption::threads(32)];

struct Host {
    engine: UciEngine,
    task: SearchTask,
    calls: Calls,
    port: Port,
    messages_heard: u32,
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

fn with_host(act: impl FnOnce(&mut Host)) {
    HOST.with_borrow_mut(|host| {
        let host = host.as_mut().expect("events come only after the start");
        act(host);
        host.engine.take_messages().into_iter().for_each(|message| host.port.say(message));
    });
}

pub fn start(port: Port, helpers: Option<Helpers>) {
    let identity = Identity::crosier(if helpers.is_some() { MANY_THREADS } else { ONE_THREAD });
    let task = SearchTask::new(NextTurn::calls(go_on_searching), helpers);
    let (worker, entropy) = (Box::new(task.clone()), js_sys::Math::random().to_bits());
    let engine = UciEngine::on(Platform { identity, worker, clock, entropy });
    let calls = Calls::new(port.clone(), task.clone());
    HOST.set(Some(Host { engine, task, calls, port: port.clone(), messages_heard: 0 }));
    port.listen(|input| {
        with_host(|host| host.engine.receive(input));
        true
    });
}

pub fn receive_call(call: JsValue) {
    with_host(|host| host.calls.receive(call, &mut host.engine));
}

pub fn acknowledge_message() {
    with_host(|host| {
        host.messages_heard = host.messages_heard.wrapping_add(1);
        host.tell_state();
    });
}

fn go_on_searching() {
    with_host(|host| host.task.advance().into_iter().for_each(|report| host.engine.report(report)));
    with_host(|host| {
        if host.engine.is_idle() {
            host.tell_state();
        }
    });
}

impl Host {
    /// Lets the page know that the Worker is alive, and whether it has work left.
    fn tell_state(&self) {
        let state = match (self.engine.has_ended(), self.engine.is_idle()) {
            (true, _) => "ended",
            (_, true) => "idle",
            _ => "busy",
        };
        if self.engine.has_ended() && self.engine.has_failed() {
            self.port.notify("failed", 0, JsValue::UNDEFINED);
        }
        self.port.notify(state, 0, self.messages_heard);
    }
}
