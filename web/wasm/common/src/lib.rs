//! What the two wasm files share: positions and errors as JavaScript has them.

mod moves;

use std::fmt::Display;

use crosier::internal::tactics::Motif;
use crosier::{Color, Game, Move, Position, Variant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

pub use self::moves::{NamedMove, Word};

/// Becomes a `CrosierError`.
#[derive(Serialize)]
pub struct Refusal {
    code: &'static str,
    message: String,
    ply: Option<usize>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    partial: JsValue,
}

impl Refusal {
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

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        to_js(&refusal)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("our types have no number too large for JavaScript")
}

/// A value of the wrong shape is refused with `code`.
pub fn from_js<T: DeserializeOwned>(value: JsValue, code: &'static str) -> Result<T, Refusal> {
    serde_wasm_bindgen::from_value(value).map_err(|cause| Refusal::new(code, &cause))
}

/// The API's `Position`.
#[derive(Deserialize, Serialize)]
pub struct Setting {
    pub fen: Option<String>,
    pub moves: Vec<String>,
    pub chess960: bool,
}

impl Setting {
    pub fn variant(&self) -> Variant {
        Variant::chess960_if(self.chess960)
    }

    pub fn game(&self) -> Result<Game, Refusal> {
        let start = self.fen.as_ref().map(|fen| read_fen(fen, self.variant())).transpose()?;
        let mut game = Game::from(start.unwrap_or_default());
        for mv in read_line(game.position(), &self.moves)? {
            game.play(mv);
        }
        Ok(game)
    }
}

pub fn read_fen(fen: &str, variant: Variant) -> Result<Position, Refusal> {
    Position::from_fen(fen, variant).map_err(|cause| Refusal::new("bad-fen", &cause))
}

/// Pages often name a promotion with every move, as in `e2e4q`, so one that is not needed is dropped.
pub fn read_move(position: &Position, text: &str, ply: usize) -> Result<Move, Refusal> {
    let unpromoted = || {
        position
            .parse_uci(text.strip_suffix(['q', 'r', 'b', 'n']).filter(|rest| rest.len() == 4)?)
            .ok()
    };
    let read = position.parse_move(text).or_else(|cause| unpromoted().ok_or(cause));
    read.map_err(|cause| Refusal::new("bad-move", &cause).at_ply(ply))
}

pub fn color_name(color: Color) -> &'static str {
    if color == Color::White { "white" } else { "black" }
}

/// Reads moves that are played one after another.
pub fn read_line(start: &Position, texts: &[String]) -> Result<Vec<Move>, Refusal> {
    let mut position = start.clone();
    let read = |(ply, text): (usize, &String)| {
        read_move(&position, text, ply).inspect(|&mv| position.play(mv))
    };
    (1..).zip(texts).map(read).collect()
}

/// The API's `Motif`.
#[derive(Serialize)]
pub struct NamedMotif {
    name: &'static str,
    squares: Vec<String>,
}

impl From<&Motif> for NamedMotif {
    fn from(motif: &Motif) -> Self {
        let squares = motif.squares.iter().map(ToString::to_string).collect();
        Self { name: motif.theme.name(), squares }
    }
}

#[derive(Serialize)]
pub struct Status {
    turn: &'static str,
    check: bool,
    outcome: Option<Ending>,
}

#[derive(Serialize)]
struct Ending {
    result: &'static str,
    reason: &'static str,
}

impl From<&Game> for Status {
    fn from(game: &Game) -> Self {
        Self {
            turn: color_name(game.position().turn()),
            check: game.position().in_check(),
            outcome: game
                .outcome()
                .map(|end| Ending { result: end.result(), reason: end.reason() }),
        }
    }
}
