//! The engine in a Web Worker. Commands and searches take turns on its event loop.

#![cfg(target_family = "wasm")]

#[cfg(not(target_feature = "simd128"))]
compile_error!("the engine needs SIMD: unset RUSTFLAGS, which replaces .cargo/config.toml's flags");

mod calls;
mod event_loop;
mod host;
mod messages;
mod port;
mod reporters;
mod review;
mod search_worker;
mod threads;

use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

pub use self::threads::{Helper, Helpers};

/// Obeys the messages that come to `port`, and answers there. Anything with `onmessage` and
/// `postMessage` will do for a port. With no `helpers`, there is only one thread.
#[wasm_bindgen]
pub fn serve(port: MessagePort, helpers: Option<Helpers>) {
    host::start(port, helpers);
}
