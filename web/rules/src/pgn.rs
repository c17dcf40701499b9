//! Games as JavaScript has them. Tags travel as a list of pairs, which keeps any name harmless.

use std::time::Duration;

use crosier::pgn::{self, Fault, GameText, MAX_NESTING, Ply, Record, Tags, is_pass};
use crosier::{Position, Variant};
use crosier_web_common::{Refusal, from_js, read_fen, read_move, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

const PASS: &str = "0000";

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

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    tags: Vec<(String, String)>,
    start_fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    moves: Vec<GameMove>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct GameMove {
    uci: Option<String>,
    san: Option<String>,
    #[serde(skip_deserializing)]
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment_before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nags: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<f64>,
    /// Converted a level at a time, so that nesting past the limit never reaches the stack.
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    #[serde(skip_serializing_if = "JsValue::is_undefined")]
    variations: JsValue,
}

/// Reads a game that `nextGame` listed.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str, line: usize) -> Result<JsValue, Refusal> {
    let listed = pgn::games(text).next().map(|game| game.tags).unwrap_or_default();
    let record = GameText { tags: listed, text, line }.read().map_err(|error| {
        let code = if error.fault.is_past_limit() { "too-large" } else { "bad-pgn" };
        let refusal = Refusal::new(code, &error).at_ply(error.ply);
        refusal.with_partial(to_js(&error.partial.map(|record| export_game(*record))))
    })?;
    Ok(to_js(&export_game(record)))
}

fn export_game(Record { tags, start, comment, moves }: Record) -> Game {
    let start_fen = Some(start.to_string());
    let moves = export_line(start, moves, tags.variant().unwrap_or_default());
    Game { tags: tags.0, start_fen, comment, moves }
}

fn export_line(mut position: Position, line: Vec<Ply>, variant: Variant) -> Vec<GameMove> {
    let export = |ply: Ply| {
        let before = position.clone();
        ply.play(&mut position);
        let san = Some(ply.san(&before));
        let export_variation = |line| export_line(before.clone(), line, variant);
        let variations: Vec<_> = ply.variations.into_iter().map(export_variation).collect();
        GameMove {
            uci: Some(ply.played.map_or_else(|| PASS.to_owned(), |legal| legal.to_uci(variant))),
            san,
            fen: position.to_string(),
            comment_before: ply.comment_before,
            comment: ply.comment,
            nags: Some(ply.nags).filter(|nags| !nags.is_empty()),
            clock_ms: ply.clock.map(|time| time.as_millis() as f64),
            variations: to_js(&Some(variations).filter(|lines| !lines.is_empty())),
        }
    };
    line.into_iter().map(export).collect()
}

#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(game: JsValue) -> Result<String, Refusal> {
    let Game { tags, start_fen, comment, moves } = from_js(game, "bad-pgn")?;
    let mut tags = Tags(tags);
    // `startFen` has X-FEN's `KQkq`, so the FEN tag may be all that shows the variant.
    if let Ok(start) = tags.start() {
        tags.name_variant_of(&start);
    }
    let variant = tags.variant_from(start_fen.as_deref());
    let variant = variant.map_err(|fault| Refusal::new("bad-pgn", &fault).at_ply(0))?;
    let start = start_fen.map(|fen| read_fen(&fen, variant)).transpose()?.unwrap_or_default();
    let moves = import_line(start.clone(), moves, 1, 0)?;
    Ok(Record { tags, start, comment, moves }.to_string())
}

fn import_line(
    mut position: Position,
    line: Vec<GameMove>,
    first_ply: usize,
    nesting: usize,
) -> Result<Vec<Ply>, Refusal> {
    if nesting > MAX_NESTING {
        return Err(Refusal::new("too-large", &Fault::TooDeep));
    }
    let import = |(number, given): (usize, GameMove)| {
        let text = given.uci.or(given.san).unwrap_or_default();
        let is_pass = is_pass(&text) && !position.in_check();
        let variations: Option<Vec<_>> = from_js(given.variations, "bad-pgn")?;
        let import_variation = |line| import_line(position.clone(), line, number, nesting + 1);
        let ply = Ply {
            played: (!is_pass).then(|| read_move(&position, &text, number)).transpose()?,
            comment_before: given.comment_before,
            comment: given.comment,
            nags: given.nags.unwrap_or_default(),
            clock: given.clock_ms.map(|time| Duration::from_millis(time.round() as u64)),
            variations: variations
                .into_iter()
                .flatten()
                .map(import_variation)
                .collect::<Result<_, _>>()?,
        };
        ply.play(&mut position);
        Ok(ply)
    };
    (first_ply..).zip(line).map(import).collect()
}
