//! The Worker's one port, for sending to the page.

use std::cell::OnceCell;

use crosier::internal::interface::Message;
use crosier_web_common::to_js;
use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

use crate::messages::{Answer, Notice, Update};

thread_local! {
    static PORT: OnceCell<MessagePort> = const { OnceCell::new() };
}

pub fn open(port: MessagePort) {
    PORT.with(|cell| _ = cell.set(port));
}

pub fn say(message: Message) {
    match message {
        Message::Reply(line) => post(&line.into()),
        Message::Stderr(line) => notify(&Notice::Stderr { line }),
    }
}

pub fn update(id: u32, update: Update) {
    notify(&Notice::Update { id, update });
}

/// Ends the call with this id.
pub fn answer(id: u32, answer: Answer) {
    notify(&Notice::Answer { id, answer });
}

pub fn notify(notice: &Notice) {
    post(&to_js(notice));
}

fn post(message: &JsValue) {
    PORT.with(|port| port.get().unwrap_throw().post_message(message).unwrap_throw());
}
