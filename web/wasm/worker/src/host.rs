//! The Worker's one engine, and the events that drive it.

use std::cell::RefCell;

use crosier::internal::interface::{
    Identity, Input, Platform, UciCommandChannel, UciEngine, UciOption,
};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, MessagePort};

use crate::calls::Calls;
use crate::event_loop::{NextTurn, clock};
use crate::messages::Notice;
use crate::port;
use crate::search_worker::EventLoopWorker;
use crate::threads::Helpers;

const ONE_THREAD: &[UciOption] = &[UciOption::threads(1)];
const MANY_THREADS: &[UciOption] = &[UciOption::threads(32)];

struct Host {
    engine: UciEngine,
    worker: EventLoopWorker,
    calls: Calls,
    messages_heard: u32,
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

fn with_host(act: impl FnOnce(&mut Host)) {
    HOST.with_borrow_mut(|host| {
        let host = host.as_mut().expect("events come only after the start");
        act(host);
        host.engine.take_messages().into_iter().for_each(port::say);
    });
}

pub fn start(port: MessagePort, helpers: Option<Helpers>) {
    let identity = Identity::crosier(if helpers.is_some() { MANY_THREADS } else { ONE_THREAD });
    let worker = EventLoopWorker::new(NextTurn::calls(go_on_searching), helpers);
    let entropy = js_sys::Math::random().to_bits();
    let engine =
        UciEngine::on(Platform { identity, worker: Box::new(worker.clone()), clock, entropy });
    let calls = Calls::new(worker.clone());
    HOST.set(Some(Host { engine, worker, calls, messages_heard: 0 }));
    port::open(port.clone());
    Inbox(port).listen(|input| {
        with_host(|host| host.engine.receive(input));
        true
    });
}

/// A string holds lines, an array of bytes is one line, and null is the end of input. Typed calls
/// share the port, so that they keep their place among the lines.
struct Inbox(MessagePort);

impl UciCommandChannel for Inbox {
    fn listen(self, mut deliver: impl FnMut(Input) -> bool + Send + 'static) {
        let on_message = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
            let message = event.data();
            if let Some(text) = message.as_string() {
                text.lines().all(|line| deliver(Input::from_bytes(line.as_bytes())));
            } else if let Some(bytes) = message.dyn_ref::<Uint8Array>() {
                deliver(Input::from_bytes(&bytes.to_vec()));
            } else if message.is_null() {
                deliver(Input::End);
            } else {
                with_host(|host| host.calls.receive(message, &mut host.engine));
            }
            with_host(|host| {
                host.messages_heard = host.messages_heard.wrapping_add(1);
                host.tell_state();
            });
        });
        self.0.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    }
}

fn go_on_searching() {
    with_host(|host| {
        host.worker.advance().into_iter().for_each(|report| host.engine.report(report));
    });
    with_host(|host| {
        if host.engine.is_idle() {
            host.tell_state();
        }
    });
}

impl Host {
    /// Lets the page know that the Worker is alive, and whether it has work left.
    fn tell_state(&self) {
        port::notify(&match (self.engine.has_ended(), self.engine.is_idle()) {
            (true, _) => Notice::Ended { failed: self.engine.has_failed() },
            (_, true) => Notice::Idle { heard: self.messages_heard },
            _ => Notice::Busy { heard: self.messages_heard },
        });
    }
}
