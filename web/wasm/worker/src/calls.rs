//! The typed calls of the JavaScript API. The page has checked their numbers.

use std::sync::Arc;
use std::time::Duration;

use crosier::internal::interface::{CommandError, Input, SearchRequest, UciEngine};
use crosier::internal::search::{GameClock, SearchLimits, Signals};
use crosier::{Color, Game};
use crosier_web_common::{NamedMove, Refusal, Setting, Status, from_js, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::explanation::explain;
use crate::port::Port;
use crate::prediction::predict;
use crate::reporter::CallReporter;
use crate::task::SearchTask;

/// What a move loses on its way through the page's main thread.
const MOVE_OVERHEAD: Duration = Duration::from_millis(30);

#[derive(Deserialize)]
struct Call {
    kind: String,
    id: u32,
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    value: JsValue,
}

#[derive(Deserialize)]
struct Search {
    position: Setting,
    depth: Option<f64>,
    nodes: Option<f64>,
    movetime: Option<f64>,
    clock: Option<Clocks>,
    elo: Option<f64>,
    seed: Option<f64>,
    /// Given if each iteration is to be reported.
    lines: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Clocks {
    white: f64,
    black: f64,
    increment: Option<f64>,
    moves_to_go: Option<f64>,
}

/// A game's moves, and how it stands after them.
#[derive(Serialize)]
struct Replay {
    moves: Vec<NamedMove>,
    status: Status,
    /// For each move, whether it was the only legal one.
    forced: Vec<bool>,
}

pub struct Calls {
    port: Port,
    task: SearchTask,
    /// The page asks for one search at a time.
    latest_search: Option<(u32, Arc<Signals>)>,
}

impl Calls {
    pub fn new(port: Port, task: SearchTask) -> Self {
        Self { port, task, latest_search: None }
    }

    pub fn receive(&mut self, message: JsValue, engine: &mut UciEngine) {
        let Ok(Call { kind, id, value }) = from_js(message, "bad-option") else {
            return refuse_message(engine);
        };
        let port = self.port.clone();
        match kind.as_str() {
            "search" | "predict" => {
                let request = match kind.as_str() {
                    "search" => self.search(id, value, engine),
                    _ => predict(port.clone(), id, value),
                };
                match request {
                    Ok(request) => {
                        self.latest_search = Some((id, request.signals.clone()));
                        engine.request_search(request);
                    }
                    Err(refusal) => port.answer(id, Err(refusal)),
                }
            }
            "stop" => {
                if let Some((_, signals)) = self.latest_search.take_if(|(latest, _)| *latest == id)
                {
                    signals.stop();
                }
            }
            "replay" => port.answer(id, replay(value)),
            "explain" => port.answer(id, explain(value)),
            "setOption" => {
                engine.request_call(move |engine| port.answer(id, set_option(value, engine)));
            }
            "pause" => self.task.set_paused(value.is_truthy()),
            // It asks only for the sign of life that every message gets.
            "ping" => {}
            _ => refuse_message(engine),
        }
    }

    fn search(
        &self,
        id: u32,
        value: JsValue,
        engine: &mut UciEngine,
    ) -> Result<SearchRequest, Refusal> {
        let search: Search = from_js(value, "bad-option")?;
        let game = search.position.game()?;
        let reporter = CallReporter {
            port: self.port.clone(),
            id,
            root: game.position().clone(),
            variant: search.position.variant(),
            reports_iterations: search.lines.is_some(),
        };
        let level =
            search.elo.map(|elo| engine.level(elo as i32, search.seed.map(|seed| seed as u64)));
        let limits = SearchLimits { level, ..search.limits(game.position().turn()) };
        let mut request = SearchRequest::new(game, limits, reporter);
        request.lines = search.lines.unwrap_or(1);
        Ok(request)
    }
}

impl Search {
    fn limits(&self, turn: Color) -> SearchLimits {
        let time = |milliseconds: f64| Duration::from_millis(milliseconds as u64);
        let clock = self.clock.as_ref().map(|clocks| GameClock {
            remaining: time(if turn == Color::White { clocks.white } else { clocks.black }),
            increment: time(clocks.increment.unwrap_or(0.0)),
            moves_to_go: clocks.moves_to_go.unwrap_or(0.0) as u64,
            overhead: MOVE_OVERHEAD,
        });
        SearchLimits {
            depth: self.depth.map(|depth| depth as u64),
            nodes: self.nodes.map(|nodes| nodes as u64),
            movetime: self.movetime.map(time),
            clock,
            ..SearchLimits::default()
        }
    }
}

fn refuse_message(engine: &mut UciEngine) {
    engine.receive(Input::Unreadable { start: String::new(), cause: CommandError::UnknownMessage });
}

fn replay(position: JsValue) -> Result<JsValue, Refusal> {
    let setting: Setting = from_js(position, "bad-fen")?;
    let played = setting.game()?;
    let mut game = Game::from(played.start().clone());
    let name_and_play = |&mv| {
        let named = NamedMove::new(game.position(), mv, setting.variant());
        let is_forced = game.position().count_moves() == 1;
        game.play(mv);
        (named, is_forced)
    };
    let (moves, forced) = played.moves().iter().map(name_and_play).unzip();
    Ok(to_js(&Replay { moves, status: Status::from(&played), forced }))
}

fn set_option(name_and_value: JsValue, engine: &mut UciEngine) -> Result<JsValue, Refusal> {
    let (name, value): (String, String) = from_js(name_and_value, "bad-option")?;
    engine.set_option(&name, &value).map_err(|cause| Refusal::new("bad-option", &cause))?;
    Ok(JsValue::UNDEFINED)
}
