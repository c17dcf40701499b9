//! Games as JavaScript has them. Tags are passed as a list of pairs, so that a name such as
//! `__proto__` is harmless.

use crosier::Variant;
use crosier::pgn::{self, GameText, Record, Tags};
use crosier_web_common::{ApiError, ReadMove, export_line, from_js, import_line, read_fen, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// A file, as far as its games have been listed.
#[wasm_bindgen]
pub struct PgnFile {
    text: String,
    offset: usize,
    lines_before: usize,
}

#[derive(Serialize)]
struct Listed<'a> {
    tags: Vec<(String, String)>,
    text: &'a str,
    line: usize,
}

#[wasm_bindgen]
impl PgnFile {
    /// Takes UTF-8, because a string would be copied in one character at a time.
    #[wasm_bindgen(constructor)]
    pub fn new(text: Vec<u8>) -> Self {
        Self { text: String::from_utf8(text).unwrap_throw(), offset: 0, lines_before: 0 }
    }

    /// The next game's tags, text and line; undefined at the end.
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> JsValue {
        to_js(&pgn::games(&self.text[self.offset..]).next().map(|game| {
            let line = self.lines_before + 1;
            self.offset += game.text.len();
            self.lines_before += game.line_breaks();
            Listed { tags: game.tags.0, text: game.text, line }
        }))
    }
}

/// A game. Its moves are `ReadMove`s when it goes to JavaScript, and `GivenMove`s when it comes
/// back.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Game<GameMove> {
    tags: Vec<(String, String)>,
    start_fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chess960: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    moves: Vec<GameMove>,
}

/// Reads a game that `nextGame` listed.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str, line: usize) -> Result<JsValue, ApiError> {
    let listed = pgn::games(text).next().map(|game| game.tags).unwrap_or_default();
    let record = GameText { tags: listed, text, line }.read().map_err(|error| {
        let code = if error.fault.is_past_limit() { "too-large" } else { "bad-pgn" };
        let refused = ApiError::new(code, &error).at_ply(error.ply);
        refused.with_partial(to_js(&error.partial.map(|record| export_game(*record))))
    })?;
    Ok(to_js(&export_game(record)))
}

fn export_game(Record { tags, start, comment, moves }: Record) -> Game<ReadMove> {
    let start_fen = Some(start.to_string());
    let variant = tags.variant().unwrap_or_default();
    let chess960 = (variant == Variant::Chess960).then_some(true);
    Game { tags: tags.0, start_fen, chess960, comment, moves: export_line(start, moves, variant) }
}

/// Whether a game is Chess960. Its starting FEN is canonical, so any castling right in it is valid.
#[wasm_bindgen(js_name = isChess960Game)]
pub fn is_chess960_game(tags: JsValue, start_fen: &str) -> Result<bool, ApiError> {
    let is_named = Tags(from_js(tags, "bad-pgn")?).variant() == Ok(Variant::Chess960);
    Ok(is_named || read_fen(start_fen, Variant::Chess960)?.needs_chess960())
}

#[wasm_bindgen(js_name = knowsVariant)]
pub fn knows_variant(tags: JsValue) -> Result<bool, ApiError> {
    Ok(Tags(from_js(tags, "bad-pgn")?).variant().is_ok())
}

#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(game: JsValue, is_unlimited: bool) -> Result<String, ApiError> {
    let Game { tags, start_fen, chess960, comment, moves } = from_js(game, "bad-pgn")?;
    let mut tags = Tags(tags);
    if chess960 == Some(true) && tags.variant_from(None) == Ok(Variant::Standard) {
        tags.set("Variant", "Chess960");
    }
    // `startFen` has X-FEN's `KQkq`, so the FEN tag may be all that shows the variant.
    if let Ok(start) = tags.start() {
        tags.name_variant_of(&start);
    }
    let variant = tags.variant_from(start_fen.as_deref());
    let variant = variant.map_err(|fault| ApiError::new("bad-pgn", &fault).at_ply(0))?;
    let start = start_fen.map(|fen| read_fen(&fen, variant)).transpose()?.unwrap_or_default();
    let moves = import_line(start.clone(), moves)?;
    let record = Record { tags, start, comment, moves };
    match is_unlimited {
        true => Ok(record.to_string()),
        false => record.to_readable_string().map_err(|fault| ApiError::new("too-large", &fault)),
    }
}
