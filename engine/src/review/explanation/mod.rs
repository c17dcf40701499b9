//! Why a move is an error. All that is said is read off the two lines that the search found: the
//! best one, and the answer to the move that was played.

mod material;
mod relevance;
mod words;

use self::material::Gain;
use crate::chess::{Game, Move, Outcome, Square};
use crate::review::motifs::{self, Motif, Step};
use crate::search::UciScore;

/// A mate in more moves than this is not shown if the line also loses a piece, which is easier to
/// understand.
const SHORT_MATE: usize = 5;
const A_PIECE: i32 = 3;

/// A line that the search found, with its score for the player who made the error.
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
    /// The line mates in this many moves.
    Mate(usize),
    /// The line wins this much material, counted in pawns.
    Material(i32),
    /// The line wins nothing that can be counted, and only its score shows that it is better.
    Score,
}

/// Why a move is an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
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

/// An error, with the line that follows it and the best line in its place.
struct ReviewedError {
    lead_in: Option<Step>,
    /// The move itself, and then the opponent's best line.
    played: Vec<Step>,
    best: Vec<Step>,
    best_score: UciScore,
    played_score: UciScore,
    /// How the game ends, if the move ends it.
    outcome: Option<Outcome>,
}

/// The line that an explanation shows, cut off once it has made its point.
struct KeyLine<'a> {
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
        best_score: best.score,
        played_score: answer.score,
        outcome: game_after.outcome(),
    };
    let key_line = error.key_line();
    let lead_in = match key_line.kind {
        Kind::Allowed => error.played.first(),
        Kind::Missed => error.lead_in.as_ref(),
    };
    let mut motifs = motifs::motifs(lead_in, key_line.line);
    motifs.retain(|motif| relevance::bears_on(motif, &key_line));
    let motifs = motifs::distinct(motifs);
    Explanation {
        kind: key_line.kind,
        line: key_line.line.iter().map(|step| step.mv).collect(),
        point: key_line.point,
        text: words::sentence(&error, &key_line, &motifs),
        arrows: relevance::arrows(key_line.line, &motifs),
        motifs,
    }
}

impl ReviewedError {
    fn key_line(&self) -> KeyLine<'_> {
        let mate = self.allowed_mate().or_else(|| self.missed_mate());
        match (mate, self.material()) {
            (Some(mate), Some((size, material)))
                if mate.line.len() > 2 * SHORT_MATE && size >= A_PIECE =>
            {
                material
            }
            (Some(key_line), _) | (None, Some((_, key_line))) => key_line,
            (None, None) => {
                let line = &self.best[..self.best.len().min(1)];
                KeyLine { kind: Kind::Missed, line, point: Point::Score }
            }
        }
    }

    fn allowed_mate(&self) -> Option<KeyLine<'_>> {
        let UciScore::Mate(moves @ ..0) = self.played_score else { return None };
        mate(Kind::Allowed, &self.played[1..], -moves)
    }

    fn missed_mate(&self) -> Option<KeyLine<'_>> {
        let UciScore::Mate(moves @ 1..) = self.best_score else { return None };
        mate(Kind::Missed, &self.best, moves)
    }

    /// The larger of the material that was lost and the material that was missed, with its size.
    /// What changes hands in both lines is not the move's fault.
    fn material(&self) -> Option<(i32, KeyLine<'_>)> {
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
        (size > 0).then_some((size, KeyLine { kind, line, point }))
    }
}

/// The mate, if the line goes all the way to it. A search that was cut short may know of a mate
/// without having the whole line.
fn mate(kind: Kind, line: &[Step], moves: i32) -> Option<KeyLine<'_>> {
    let is_shown = line.len() + 1 == 2 * moves as usize && line.last()?.after.is_checkmate();
    is_shown.then_some(KeyLine { kind, line, point: Point::Mate(moves as usize) })
}
