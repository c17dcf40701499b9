//! The explanation of an error, as JavaScript has it.

use crosier::internal::explanation::{self, Finding, Kind, Point};
use crosier::internal::search::Verdict;
use crosier::{Color, Position};
use crosier_web_common::{NamedMotif, Refusal, Setting, from_js, read_line, read_move, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

#[derive(Deserialize)]
struct Question {
    position: Setting,
    played: String,
    best: Line,
    answer: Line,
}

#[derive(Deserialize)]
struct Line {
    score: Score,
    pv: Vec<String>,
}

/// From White's side.
#[derive(Deserialize)]
struct Score {
    r#type: String,
    value: i32,
}

/// The API's `Explanation`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Explanation {
    kind: &'static str,
    line: Vec<String>,
    motifs: Vec<NamedMotif>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate_in: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    material: Option<i32>,
    text: String,
    arrows: Vec<Arrow>,
}

#[derive(Serialize)]
struct Arrow {
    from: String,
    to: String,
}

pub fn explain(question: JsValue) -> Result<JsValue, Refusal> {
    let Question { position: setting, played, best, answer } = from_js(question, "bad-option")?;
    let game = setting.game()?;
    let (before, mover) = (game.position(), game.position().turn());
    let played = read_move(before, &played, game.moves().len() + 1)?;
    let (best, answer) = (best.read(before, mover)?, answer.read(&before.after(played), mover)?);
    let found = explanation::explain(&game, played, &best, &answer);
    let arrow = |&(from, to)| Arrow { from: format!("{from}"), to: format!("{to}") };
    Ok(to_js(&Explanation {
        kind: if found.kind == Kind::Allowed { "allowed" } else { "missed" },
        line: found.line.iter().map(|mv| mv.to_uci(setting.variant())).collect(),
        motifs: found.motifs.iter().map(NamedMotif::from).collect(),
        mate_in: if let Point::Mate(moves) = found.point { Some(moves) } else { None },
        material: if let Point::Material(won) = found.point { Some(won) } else { None },
        arrows: found.arrows.iter().map(arrow).collect(),
        text: found.text,
    }))
}

impl Line {
    fn read(&self, start: &Position, side: Color) -> Result<Finding, Refusal> {
        let value = if side == Color::White { self.score.value } else { -self.score.value };
        let is_mate = self.score.r#type == "mate";
        let score = if is_mate { Verdict::Mate(value) } else { Verdict::Centipawns(value) };
        Ok(Finding { score, moves: read_line(start, &self.pv)? })
    }
}
