//! What a score means to a player.

use super::score::{self, Score};
use crate::eval::Scale;

/// A score as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// 100 is an even chance to win.
    Centipawns(i32),
    /// In moves, and negative for the side that is mated.
    Mate(i32),
}

impl Verdict {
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
pub struct Odds {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
}

impl Odds {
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
        let verdicts = [-mated_at(1), -mated_at(3), mated_at(0), mated_at(2), mated_at(4)];
        assert_eq!(
            verdicts.map(|score| Verdict::new(score, SCALE)),
            [1, 2, 0, -1, -2].map(Verdict::Mate)
        );
    }

    #[test]
    fn one_pawn_is_an_even_chance_and_chances_rise_with_the_score() {
        let scores = -INFINITE..INFINITE;
        let one_pawn =
            scores.clone().find(|&score| Verdict::new(score, SCALE) == Verdict::Centipawns(100));
        assert_eq!(Odds::new(one_pawn.unwrap(), SCALE).win, 500);
        assert!(scores.map(|score| Odds::new(score, SCALE).win).is_sorted());
    }
}
