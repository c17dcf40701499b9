//! A possible cause of an error, before it is put into words.

use super::branch::Branch;
use super::{Explanation, Kind, Point, Wording, relevance};
use crate::chess::{Position, Square};
use crate::review::motifs::Motif;
use crate::review::sentence::{self, Param, Params};

pub struct Cause<'a> {
    pub branch: Branch<'a>,
    pub wording: Wording,
    pub params: Params,
    /// How many plies of the branch's line show it.
    pub plies: usize,
    pub point: Point,
    pub motifs: Vec<Motif>,
    /// The greatest loss of Win% that it accounts for.
    pub reach: f64,
}

impl<'a> Cause<'a> {
    pub fn new(branch: Branch<'a>, wording: Wording) -> Self {
        let better = branch.other.first().filter(|_| branch.kind == Kind::Allowed);
        let params = Params::default()
            .with("move", branch.played())
            .with("kind", branch.kind)
            .with("side", branch.winner)
            .with("opponent", branch.loser())
            .with_some("line", branch.line.first())
            .with_some("better", better);
        let (plies, motifs) = (branch.line.len().min(1), Vec::new());
        Self { branch, wording, params, plies, point: Point::Score, motifs, reach: f64::INFINITY }
    }

    pub fn with(self, name: &'static str, value: impl Into<Param>) -> Self {
        Self { params: self.params.with(name, value), ..self }
    }

    pub fn with_some(self, name: &'static str, value: Option<impl Into<Param>>) -> Self {
        Self { params: self.params.with_some(name, value), ..self }
    }

    pub fn with_all(self, params: Params) -> Self {
        Self { params: self.params.with_all(params), ..self }
    }

    /// Names the piece on a square.
    pub fn about(self, position: &Position, square: Square) -> Self {
        self.with_all(Params::piece(position, square))
    }

    pub fn showing(self, plies: usize) -> Self {
        Self { plies: plies.min(self.branch.line.len()), ..self }
    }

    pub fn up_to(self, reach: f64) -> Self {
        Self { reach, ..self }
    }
}

impl From<Cause<'_>> for Explanation {
    fn from(Cause { branch, wording, params, plies, point, motifs, .. }: Cause) -> Self {
        let line = &branch.line[..plies];
        let (text, params) = sentence::write(&wording.key(), wording.english(), &params);
        Self {
            reason: wording.reason(),
            params,
            kind: branch.kind,
            line: line.iter().map(|step| step.mv).collect(),
            point,
            text,
            arrows: relevance::arrows(line, &motifs),
            motifs,
        }
    }
}
