//! The parts of a review that need no search, for reviews that have been stored.

use crosier::internal::review::accuracy::Swing;
use crosier::internal::review::annotation::{self, Annotation, Own, better_line};
use crosier::json::{self, Score, Side};
use crosier::pgn::Record;
use crosier::review::{Accuracy, Judgement, Kind};
use crosier::{Color, Move, Position};
use crosier_web_common::{ApiError, GivenGame, ReadMove, export_line, from_js, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// What is stored of a reviewed move.
#[derive(Deserialize)]
struct JudgedMove {
    san: String,
    score: Score,
    best: BestLine,
    judgement: Judgement,
    explanation: Option<Explanation>,
    own: Option<StoredOwn>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct BestLine {
    score: Score,
    pv_san: Vec<String>,
}

#[derive(Deserialize)]
struct Explanation {
    kind: Kind,
    line: Vec<String>,
    text: String,
}

/// An `Own` as it is stored, with every field optional to save space.
#[derive(Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct StoredOwn {
    #[serde(skip_serializing_if = "Option::is_none")]
    has_score: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    has_mark: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    has_reason: Option<bool>,
}

/// What is worth storing of a move's review, once it has been written.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    own: Option<StoredOwn>,
    best_plies: usize,
}

#[wasm_bindgen]
pub fn judge(before: JsValue, after: JsValue, mover: JsValue) -> Result<JsValue, ApiError> {
    let swing = swing(read(before)?, read(after)?, read::<Side>(mover)?.into());
    Ok(to_js(&swing.judgement()))
}

#[wasm_bindgen(js_name = winPercent)]
pub fn win_percent(score: JsValue, mover: JsValue) -> Result<f64, ApiError> {
    Ok(read::<Score>(score)?.lead_of(read::<Side>(mover)?.into()).win_percent())
}

#[wasm_bindgen]
pub fn accuracy(moves: JsValue, first: JsValue) -> Result<JsValue, ApiError> {
    let first = Color::from(read::<Side>(first)?);
    let of_move = |(judged, mover): (&JudgedMove, Color)| Swing {
        is_best: judged.judgement == Judgement::Best,
        ..swing(judged.best.score, judged.score, mover)
    };
    let moves: Vec<JudgedMove> = read(moves)?;
    let swings: Vec<_> =
        moves.iter().zip([first, !first].into_iter().cycle()).map(of_move).collect();
    Ok(to_js(&json::Accuracy::from(Accuracy::of(&swings, first))))
}

/// Returns the game's moves, and a `Written` for each reviewed move from `first` on that the game has.
#[wasm_bindgen(js_name = writeReview)]
pub fn write_review(
    game: JsValue,
    moves: JsValue,
    first: usize,
    replace_scores: bool,
) -> Result<JsValue, ApiError> {
    let moves: Vec<JudgedMove> = read(moves)?;
    let (game, written) = change(game, &moves, |record, annotations| {
        let owns = annotation::write(record, annotations, first, replace_scores);
        owns.into_iter().zip(annotations.iter().skip(first)).map(Written::from).collect::<Vec<_>>()
    })?;
    Ok(to_js(&(game, written)))
}

/// Returns the game's moves.
#[wasm_bindgen(js_name = eraseReview)]
pub fn erase_review(game: JsValue, moves: JsValue, first: usize) -> Result<JsValue, ApiError> {
    let moves: Vec<JudgedMove> = read(moves)?;
    let owns: Vec<_> =
        moves.iter().map(|judged| judged.own.as_ref().map(Own::from).unwrap_or_default()).collect();
    let (game, ()) = change(game, &moves, |record, annotations| {
        annotation::erase(record, annotations, &owns, first);
    })?;
    Ok(to_js(&game))
}

fn change<T>(
    game: JsValue,
    moves: &[JudgedMove],
    act: impl FnOnce(&mut Record, &[Annotation]) -> T,
) -> Result<(Vec<ReadMove>, T), ApiError> {
    let game: GivenGame = from_js(game, "bad-pgn")?;
    let variant = game.variant();
    let mut record = game.into_record()?;
    let mut position = record.start.clone();
    let annotations: Vec<_> =
        moves.iter().map_while(|judged| judged.annotation(&mut position)).collect();
    let result = act(&mut record, &annotations);
    Ok((export_line(record.start, record.moves, variant), result))
}

impl JudgedMove {
    /// The move's annotation. This also plays the move on `position`.
    fn annotation(&self, position: &mut Position) -> Option<Annotation> {
        let mut line = position.clone();
        let best: Vec<_> = self.best.pv_san.iter().map_while(|san| play(&mut line, san)).collect();
        let missed =
            self.explanation.as_ref().filter(|explanation| explanation.kind == Kind::Missed);
        Some(Annotation {
            played: play(position, &self.san)?,
            score: self.score.for_white(),
            judgement: self.judgement,
            sentence: self.explanation.as_ref().map(|explanation| explanation.text.clone()),
            better: better_line(&best, missed.map_or(0, |explanation| explanation.line.len())),
        })
    }
}

impl From<&StoredOwn> for Own {
    fn from(stored: &StoredOwn) -> Self {
        Self {
            has_score: stored.has_score == Some(true),
            has_mark: stored.has_mark == Some(true),
            has_reason: stored.has_reason == Some(true),
            plies: stored.plies.unwrap_or(0),
        }
    }
}

impl From<(Own, &Annotation)> for Written {
    /// Only errors show their better line, and the other moves' lines would double what is stored.
    fn from((own, annotation): (Own, &Annotation)) -> Self {
        let is_error = annotation.judgement.is_error();
        let stored = StoredOwn {
            has_score: own.has_score.then_some(true),
            has_mark: is_error.then_some(own.has_mark),
            plies: is_error.then_some(own.plies),
            has_reason: (is_error && own.has_reason).then_some(true),
        };
        Self {
            own: Some(stored).filter(|stored| *stored != StoredOwn::default()),
            best_plies: if is_error { annotation.better.len() } else { 1 },
        }
    }
}

fn play(position: &mut Position, san: &str) -> Option<Move> {
    position.parse_san(san).ok().inspect(|&mv| position.play(mv))
}

fn swing(before: Score, after: Score, mover: Color) -> Swing {
    Swing { before: before.lead_of(mover), after: after.lead_of(mover), is_best: false }
}

fn read<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, ApiError> {
    from_js(value, "bad-option")
}
