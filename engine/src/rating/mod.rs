//! Ratings from the results of games: the standings of a tournament, and one player's place among
//! the levels. Nothing here does I/O, so the command line and the browser share it.

mod estimate;
mod standings;

use std::fmt;
use std::iter::Sum;

pub use self::estimate::{Rating, RatingEstimate};
pub use self::standings::{Crosstable, Standing};
use crate::chess::Color;

/// 95% of a normal distribution lies within this many deviations.
pub const DEVIATIONS_95: f64 = 1.959_964;
/// On Elo's scale, a lead of this much gives odds of ten to one.
pub const ELO_SCALE: f64 = 400.0;

/// The points that a player can expect from a game, if a lead of `scale` gives odds of ten to one.
pub fn expected_score(lead: f64, scale: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-lead / scale * std::f64::consts::LN_10))
}

/// How a game ended for one of its players. Its number is that player's half-points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Loss,
    Draw,
    Win,
}

impl GameResult {
    pub fn of(side: Color, winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == side { Self::Win } else { Self::Loss })
    }

    fn for_opponent(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }
}

/// One player's results. They display as `+3 =1 -2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    pub fn count(&mut self, result: GameResult) {
        match result {
            GameResult::Win => self.wins += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Loss => self.losses += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |total, part| Self {
            wins: total.wins + part.wins,
            draws: total.draws + part.draws,
            losses: total.losses + part.losses,
        })
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}
