//! The chances of a person's moves, as JavaScript has them.

use crosier::internal::interface::{Output, SearchReporter, SearchRequest};
use crosier::internal::search::{Finish, SearchReport};
use crosier::{Move, Position, Variant};
use crosier_web_common::{Refusal, Setting, from_js, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::port::Port;

#[derive(Deserialize)]
struct Question {
    position: Setting,
    elo: f64,
}

#[derive(Serialize)]
struct Prediction {
    uci: String,
    san: String,
    chance: f64,
}

struct PredictionReporter {
    port: Port,
    id: u32,
    root: Position,
    variant: Variant,
}

pub fn predict(port: Port, id: u32, question: JsValue) -> Result<SearchRequest, Refusal> {
    let Question { position, elo } = from_js(question, "bad-option")?;
    let game = position.game()?;
    let (root, variant) = (game.position().clone(), position.variant());
    Ok(SearchRequest::prediction(game, elo as i32, PredictionReporter { port, id, root, variant }))
}

impl SearchReporter for PredictionReporter {
    fn report(&mut self, report: &SearchReport, _: &mut Output) {
        let SearchReport::Finish(Finish { chances, .. }) = report else { return };
        let name = |&(mv, chance): &(Move, f64)| Prediction {
            uci: mv.to_uci(self.variant),
            san: self.root.to_san(mv),
            chance,
        };
        self.port.answer(self.id, Ok(to_js(&chances.iter().map(name).collect::<Vec<_>>())));
    }
}
