//! How a game went: a summary, and the moves that mattered most.

use super::accuracy::Lead;
use super::sentence::{self, Params};
use super::{Judgement, Merit, Param, ReviewedMove};
use crate::chess::{Color, Game, Outcome, Position};

/// The Win% from which a side has the advantage, and from which it is winning.
const AHEAD: f64 = 65.0;
const WINNING: f64 = 78.0;
/// A side keeps its advantage until its Win% falls below this.
const STILL_AHEAD: f64 = 57.0;
const FEWEST_MOMENTS: usize = 3;
const MOST_MOMENTS: usize = 5;
/// Beyond the fewest, a moment must weigh as much as a mistake.
const WEIGHTY: f64 = 10.0;

/// The key and the English template of each sentence that a summary can have.
const WORDINGS: &[(&str, &str)] = &[
    ("neverAhead", "Neither side ever had a clear advantage"),
    ("beganAhead", "{side} began with the advantage"),
    ("gotAhead", "{side} got the upper hand {occasion}"),
    (
        "changedHands",
        "The lead changed hands several times, and went to {side} for good {occasion}",
    ),
    ("turned", "The game turned in {side}'s favour {occasion}"),
    ("cameBack", "{opponent} got back into the game, but fell behind again {occasion}"),
    ("slippedAway", "{side}'s last advantage slipped away {occasion}"),
    ("finestMove", "The finest move was {mover}'s {move} on move {number}"),
    ("endedInMate", "{side} mated on move {number}"),
    ("endedInStalemate", "The game ended in stalemate"),
    ("endedInRepetition", "The game ended in a repetition"),
    ("endedInDraw", "The game ended in a draw"),
    ("endedWinning", "{side} was winning at the end"),
    ("endedBetter", "{side} stood better at the end"),
    ("endedLevel", "The last position was about level"),
];

/// The key of a wording, and its values.
type Sentence = (&'static str, Params);

pub struct Story<'a> {
    game: &'a Game,
    moves: &'a [ReviewedMove],
    positions: Vec<Position>,
    /// The side that has the advantage in each position.
    leaders: Vec<Option<Color>>,
}

impl<'a> Story<'a> {
    pub fn new(game: &'a Game, moves: &'a [ReviewedMove]) -> Self {
        let mut story =
            Self { game, moves, positions: game.positions().collect(), leaders: vec![] };
        let mut leader = None;
        for ply in 0..=moves.len() {
            let least = |side| if leader == Some(side) { STILL_AHEAD } else { AHEAD };
            leader = Color::ALL.into_iter().find(|&side| story.chances(ply, side) >= least(side));
            story.leaders.push(leader);
        }
        story
    }

