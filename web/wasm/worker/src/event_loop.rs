//! What the engine needs of JavaScript: the time, and a way to let waiting messages in.

use std::time::Duration;

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub fn clock() -> Duration {
    Duration::from_micros((1000.0 * now()) as u64)
}

/// Calls a function in a later turn of the event loop. A timer would cost milliseconds each time.
pub enum NextTurn {
    /// Node uses `setImmediate`, since there a channel's messages would starve those of other
    /// ports.
    Immediate {
        set_immediate: Function,
        callback: Function,
    },
    Message(MessageChannel),
}

impl NextTurn {
    pub fn calls(callback: fn()) -> Self {
        let callback = Closure::<dyn Fn()>::new(callback).into_js_value().unchecked_into();
        let set_immediate = Reflect::get(&js_sys::global(), &"setImmediate".into());
        if let Ok(set_immediate) = set_immediate.and_then(JsCast::dyn_into) {
            return Self::Immediate { set_immediate, callback };
        }
        let channel = MessageChannel::new().unwrap_throw();
        channel.port1().set_onmessage(Some(&callback));
        Self::Message(channel)
    }

    pub fn request(&self) {
        match self {
            Self::Immediate { set_immediate, callback } => {
                set_immediate.call1(&JsValue::UNDEFINED, callback).unwrap_throw();
            }
            Self::Message(channel) => channel.port2().post_message(&JsValue::NULL).unwrap_throw(),
        }
    }
}
