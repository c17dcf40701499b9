//! Scores as users see them: centipawns, moves to mate, and the chances of each result.

use std::ops::Neg;

use super::score::{self, Score};
use crate::eval::Scale;

/// How good a position is for one side, as UCI shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UciScore {
    /// An advantage in centipawns. At 100, the chance to win is 50%.
    Centipawns(i32),
    /// A mate in so many moves. It is negative if this side will be mated, and 0 if it has been.
    Mate(i32),
}

/// The same score from the other side. `Mate(0)` has no sign, and stays as it is.
impl Neg for UciScore {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(-centipawns),
            Self::Mate(moves) => Self::Mate(-moves),
        }
    }
}

#[doc(hidden)]
impl UciScore {
    pub fn centipawns(score: Score, scale: Scale) -> i32 {
        100 * score / Score::from(scale.even_chance)
    }

    pub fn new(score: Score, scale: Scale) -> Self {
        match score::plies_to_mate(score) {
            Some(plies) => Self::Mate(score.signum() * (plies + 1) / 2),
            None => Self::Centipawns(Self::centipawns(score, scale)),
        }
    }
}

/// The chances of each result, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WdlChances {
    /// The chance to win.
    pub win: u16,
    /// The chance to draw.
    pub draw: u16,
    /// The chance to lose.
    pub loss: u16,
}

#[doc(hidden)]
impl WdlChances {
    pub const DRAW: Self = Self { win: 0, draw: 1000, loss: 0 };

    pub fn new(score: Score, scale: Scale) -> Self {
        let chance = |score: Score| {
            let odds_against =
                (f64::from(Score::from(scale.even_chance) - score) / f64::from(scale.spread)).exp();
            (1000.0 / (1.0 + odds_against)).round() as u16
        };
        let (win, loss) = (chance(score), chance(-score));
        Self { win, draw: 1000_u16.saturating_sub(win + loss), loss }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::score::{INFINITE, mated_at};

    const SCALE: Scale = Scale { even_chance: 150, spread: 60 };

    #[test]
    fn mates_count_moves() {
        let scores = [-mated_at(1), -mated_at(3), mated_at(0), mated_at(2), mated_at(4)];
        assert_eq!(
            scores.map(|score| UciScore::new(score, SCALE)),
            [1, 2, 0, -1, -2].map(UciScore::Mate)
        );
    }

    #[test]
    fn one_pawn_is_an_even_chance_and_chances_rise_with_the_score() {
        let scores = -INFINITE..INFINITE;
        let one_pawn =
            scores.clone().find(|&score| UciScore::new(score, SCALE) == UciScore::Centipawns(100));
        assert_eq!(WdlChances::new(one_pawn.unwrap(), SCALE).win, 500);
        assert!(scores.map(|score| WdlChances::new(score, SCALE).win).is_sorted());
    }
}
