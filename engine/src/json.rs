//! Results in the shapes that JavaScript gets and `--json` writes. Scores here are from White's
//! side.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::chess::{Color, Game, Move, Position, Variant};
use crate::review::accuracy::Lead;
use crate::review::{self, Judgement, Kind, Merit, Param, Point, Reason};
use crate::search::{ScoredLine, UciScore, WdlChances};

/// Declares types with their serialisation and, for the wasm crates, their TypeScript.
macro_rules! shapes {
    ($($item:item)*) => {
        $(
            #[derive(Serialize)]
            #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
            #[serde(rename_all = "camelCase")]
            $item
        )*
    };
}

shapes! {
    #[derive(Clone, Copy, Deserialize)]
    pub enum Side {
        White,
        Black,
    }

    #[derive(Clone, Copy, Deserialize, PartialEq)]
    pub enum ScoreType {
        Cp,
        Mate,
    }

    #[derive(Clone, Copy, Deserialize)]
    pub struct Score {
        #[serde(rename = "type")]
        kind: ScoreType,
        value: i32,
        /// The winner, if the position is already mate. The value is then 0, which has no sign to
        /// show that.
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<Side>,
    }

    pub struct Chances {
        white: Decimal,
        draw: Decimal,
        black: Decimal,
    }

    pub struct Line {
        score: Score,
        wdl: Chances,
        pv: Vec<String>,
        pv_san: Vec<String>,
    }

    pub struct Motif {
        name: &'static str,
        squares: Vec<String>,
    }

    pub struct Arrow {
        from: String,
        to: String,
    }

    pub struct Explanation {
        reason: Reason,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | number>"))]
        params: Params,
        kind: Kind,
        line: Vec<String>,
        motifs: Vec<Motif>,
        #[serde(skip_serializing_if = "Option::is_none")]
        mate_in: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        material: Option<i32>,
        text: String,
        arrows: Vec<Arrow>,
    }

    pub struct ReviewedMove {
        uci: String,
        san: String,
        score: Score,
        best: Line,
        reply: Line,
        judgement: Judgement,
        win_percent: Decimal,
        accuracy: Decimal,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<Explanation>,
        #[serde(skip_serializing_if = "Option::is_none")]
        merit: Option<Merit>,
        #[serde(skip_serializing_if = "Option::is_none")]
        chance: Option<Decimal>,
    }

    pub struct Accuracy {
        #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
        white: Option<Decimal>,
        #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
        black: Option<Decimal>,
    }

    pub struct Review {
        accuracy: Accuracy,
        moves: Vec<ReviewedMove>,
        summary: String,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | number>[]"))]
        summary_params: Vec<Params>,
        key_moments: Vec<usize>,
    }

    /// A number that is written as JavaScript writes it, with no `.0` after a whole one.
    pub struct Decimal(#[serde(serialize_with = "write_decimal")] f64);
}

struct Params(Vec<(&'static str, Param)>);

/// They are written as a struct, which JavaScript gets as an object and not as a `Map`.
impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Params", self.0.len())?;
        self.0.iter().try_for_each(|(name, value)| object.serialize_field(name, value))?;
        object.end()
    }
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn write_decimal<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match number.fract() == 0.0 {
        true => serializer.serialize_i32(*number as i32),
        false => serializer.serialize_f64(*number),
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        if color == Color::White { Self::White } else { Self::Black }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        Self::ALL[side as usize]
    }
}

impl Score {
    /// Takes the score of the side to move.
    fn new(score: UciScore, turn: Color) -> Self {
        let (kind, value) = match if turn == Color::White { score } else { -score } {
            UciScore::Centipawns(centipawns) => (ScoreType::Cp, centipawns),
            UciScore::Mate(moves) => (ScoreType::Mate, moves),
        };
        Self { kind, value, winner: (score == UciScore::Mate(0)).then(|| (!turn).into()) }
    }

    pub fn for_white(self) -> UciScore {
        match self.kind {
            ScoreType::Cp => UciScore::Centipawns(self.value),
            ScoreType::Mate => UciScore::Mate(self.value),
        }
    }

    /// The mover's lead, before or after its move. If the position is already mate, the mover gave
    /// it.
    pub fn lead_of(self, mover: Color) -> Lead {
        match self.for_white() {
            UciScore::Mate(0) => Lead::MATE,
            score if mover == Color::White => score.into(),
            score => -Lead::from(score),
        }
    }
}

impl Line {
    pub fn new(line: &ScoredLine, root: &Position, variant: Variant) -> Self {
        let WdlChances { win, draw, loss } = line.wdl;
        let chances =
            if root.turn() == Color::White { [win, draw, loss] } else { [loss, draw, win] };
        let [white, draw, black] =
            chances.map(|thousandths| Decimal(f64::from(thousandths) / 1000.0));
        Self {
            score: Score::new(line.score, root.turn()),
            wdl: Chances { white, draw, black },
            pv: to_uci(&line.moves, variant),
            pv_san: root.line_to_san(&line.moves),
        }
    }
}

impl From<&review::Motif> for Motif {
    fn from(motif: &review::Motif) -> Self {
        Self {
            name: motif.theme.name(),
            squares: motif.squares.iter().map(ToString::to_string).collect(),
        }
    }
}

impl Explanation {
    fn new(explanation: &review::Explanation, variant: Variant) -> Self {
        let arrow = |&(from, to)| Arrow { from: format!("{from}"), to: format!("{to}") };
        Self {
            reason: explanation.reason,
            params: Params(explanation.params.clone()),
            kind: explanation.kind,
            line: to_uci(&explanation.line, variant),
            motifs: explanation.motifs.iter().map(Motif::from).collect(),
            mate_in: if let Point::Mate(moves) = explanation.point { Some(moves) } else { None },
            material: if let Point::Material(won) = explanation.point { Some(won) } else { None },
            text: explanation.text.clone(),
            arrows: explanation.arrows.iter().map(arrow).collect(),
        }
    }
}

impl ReviewedMove {
    pub fn new(judged: &review::ReviewedMove, before: &Position, variant: Variant) -> Self {
        let reply = Line::new(&judged.reply, &before.after(judged.played), variant);
        let own = judged.win_percent();
        Self {
            uci: judged.played.to_uci(variant),
            san: before.to_san(judged.played),
            score: reply.score,
            best: Line::new(&judged.best, before, variant),
            reply,
            judgement: judged.judgement,
            win_percent: Decimal(if before.turn() == Color::White { own } else { 100.0 - own }),
            accuracy: Decimal(judged.accuracy()),
            explanation: judged.explanation.as_ref().map(|given| Explanation::new(given, variant)),
            merit: judged.merit,
            // Four places keep it from the exponents that Rust and JavaScript write differently.
            chance: judged.chance.map(|chance| Decimal((chance * 1e4).ceil() / 1e4)),
        }
    }
}

impl From<review::Accuracy> for Accuracy {
    fn from(review::Accuracy { white, black }: review::Accuracy) -> Self {
        Self { white: white.map(Decimal), black: black.map(Decimal) }
    }
}

impl Review {
    pub fn new(review: &review::Review, game: &Game, variant: Variant) -> Self {
        let moves = review.moves.iter().zip(game.positions());
        let moves = moves.map(|(judged, before)| ReviewedMove::new(judged, &before, variant));
        Self {
            accuracy: review.accuracy.into(),
            moves: moves.collect(),
            summary: review.summary.clone(),
            summary_params: review.summary_params.iter().cloned().map(Params).collect(),
            key_moments: review.key_moments.clone(),
        }
    }
}

fn to_uci(moves: &[Move], variant: Variant) -> Vec<String> {
    moves.iter().map(|mv| mv.to_uci(variant)).collect()
}
