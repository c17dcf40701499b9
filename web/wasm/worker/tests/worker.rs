//! The engine in a real Worker, spoken to through a message port.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{MessageChannel, MessageEvent, MessagePort};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

/// The page's side. Messages that are not lines are kept as JSON.
struct Page {
    port: MessagePort,
    heard: Rc<RefCell<(Vec<String>, Option<Function>)>>,
}

impl Page {
    fn open() -> Self {
        let channel = MessageChannel::new().unwrap();
        crosier_web_worker::serve(channel.port1(), None);
        let page = Self { port: channel.port2(), heard: Rc::default() };
        let heard = page.heard.clone();
        let on_message = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            let (messages, wake) = &mut *heard.borrow_mut();
            messages.push(
                event
                    .data()
                    .as_string()
                    .unwrap_or_else(|| JSON::stringify(&event.data()).unwrap().into()),
            );
            if let Some(wake) = wake.take() {
                wake.call0(&JsValue::NULL).unwrap();
            }
        });
        page.port.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        page
    }

    fn send(&self, message: impl Into<JsValue>) {
        self.port.post_message(&message.into()).unwrap();
    }

    fn find(&self, part: &str) -> Option<String> {
        self.heard.borrow().0.iter().find(|message| message.contains(part)).cloned()
    }

    async fn hear(&self, part: &str) -> String {
        loop {
            if let Some(message) = self.find(part) {
                return message;
            }
            let next = Promise::new(&mut |wake, _| self.heard.borrow_mut().1 = Some(wake));
            JsFuture::from(next).await.unwrap();
        }
    }
}

#[wasm_bindgen_test]
async fn commands_are_heard_in_mid_search() {
    let page = Page::open();
    page.send("go infinite");
    page.hear("info depth 9 ").await;
    page.send("isready");
    page.hear("readyok").await;
    assert_eq!(page.find("bestmove"), None);
    page.send("stop");
    page.hear("bestmove").await;
}

#[wasm_bindgen_test]
async fn a_search_in_pauses_has_the_nodes_of_the_native_one() {
    let expected = JSON::parse(include_str!("../../../tests/fixtures/bench.json")).unwrap();
    let nodes = Reflect::get(&expected, &"nodes".into()).unwrap().as_f64().unwrap();
    let page = Page::open();
    page.send("bench suite");
    let line = page.hear("bench nodes").await;
    assert!(line.starts_with(&format!("bench nodes {nodes} ")), "{line}");
}

#[wasm_bindgen_test]
async fn the_bot_protocol_gets_bare_moves() {
    let page = Page::open();
    page.send("nonsense\nfen 6k1/5ppp/8/8/8/8/8/1R4K1 w\nget move");
    assert_eq!(page.hear("b1b8").await, "b1b8");
    assert!(page.hear("nonsense").await.starts_with(r#"{"kind":"aside""#));
}

#[wasm_bindgen_test]
async fn a_typed_call_is_answered_from_whites_side() {
    let position = r#"{"moves": ["f3", "e5", "g4"], "chess960": false}"#;
    let call = format!(
        r#"{{"kind": "search", "id": 7, "value": {{"depth": 3, "position": {position}}}}}"#
    );
    let page = Page::open();
    page.send(JSON::parse(&call).unwrap());
    let answer = page.hear(r#""kind":"result","id":7"#).await;
    assert!(
        answer.contains(r#"{"type":"mate","value":-1}"#) && answer.contains("Qh4#"),
        "{answer}"
    );
    assert_eq!(page.find("bestmove"), None);
}
