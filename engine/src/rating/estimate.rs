//! Rating one player by games against the levels. Each game is against the level that is thought to
//! be its equal, since an even game tells the most, and relies least on how the levels are spaced.

use std::fmt;
use std::ops::RangeInclusive;

use super::{GameResult, expected_score};
use crate::human::Level;

/// The ratings that a player is supposed to lie among. They reach well past the levels, and
/// equally far to each side of the prior's mean.
const CANDIDATES: RangeInclusive<i32> = -2000..=4400;
const CANDIDATE_STEP: usize = 5;
/// The normal prior. Its mean is the first opponent.
const PRIOR_MEAN: f64 = 1200.0;
const PRIOR_DEVIATION: f64 = 1000.0;
/// A level that leads another by this much has odds of ten to one. Elo's scale would say 400, but
/// the middle levels lie closer than that, and the interval must hold for them too.
const LEVEL_SCALE: f64 = 500.0;
/// No more games are needed once the chance that the player lies among the levels is below this.
const NEGLIGIBLE_CHANCE: f64 = 0.001;

const WEAKEST: i32 = *Level::ELO.start();
const STRONGEST: i32 = *Level::ELO.end();

/// A player's rating on the scale of the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// The rating, and its 95% interval.
    Between { rating: i32, low: i32, high: i32 },
    /// The whole interval lies below this, the weakest level.
    Below(i32),
    /// The whole interval lies above this, the strongest level.
    Above(i32),
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Between { rating, low, high } => write!(f, "{rating} (95%: {low} to {high})"),
            Self::Below(level) => write!(f, "below {level}, the weakest level"),
            Self::Above(level) => write!(f, "above {level}, the strongest level"),
        }
    }
}

/// What the games so far say of a player's rating: a Bayesian posterior.
#[derive(Clone, Debug)]
pub struct RatingEstimate {
    /// Each candidate rating with its chance, in rising order.
    chances: Vec<(i32, f64)>,
}

impl Default for RatingEstimate {
    fn default() -> Self {
        let chances = CANDIDATES.step_by(CANDIDATE_STEP).map(|rating| (rating, 1.0)).collect();
        let mut estimate = Self { chances };
        estimate
            .weigh(|rating| libm::exp(-((rating - PRIOR_MEAN) / PRIOR_DEVIATION).powi(2) / 2.0));
        estimate
    }
}

impl RatingEstimate {
    /// Every opponent's rating is a multiple of this.
    pub const LEVEL_STEP: i32 = 25;

    /// The level to play next, unless the player is known to be beyond them all.
    pub fn next_level(&self) -> Option<i32> {
        let is_beyond = self.quantile(1.0 - NEGLIGIBLE_CHANCE) < WEAKEST
            || self.quantile(NEGLIGIBLE_CHANCE) > STRONGEST;
        let median = self.quantile(0.5).clamp(WEAKEST, STRONGEST);
        let nearest = (median + Self::LEVEL_STEP / 2) / Self::LEVEL_STEP * Self::LEVEL_STEP;
        (!is_beyond).then_some(nearest)
    }

    /// Takes the player's result against a level.
    pub fn count(&mut self, level: i32, result: GameResult) {
        self.weigh(|rating| {
            let expected = expected_score(rating - f64::from(level), LEVEL_SCALE);
            match result {
                GameResult::Win => expected,
                GameResult::Draw => (expected * (1.0 - expected)).sqrt(),
                GameResult::Loss => 1.0 - expected,
            }
        });
    }

    pub fn rating(&self) -> Rating {
        let [low, rating, high] = [0.025, 0.5, 0.975].map(|share| self.quantile(share));
        if high < WEAKEST {
            Rating::Below(WEAKEST)
        } else if low > STRONGEST {
            Rating::Above(STRONGEST)
        } else {
            Rating::Between { rating, low, high }
        }
    }

    /// Bayes's rule.
    fn weigh(&mut self, likelihood: impl Fn(f64) -> f64) {
        let mut total = 0.0;
        for (rating, chance) in &mut self.chances {
            *chance *= likelihood(f64::from(*rating));
            total += *chance;
        }
        for (_, chance) in &mut self.chances {
            *chance /= total;
        }
    }

    fn quantile(&self, share: f64) -> i32 {
        let mut below = 0.0;
        let found = self.chances.iter().find(|(_, chance)| {
            below += chance;
            below >= share
        });
        found.map_or(*CANDIDATES.end(), |&(rating, _)| rating)
    }
}
