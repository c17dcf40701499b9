//! Games as JavaScript has them. Tags travel as a list of pairs, which keeps any name harmless.

use std::time::Duration;

use crosier::pgn::{self, Fault, GameText, MAX_NESTING, Ply, Record, Tags, is_pass};
use crosier::{Position, Variant};
use crosier_web_common::{NamedMove, Refusal, Word, from_js, read_fen, read_move, to_js};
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

/// A game that is read has `ReadMove`s, and one to be written `GivenMove`s.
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

/// It repeats the fields of `NamedMove`, because serde would flatten that into a `Map`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReadMove {
    uci: String,
    san: String,
    fen: String,
    from: Word,
    to: Word,
    piece: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment_before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    nags: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<f64>,
    #[serde(with = "serde_wasm_bindgen::preserve", skip_serializing_if = "JsValue::is_undefined")]
    variations: JsValue,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GivenMove {
    uci: Option<String>,
    san: Option<String>,
    comment_before: Option<String>,
    comment: Option<String>,
    nags: Option<Vec<u8>>,
    clock_ms: Option<f64>,
    /// Converted a level at a time, so that nesting past the limit never reaches the stack.
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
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

fn export_game(Record { tags, start, comment, moves }: Record) -> Game<ReadMove> {
    let start_fen = Some(start.to_string());
    let variant = tags.variant().unwrap_or_default();
    let chess960 = (variant == Variant::Chess960).then_some(true);
    Game { tags: tags.0, start_fen, chess960, comment, moves: export_line(start, moves, variant) }
}

fn export_line(mut position: Position, line: Vec<Ply>, variant: Variant) -> Vec<ReadMove> {
    let export = |ply: Ply| {
        let before = position.clone();
        ply.play(&mut position);
        let NamedMove { uci, san, fen, from, to, piece, captured, promotion } = match ply.played {
            Some(mv) => NamedMove::new(&before, mv, variant),
            None => NamedMove::pass(&before),
        };
        let export_variation = |line| export_line(before.clone(), line, variant);
        let variations: Vec<_> = ply.variations.into_iter().map(export_variation).collect();
        ReadMove {
            uci,
            san,
            fen,
            from,
            to,
            piece,
            captured,
            promotion,
            comment_before: ply.comment_before,
            comment: ply.comment,
            nags: ply.nags,
            clock_ms: ply.clock.map(|time| time.as_millis() as f64),
            variations: to_js(&Some(variations).filter(|lines| !lines.is_empty())),
        }
    };
    line.into_iter().map(export).collect()
}

/// A game's start is canonical, so any right to castle that it names is real.
#[wasm_bindgen(js_name = isChess960Game)]
pub fn is_chess960_game(tags: JsValue, start_fen: &str) -> Result<bool, Refusal> {
    let is_named = Tags(from_js(tags, "bad-pgn")?).variant() == Ok(Variant::Chess960);
    Ok(is_named || read_fen(start_fen, Variant::Chess960)?.needs_chess960())
}

#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(game: JsValue, is_unlimited: bool) -> Result<String, Refusal> {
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
    let variant = variant.map_err(|fault| Refusal::new("bad-pgn", &fault).at_ply(0))?;
    let start = start_fen.map(|fen| read_fen(&fen, variant)).transpose()?.unwrap_or_default();
    let moves = import_line(start.clone(), moves, 1, 0)?;
    let record = Record { tags, start, comment, moves };
    match is_unlimited {
        true => Ok(record.to_string()),
        false => record.to_readable_string().map_err(|fault| Refusal::new("too-large", &fault)),
    }
}

fn import_line(
    mut position: Position,
    line: Vec<GivenMove>,
    first_ply: usize,
    nesting: usize,
) -> Result<Vec<Ply>, Refusal> {
    if nesting > MAX_NESTING {
        return Err(Refusal::new("too-large", &Fault::TooDeep));
    }
    let import = |(number, given): (usize, GivenMove)| {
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
