//! The players' ratings, which decide what is hard to find.

use crate::chess::Color;
use crate::human::Level;
use crate::pgn::Tags;

const USUAL: i32 = 1500;

/// The players' ratings on Lichess's scale. The default is 1500 for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratings([i32; 2]);

impl Ratings {
    /// A rating below 400 or above 3000 counts as that limit.
    pub fn new(white: i32, black: i32) -> Self {
        Self([white, black].map(|elo| elo.clamp(*Level::ELO.start(), *Level::ELO.end())))
    }

    /// The ratings in the tags `WhiteElo` and `BlackElo`. A player who has none gets the opponent's.
    pub fn from_tags(tags: &Tags) -> Self {
        let read = |name| tags.get(name)?.trim().parse().ok().filter(|&elo| elo > 0);
        let (white, black) = (read("WhiteElo"), read("BlackElo"));
        Self::new(white.or(black).unwrap_or(USUAL), black.or(white).unwrap_or(USUAL))
    }

    /// One player's rating.
    pub fn of(self, side: Color) -> i32 {
        self.0[side.index()]
    }
}

impl Default for Ratings {
    fn default() -> Self {
        Self([USUAL; 2])
    }
}
