//! Why a move is an error.
//!
//! An error has two branches: what it allowed, and what it missed. `inquiry.rs` tests them with
//! further searches. Each possible cause is a small function of a branch, and the first cause that
//! accounts for the loss is put into words.

mod branch;
mod captures;
mod cause;
mod draws;
mod inquiry;
mod material;
mod positional;
mod relevance;
mod spoils;
mod tactics;
mod threats;
mod wordings;

pub use self::branch::{Finding, ReviewedError};
use self::cause::Cause;
pub use self::inquiry::Evidence;
pub(super) use self::inquiry::inquire;
pub(super) use self::material::best_capture;
pub use self::wordings::Reason;
use self::wordings::Wording;
use crate::chess::{Move, Square};
use crate::review::Param;
use crate::review::motifs::Motif;

/// The value of a knight or a bishop, in pawns.
const A_PIECE: i32 = 3;
/// A drop of more centipawns than this has a graver cause than one pawn.
const MOST_FOR_A_PAWN: f64 = 280.0;

/// Whose line an explanation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "json",
    derive(serde::Deserialize, serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Kind {
    /// The line is the opponent's, and follows the move.
    Allowed,
    /// The line is the mover's, and replaces the move.
    Missed,
}

/// What a line achieves by force for the side that begins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Point {
    /// The line mates in this many moves.
    Mate(usize),
    /// The line wins this much material, counted in pawns.
    Material(i32),
    /// The line wins nothing that can be counted.
    Score,
}

/// Why a move is an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The cause of the error.
    pub reason: Reason,
    /// All that `text` says, by name and in no language. The first is the key of its `wording`.
    pub params: Vec<(&'static str, Param)>,
    /// Whether the move allowed the line, or missed it.
    pub kind: Kind,
    /// The line, cut off once it has made its point.
    pub line: Vec<Move>,
    /// What the line achieves.
    pub point: Point,
    /// The tactics by which the line achieves it.
    pub motifs: Vec<Motif>,
    /// The explanation as one English sentence, whose only full stop ends it.
    pub text: String,
    /// Arrows to draw, each from one square to another, in the position where the line begins.
    pub arrows: Vec<(Square, Square)>,
}

impl ReviewedError {
    /// Explains the error by its lines, and by the evidence that it has.
    pub fn explain(&self) -> Explanation {
        let cause = self.plain_cause().or_else(|| positional::cause(self));
        let cause = cause.or_else(|| tactics::cause(self));
        cause.unwrap_or_else(|| self.decline()).into()
    }

    /// A draw, a mate or a loss of material that accounts for the whole error.
    fn plain_cause(&self) -> Option<Cause<'_>> {
        if let Some(draw) = draws::at_once(self) {
            return Some(draw);
        }
        let piece_falls = || self.branches().any(|branch| captures::fallen_piece(branch).is_some());
        let (before, after) = self.leads();
        let is_more_than_a_pawn = || before.0 - after.0 > MOST_FOR_A_PAWN || piece_falls();
        let tactic = tactics::cause(self).filter(|cause| {
            cause.reach >= self.loss()
                && !(cause.point == Point::Material(1) && is_more_than_a_pawn())
        });
        // To give away a piece is worse than to miss a draw.
        let is_plainer = tactic.as_ref().is_some_and(|cause| {
            cause.branch.kind == Kind::Allowed && matches!(cause.point, Point::Material(A_PIECE..))
        });
        let draw =
            draws::forced(self).filter(|draw| draw.branch.kind == Kind::Allowed || !is_plainer);
        draw.or(tactic)
    }

    /// Where no cause is found, the sentence gives the change in the score, and the plan of the
    /// side that gains by it.
    fn decline(&self) -> Cause<'_> {
        let branch = self.branches().next().expect("the best line has a move");
        let (before, after) = self.standings();
        let wording = if before == after { Wording::GivesGround } else { Wording::Declines };
        let plan = branch.line.get(2).filter(|next| next.gain() == 0);
        let cause = branch.cause(wording).with("before", before).with("after", after);
        match branch.kind {
            Kind::Allowed => cause.with("answer", branch.key()).with_some("next", plan),
            Kind::Missed => cause.with("better", branch.key()).with_some("plan", plan),
        }
        .showing(if plan.is_some() { 3 } else { 1 })
    }
}
