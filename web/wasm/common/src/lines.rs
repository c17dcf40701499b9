//! A game's moves, with their comments and variations, as JavaScript has them.

use std::time::Duration;

use crosier::pgn::{Fault, MAX_NESTING, Ply, Record, Tags, is_pass};
use crosier::{Position, Variant};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{ApiError, NamedMove, Word, from_js, read_fen, read_move, to_js};

/// The part of the API's `Game` that a review is written into.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GivenGame {
    start_fen: String,
    chess960: Option<bool>,
    moves: Vec<GivenMove>,
}

impl GivenGame {
    pub fn variant(&self) -> Variant {
        Variant::chess960_if(self.chess960 == Some(true))
    }

    pub fn into_record(self) -> Result<Record, ApiError> {
        let start = read_fen(&self.start_fen, self.variant())?;
        let moves = import_line(start.clone(), self.moves)?;
        Ok(Record { tags: Tags::default(), start, comment: None, moves })
    }
}

/// A move as JavaScript gets it. It repeats the fields of `NamedMove`, because serde would flatten
/// that into a `Map`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadMove {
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
pub struct GivenMove {
    uci: Option<String>,
    san: Option<String>,
    comment_before: Option<String>,
    comment: Option<String>,
    nags: Option<Vec<u8>>,
    clock_ms: Option<f64>,
    /// Variations are converted one level at a time, so that nesting past the limit cannot overflow
    /// the stack.
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    variations: JsValue,
}

pub fn export_line(mut position: Position, line: Vec<Ply>, variant: Variant) -> Vec<ReadMove> {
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

pub fn import_line(start: Position, line: Vec<GivenMove>) -> Result<Vec<Ply>, ApiError> {
    import_nested(start, line, 1, 0)
}

fn import_nested(
    mut position: Position,
    line: Vec<GivenMove>,
    first_ply: usize,
    nesting: usize,
) -> Result<Vec<Ply>, ApiError> {
    if nesting > MAX_NESTING {
        return Err(ApiError::new("too-large", &Fault::TooDeep));
    }
    let import = |(number, given): (usize, GivenMove)| {
        let text = given.uci.or(given.san).unwrap_or_default();
        let is_pass = is_pass(&text) && !position.in_check();
        let variations: Option<Vec<_>> = from_js(given.variations, "bad-pgn")?;
        let import_variation = |line| import_nested(position.clone(), line, number, nesting + 1);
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
