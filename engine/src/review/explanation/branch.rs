//! An error, and the two ways to look at it: as what it allowed, and as what it missed.

use super::cause::Cause;
use super::{Evidence, Kind, Wording};
use crate::chess::{Color, Game, Move, Position};
use crate::review::accuracy::Lead;
use crate::review::motifs::Step;
use crate::search::{ScoredLine, UciScore};

const STANDINGS: [&str; 5] = ["lost", "difficult", "level", "favourable", "winning"];
/// The leads that divide the `STANDINGS`.
const STANDING_LIMITS: [f64; 4] = [-290.0, -70.0, 70.0, 290.0];
/// Two lines are compared after at most this many plies. Later moves are the search's guesses.
const OUTLOOK_PLIES: usize = 8;

/// A line that a search found, with its score for the side that begins it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub score: UciScore,
    pub moves: Vec<Move>,
}

impl From<&ScoredLine> for Finding {
    fn from(line: &ScoredLine) -> Self {
        Self { score: line.score, moves: line.moves.clone() }
    }
}

/// An error, with the line that follows it and the best line in its place.
pub struct ReviewedError {
    pub evidence: Evidence,
    /// The game before the error.
    pub(super) game: Game,
    pub(super) lead_in: Option<Step>,
    /// The move itself, and then the opponent's best line.
    pub(super) played: Vec<Step>,
    pub(super) best: Vec<Step>,
    best_score: UciScore,
    reply_score: UciScore,
}

impl ReviewedError {
    /// A `best` with no moves is the claim of a draw.
    pub fn new(game: &Game, played: Move, best: &Finding, reply: &Finding) -> Self {
        Self {
            evidence: Evidence::default(),
            game: game.clone(),
            lead_in: Step::last_of(game),
            played: Step::line(game.position(), &[&[played], &reply.moves[..]].concat()),
            best: Step::line(game.position(), &best.moves),
            best_score: best.score,
            reply_score: reply.score,
        }
    }

    /// Replaces the line of a branch with one that has the same key move.
    pub(super) fn follow(&mut self, kind: Kind, line: Vec<Step>) {
        match kind {
            Kind::Allowed => drop(self.played.splice(1.., line)),
            Kind::Missed => self.best = line,
        }
    }

    /// The mover's lead with the best move, and with the error.
    pub(super) fn leads(&self) -> (Lead, Lead) {
        (self.best_score.into(), -Lead::from(self.reply_score))
    }

    /// The points of Win% that the error loses.
    pub(super) fn loss(&self) -> f64 {
        let (before, after) = self.leads();
        before.win_percent() - after.win_percent()
    }

    /// How the mover stands with the best move, and with the error.
    pub(super) fn standings(&self) -> (&'static str, &'static str) {
        let name = |lead: Lead| STANDINGS[STANDING_LIMITS.partition_point(|&end| end < lead.0)];
        let (before, after) = self.leads();
        (name(before), name(after))
    }

    /// The branch of one kind, even if its line has no moves.
    pub(super) fn branch(&self, kind: Kind) -> Branch<'_> {
        let mover = self.game.position().turn();
        let (whole, other, line, winner, score) = match kind {
            Kind::Allowed => {
                (&self.played, &self.best, &self.played[1..], !mover, self.reply_score)
            }
            Kind::Missed => (&self.best, &self.played, &self.best[..], mover, self.best_score),
        };
        Branch { error: self, kind, whole, other, line, winner, score }
    }

    /// The branches that have moves. What was missed comes first if few moves would have done.
    pub(super) fn branches(&self) -> impl Iterator<Item = Branch<'_>> {
        let mut branches = [Kind::Allowed, Kind::Missed].map(|kind| self.branch(kind));
        if branches[1].stake() > 0.6 && branches[1].stake() > branches[0].stake() {
            branches.reverse();
        }
        branches.into_iter().filter(|branch| !branch.line.is_empty())
    }
}

/// One of an error's two lines, seen from the side that gains in it.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub error: &'a ReviewedError,
    pub kind: Kind,
    /// The line from the position before the error.
    pub whole: &'a [Step],
    /// The other line from that position.
    pub other: &'a [Step],
    /// The line from the winner's first move, which is its key move.
    pub line: &'a [Step],
    /// The side that does better in this line than in the other.
    pub winner: Color,
    /// The winner's score.
    pub score: UciScore,
}

impl<'a> Branch<'a> {
    pub fn key(&self) -> &'a Step {
        &self.line[0]
    }

    /// The error itself.
    pub fn played(&self) -> &'a Step {
        &self.error.played[0]
    }

    /// The position before the error.
    pub fn start(&self) -> &'a Position {
        self.error.game.position()
    }

    /// The move before the key move.
    pub fn lead_in(&self) -> Option<&'a Step> {
        match self.kind {
            Kind::Allowed => Some(self.played()),
            Kind::Missed => self.error.lead_in.as_ref(),
        }
    }

    /// The game up to the key move.
    pub fn game(&self) -> Game {
        let mut game = self.error.game.clone();
        self.whole[..self.whole.len() - self.line.len()].iter().for_each(|step| game.play(step.mv));
        game
    }

    pub fn loser(&self) -> Color {
        !self.winner
    }

    /// The branch, if it is of this kind.
    pub fn only(self, kind: Kind) -> Option<Self> {
        (self.kind == kind).then_some(self)
    }

    /// The share of the error's loss that the winner would forgo with an ordinary move in place of
    /// the key move. If it is small, the key move is only one of many, and explains little.
    pub fn stake(&self) -> f64 {
        let percent = |line: &Finding| Lead::from(line.score).win_percent();
        match &self.error.evidence.rivals[self.kind as usize][..] {
            [first, .., last] => (percent(first) - percent(last)) / self.error.loss(),
            _ => 1.0,
        }
    }

    /// Where this line leads, and where the other one does.
    pub fn outlooks(&self) -> (&'a Position, &'a Position) {
        (outlook(self.whole), outlook(self.other))
    }

    /// A cause that shows the key move.
    pub fn cause(self, wording: Wording) -> Cause<'a> {
        Cause::new(self, wording)
    }
}

/// The moves of one side in the first plies of a line.
pub fn moves_of(side: Color, line: &[Step]) -> impl Iterator<Item = &Step> {
    line.iter().take(OUTLOOK_PLIES).filter(move |step| step.before.turn() == side)
}

/// The last position in the first plies of a line that is not in the middle of an exchange.
fn outlook(line: &[Step]) -> &Position {
    let last = line.len().min(OUTLOOK_PLIES) - 1;
    let is_settled = |&ply: &usize| line.get(ply + 1).is_none_or(|next| next.gain() == 0);
    &line[(0..=last).rfind(is_settled).unwrap_or(last)].after
}
