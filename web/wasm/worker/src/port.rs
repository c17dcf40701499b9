//! The messages between the page and the Worker. `web/engine/messages.ts` is the other side.

use crosier::internal::interface::{Input, Message, UciCommandChannel};
use crosier_web_common::{Refusal, to_js};
use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, MessagePort};

use crate::host;

#[derive(Clone)]
pub struct Port(pub MessagePort);

/// Any message to the page but a line of output.
#[derive(Serialize)]
struct Notice {
    kind: &'static str,
    id: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    value: JsValue,
}

impl Port {
    pub fn say(&self, message: Message) {
        match message {
            Message::Reply(line) => self.0.post_message(&line.into()).unwrap_throw(),
            Message::Aside(line) => self.notify("aside", 0, line),
        }
    }

    pub fn notify(&self, kind: &'static str, id: u32, value: impl Into<JsValue>) {
        self.0.post_message(&to_js(&Notice { kind, id, value: value.into() })).unwrap_throw();
    }

    /// Ends the call with this id.
    pub fn answer(&self, id: u32, answer: Result<JsValue, Refusal>) {
        match answer {
            Ok(value) => self.notify("result", id, value),
            Err(refusal) => self.notify("refusal", id, refusal),
        }
    }
}

/// A string holds lines, an array of bytes is one line, and null is the end of input. Typed calls
/// share the port, so that they keep their place among the lines.
impl UciCommandChannel for Port {
    fn listen(self, mut deliver: impl FnMut(Input) -> bool + Send + 'static) {
        let on_message = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
            let data = event.data();
            if let Some(text) = data.as_string() {
                text.lines().all(|line| deliver(Input::from_bytes(line.as_bytes())));
            } else if let Some(bytes) = data.dyn_ref::<Uint8Array>() {
                deliver(Input::from_bytes(&bytes.to_vec()));
            } else if data.is_null() {
                deliver(Input::End);
            } else {
                host::receive_call(data);
            }
            host::acknowledge_message();
        });
        self.0.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    }
}