    /// Two or three sentences, on how the game began, turned and ended, and what each states.
    pub fn summary(&self) -> (String, Vec<Vec<(&'static str, Param)>>) {
        let write = |(key, params): Sentence| {
            let wording = WORDINGS.iter().find(|(name, _)| *name == key);
            sentence::write(key, wording.expect("every key has a template").1, &params)
        };
        let sentences = [Some(self.beginning()), self.middle(), Some(self.end())];
        let (texts, stated): (Vec<_>, _) = sentences.into_iter().flatten().map(write).unzip();
        (texts.join(" "), stated)
    }

    /// The indices of the moves that mattered most, in the game's order.
    pub fn key_moments(&self) -> Vec<usize> {
        let mut moments: Vec<_> = (0..self.moves.len()).map(|at| (at, self.weight(at))).collect();
        moments.sort_by(|one, other| other.1.total_cmp(&one.1));
        let weighty = moments.iter().take_while(|(_, weight)| *weight >= WEIGHTY).count();
        moments.truncate(weighty.clamp(FEWEST_MOMENTS, MOST_MOMENTS));
        let mut indices: Vec<_> = moments.into_iter().map(|(index, _)| index).collect();
        indices.sort_unstable();
        indices
    }

    /// An error weighs what it loses, and more if the game turned on it. The finest move always
    /// gets a place, and a game with few errors is filled up with the moves that punished them.
    fn weight(&self, index: usize) -> f64 {
        let judged = &self.moves[index];
        let follows_error = index > 0 && self.moves[index - 1].judgement.is_error();
        match judged.judgement {
            _ if self.finest_move() == Some(index) => 100.0,
            _ if judged.chance.is_some() => 15.0,
            _ if judged.merit == Some(Merit::Book) => -1.0,
            Judgement::Best if self.positions[index + 1].is_checkmate() => 4.5,
            Judgement::Best if follows_error => 4.0,
            Judgement::Best => 0.0,
            Judgement::Good => judged.swing().severity().min(3.0),
            _ if self.last_turn() == Some(index) => judged.swing().severity() + 30.0,
            _ => judged.swing().severity(),
        }
    }

    fn beginning(&self) -> Sentence {
        match self.leaders.iter().enumerate().find_map(|(ply, leader)| Some((ply, (*leader)?))) {
            None => ("neverAhead", Params::default()),
            Some((0, side)) => ("beganAhead", Params::default().with("side", side)),
            Some((ply, side)) => ("gotAhead", self.occasion(ply - 1).with("side", side)),
        }
    }

    fn middle(&self) -> Option<Sentence> {
        let held = self.leaders.chunk_by(|one, other| one == other).filter_map(|run| run[0]);
        let held: Vec<_> = held.collect();
        let changes = held.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let key = match self.leaders[self.moves.len()] {
            Some(_) if changes > 1 => Some("changedHands"),
            Some(_) if changes == 1 => Some("turned"),
            Some(_) if held.len() > 1 => Some("cameBack"),
            Some(_) => None,
            None => Some("slippedAway"),
        };
        match (key, self.last_turn(), held.last()) {
            (Some(key), Some(index), Some(&side)) => {
                Some((key, self.occasion(index).with("side", side).with("opponent", !side)))
            }
            _ => Some(("finestMove", self.occasion(self.finest_move()?))),
        }
    }

    fn end(&self) -> Sentence {
        let last = self.moves.len();
        let number = self.positions[last.saturating_sub(1)].fullmove_number();
        let (key, side) = match (self.game.outcome(), self.leaders[last]) {
            (Some(Outcome::Checkmate { winner }), _) => ("endedInMate", Some(winner)),
            (Some(Outcome::Stalemate), _) => ("endedInStalemate", None),
            (Some(Outcome::Repetition), _) => ("endedInRepetition", None),
            (Some(_), _) => ("endedInDraw", None),
            (None, Some(side)) if self.chances(last, side) >= WINNING => {
                ("endedWinning", Some(side))
            }
            (None, Some(side)) => ("endedBetter", Some(side)),
            (None, None) => ("endedLevel", None),
        };
        (key, Params::default().with_some("side", side).with("number", usize::from(number)))
    }

    /// A side's Win% in the position at a ply.
    fn chances(&self, ply: usize, side: Color) -> f64 {
        let (index, percent) = match ply.checked_sub(1) {
            Some(index) => (index, self.moves[index].win_percent()),
            None => (0, self.moves.first().map_or(Lead(0.0), |m| m.swing().before).win_percent()),
        };
        if self.positions[index].turn() == side { percent } else { 100.0 - percent }
    }

    /// The last move after which another side, or neither, had the advantage.
    fn last_turn(&self) -> Option<usize> {
        self.leaders.windows(2).rposition(|pair| pair[0] != pair[1])
    }

    /// The brilliant move that fewest players find, or else the great one.
    fn finest_move(&self) -> Option<usize> {
        let praised = self.moves.iter().enumerate().filter_map(|(index, judged)| {
            Some((index, judged.chance? + f64::from(judged.merit != Some(Merit::Brilliant))))
        });
        praised.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }

    /// A move, as the time when something happened. Only an error is named as the cause.
    fn occasion(&self, index: usize) -> Params {
        let (position, judged) = (&self.positions[index], &self.moves[index]);
        Params::default()
            .with("occasion", if judged.judgement.is_error() { "afterError" } else { "aroundMove" })
            .with("mover", position.turn())
            .with("move", &position.to_san(judged.played)[..])
            .with("number", usize::from(position.fullmove_number()))
    }
}
