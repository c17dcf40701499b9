//! Why a move is an error. All that is said is read off the two lines that the search found: the
//! best one, and the answer to the move that was played.

mod material;
mod relevance;
mod words;

use self::material::Gain;
use crate::chess::{Game, Move, Outcome, Square};
use crate::review::motifs::{self, Motif, Step};
use crate::search::UciScore;

/// A longer mate teaches less than the loss of a piece that comes before it.
const SHORT_MATE: usize = 5;
const A_PIECE: i32 = 3;

/// A search's result. Its score is from the side of the player who erred.
pub struct Finding {
    pub score: UciScore,
    pub moves: Vec<Move>,
}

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

/// What a line achieves for the side that begins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Point {
    /// In so many of its moves.
    Mate(usize),
    /// In pawns.
    Material(i32),
    /// Nothing that can be counted: only the score says that it is better.
    Score,
}

/// Why a move is an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether the move allowed the line, or missed it.
    pub kind: Kind,
    /// The line, only as long as it takes to make its point.
    pub line: Vec<Move>,
    /// What the line achieves.
    pub point: Point,
    /// The line's motifs that bring that about.
    pub motifs: Vec<Motif>,
    /// One sentence, whose only full stop ends it.
    pub text: String,
    /// From and to, for the position where the line begins.
    pub arrows: Vec<(Square, Square)>,
}

/// An error, and the two ways in which the game could go on.
struct ReviewedError {
    lead_in: Option<Step>,
    /// The move itself, and then the answer to it.
    played: Vec<Step>,
    best: Vec<Step>,
    had: UciScore,
    has: UciScore,
    /// If the move ends the game.
    outcome: Option<Outcome>,
}

/// The part of a line that makes its point.
struct Lesson<'a> {
    kind: Kind,
    line: &'a [Step],
    point: Point,
}

/// Explains why `played` is worse than `best` in the game's position. A `best` with no moves is the
/// claim of a draw.
pub fn explain(game: &Game, played: Move, best: &Finding, answer: &Finding) -> Explanation {
    let mut game_after = game.clone();
    game_after.play(played);
    let error = ReviewedError {
        lead_in: Step::last_of(game),
        played: Step::line(game.position(), &[&[played], &answer.moves[..]].concat()),
        best: Step::line(game.position(), &best.moves),
        had: best.score,
        has: answer.score,
        outcome: game_after.outcome(),
    };
    let lesson = error.lesson();
    let lead_in = match lesson.kind {
        Kind::Allowed => error.played.first(),
        Kind::Missed => error.lead_in.as_ref(),
    };
    let mut motifs = motifs::motifs(lead_in, lesson.line);
    motifs.retain(|motif| relevance::bears_on(motif, &lesson));
    let motifs = motifs::distinct(motifs);
    Explanation {
        kind: lesson.kind,
        line: lesson.line.iter().map(|step| step.mv).collect(),
        point: lesson.point,
        text: words::sentence(&error, &lesson, &motifs),
        arrows: relevance::arrows(lesson.line, &motifs),
        motifs,
    }
}

impl ReviewedError {
    fn lesson(&self) -> Lesson<'_> {
        let mate = self.allowed_mate().or_else(|| self.missed_mate());
        match (mate, self.material()) {
            (Some(mate), Some((size, material)))
                if mate.line.len() > 2 * SHORT_MATE && size >= A_PIECE =>
            {
                material
            }
            (Some(lesson), _) | (None, Some((_, lesson))) => lesson,
            (None, None) => {
                let line = &self.best[..self.best.len().min(1)];
                Lesson { kind: Kind::Missed, line, point: Point::Score }
            }
        }
    }

    fn allowed_mate(&self) -> Option<Lesson<'_>> {
        let UciScore::Mate(moves @ ..0) = self.has else { return None };
        mate(Kind::Allowed, &self.played[1..], -moves)
    }

    fn missed_mate(&self) -> Option<Lesson<'_>> {
        let UciScore::Mate(moves @ 1..) = self.had else { return None };
        mate(Kind::Missed, &self.best, moves)
    }

    /// The larger of what was lost and what was not won, with its size. Material that changes hands
    /// in both lines is not the move's doing.
    fn material(&self) -> Option<(i32, Lesson<'_>)> {
        if self.best.is_empty() {
            return None;
        }
        let (played, best) = (&self.played[0], &self.best[0]);
        let taken_anyway =
            if played.to() == best.to() { played.gain().min(best.gain()) } else { 0 };
        let lost = |line: &[Step]| Gain::of(&line[1..], line[0].gain() - taken_anyway);
        let won = |line: &[Step]| Gain::of(line, taken_anyway);
        let (penalty, prize) = (lost(&self.played), won(&self.best));
        let allowed = penalty.net - lost(&self.best).net;
        let missed = prize.net - won(&self.played).net;
        let (size, kind, line) = match allowed >= missed {
            true => (allowed, Kind::Allowed, &self.played[1..=penalty.plies]),
            false => (missed, Kind::Missed, &self.best[..prize.plies]),
        };
        let point = Point::Material(material::balance(line));
        (size > 0).then_some((size, Lesson { kind, line, point }))
    }
}

/// A search that was cut short may know of a mate, and not have the whole line to it.
fn mate(kind: Kind, line: &[Step], moves: i32) -> Option<Lesson<'_>> {
    let is_shown = line.len() + 1 == 2 * moves as usize && line.last()?.after.is_checkmate();
    is_shown.then_some(Lesson { kind, line, point: Point::Mate(moves as usize) })
}
