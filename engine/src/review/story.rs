//! How a game went: a summary, and the moves that mattered most.

use super::accuracy::Lead;
use super::{Judgement, Merit, ReviewedMove};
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

    /// Two or three sentences: how the game began, how it turned, and how it ended.
    pub fn summary(&self) -> String {
        let sentences = [Some(self.beginning()), self.middle(), Some(self.end())];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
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
            Judgement::Best if self.positions[index + 1].is_checkmate() => 4.5,
            Judgement::Best if follows_error => 4.0,
            Judgement::Best => 0.0,
            Judgement::Good => judged.swing().severity().min(3.0),
            _ if self.last_turn() == Some(index) => judged.swing().severity() + 30.0,
            _ => judged.swing().severity(),
        }
    }

    fn beginning(&self) -> String {
        match self.leaders.iter().enumerate().find_map(|(ply, leader)| Some((ply, (*leader)?))) {
            None => "Neither side ever had a clear advantage.".into(),
            Some((0, side)) => format!("{side} began with the advantage."),
            Some((ply, side)) => format!("{side} got the upper hand {}.", self.occasion(ply - 1)),
        }
    }

    fn middle(&self) -> Option<String> {
        let first = self.leaders.iter().find_map(|&leader| leader);
        let last = self.leaders[self.moves.len()];
        let turn = self.last_turn().map(|index| self.occasion(index));
        let held = self.leaders.chunk_by(|one, other| one == other).filter_map(|run| run[0]);
        let held: Vec<_> = held.collect();
        let changes = held.windows(2).filter(|pair| pair[0] != pair[1]).count();
        Some(match (last, turn, held.last()) {
            (Some(side), Some(turn), _) if changes > 1 => {
                format!("The lead changed hands several times, and went to {side} for good {turn}.")
            }
            (Some(side), Some(turn), _) if first != last => {
                format!("The game turned in {side}'s favour {turn}.")
            }
            (Some(side), Some(turn), _) if held.len() > 1 => {
                format!("{} got back into the game, but fell behind again {turn}.", !side)
            }
            (None, Some(turn), Some(side)) => {
                format!("{side}'s last advantage slipped away {turn}.")
            }
            _ => {
                let index = self.finest_move()?;
                format!("The finest move was {}.", self.name(index))
            }
        })
    }

    fn end(&self) -> String {
        let last = self.moves.len();
        let number = self.positions[last.saturating_sub(1)].fullmove_number();
        match (self.game.outcome(), self.leaders[last]) {
            (Some(Outcome::Checkmate { winner }), _) => format!("{winner} mated on move {number}."),
            (Some(Outcome::Stalemate), _) => "The game ended in stalemate.".into(),
            (Some(Outcome::Repetition), _) => "The game ended in a repetition.".into(),
            (Some(_), _) => "The game ended in a draw.".into(),
            (None, Some(side)) if self.chances(last, side) >= WINNING => {
                format!("{side} was winning at the end.")
            }
            (None, Some(side)) => format!("{side} stood better at the end."),
            (None, None) => "The last position was about level.".into(),
        }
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

    /// When something happened. Only an error is named as its cause.
    fn occasion(&self, index: usize) -> String {
        match self.moves[index].judgement.is_error() {
            true => format!("after {}", self.name(index)),
            false => format!("around move {}", self.positions[index].fullmove_number()),
        }
    }

    fn name(&self, index: usize) -> String {
        let position = &self.positions[index];
        let san = position.to_san(self.moves[index].played);
        format!("{}'s {san} on move {}", position.turn(), position.fullmove_number())
    }
}
