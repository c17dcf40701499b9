//! What the two wasm files share: positions, moves and errors as JavaScript has them.

mod lines;
mod moves;

use std::fmt::Display;

use crosier::{Game, Move, Position, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsValue;

pub use self::lines::{GivenGame, GivenMove, ReadMove, export_line, import_line};
pub use self::moves::{NamedMove, Word};

/// An error that JavaScript turns into a `CrosierError`.
#[derive(Serialize, Tsify)]
pub struct ApiError {
    #[tsify(type = "any")]
    code: &'static str,
    message: String,
    ply: Option<usize>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "any")]
    partial: JsValue,
}

impl ApiError {
    pub fn new(code: &'static str, cause: &dyn Display) -> Self {
        Self { code, message: cause.to_string(), ply: None, partial: JsValue::UNDEFINED }
    }

    pub fn at_ply(self, ply: usize) -> Self {
        Self { ply: Some(ply), ..self }
    }

    pub fn with_partial(self, partial: JsValue) -> Self {
        Self { partial, ..self }
    }
}

impl From<ApiError> for JsValue {
    fn from(error: ApiError) -> Self {
        to_js(&error)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("our types have no number too large for JavaScript")
}

/// A value of the wrong shape is refused with `code`.
pub fn from_js<T: DeserializeOwned>(value: JsValue, code: &'static str) -> Result<T, ApiError> {
    serde_wasm_bindgen::from_value(value).map_err(|cause| ApiError::new(code, &cause))
}

/// The API's `Position`.
#[derive(Deserialize, Serialize, Tsify)]
pub struct PositionArgs {
    #[tsify(optional)]
    pub fen: Option<String>,
    pub moves: Vec<String>,
    pub chess960: bool,
}

impl PositionArgs {
    pub fn variant(&self) -> Variant {
        Variant::chess960_if(self.chess960)
    }

    pub fn game(&self) -> Result<Game, ApiError> {
        let start = self.fen.as_ref().map(|fen| read_fen(fen, self.variant())).transpose()?;
        let mut game = Game::from(start.unwrap_or_default());
        for mv in read_line(game.position(), &self.moves)? {
            game.play(mv);
        }
        Ok(game)
    }
}

pub fn read_fen(fen: &str, variant: Variant) -> Result<Position, ApiError> {
    Position::from_fen(fen, variant).map_err(|cause| ApiError::new("bad-fen", &cause))
}

/// Pages often name a promotion with every move, as in `e2e4q`, so one that is not needed is dropped.
pub fn read_move(position: &Position, text: &str, ply: usize) -> Result<Move, ApiError> {
    let unpromoted = || {
        position
            .parse_uci(text.strip_suffix(['q', 'r', 'b', 'n']).filter(|rest| rest.len() == 4)?)
            .ok()
    };
    let read = position.parse_move(text).or_else(|cause| unpromoted().ok_or(cause));
    read.map_err(|cause| ApiError::new("bad-move", &cause).at_ply(ply))
}

/// Reads moves that are played one after another.
pub fn read_line(start: &Position, texts: &[String]) -> Result<Vec<Move>, ApiError> {
    let mut position = start.clone();
    let read = |(ply, text): (usize, &String)| {
        read_move(&position, text, ply).inspect(|&mv| position.play(mv))
    };
    (1..).zip(texts).map(read).collect()
}
