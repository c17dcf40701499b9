//! Elo and the sequential probability ratio test, both from pairs of games.
//!
//! The two games of an opening are far from independent, so a pair is one sample.

use std::fmt;
use std::str::FromStr;

use crate::rating::{DEVIATIONS_95, ELO_SCALE, expected_score};

/// The chance of each kind of wrong decision.
const ERROR_RATE: f64 = 0.05;
/// This replaces a count of zero, which would make some means impossible.
const UNSEEN_COUNT: f64 = 1e-3;
const BISECTIONS: u32 = 50;

/// The first side's lead, with 95% confidence. A shutout bounds it from one side only.
#[derive(Clone, Copy)]
pub enum Elo {
    Between { lead: f64, low: f64, high: f64 },
    Above(f64),
    Below(f64),
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Between { lead, low, high } => {
                write!(f, "{lead:+.1} (95%: {low:+.1} to {high:+.1})")
            }
            Self::Above(low) => write!(f, "above {low:+.1} (95%); a shutout gives no upper bound"),
            Self::Below(high) => {
                write!(f, "below {high:+.1} (95%); a shutout gives no lower bound")
            }
        }
    }
}

/// Pentanomial counts: how many pairs gave the first side 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The Elo difference, once a pair has been played.
    pub fn elo(self) -> Option<Elo> {
        let total = Some(self.sum(|_| 1.0)).filter(|&total| total > 0.0)?;
        let mean = self.sum(|score| score) / total;
        let error = DEVIATIONS_95 * self.sum(|score| (score - mean).powi(2)).sqrt() / total;
        let elo = |score: f64| ELO_SCALE * (score / (1.0 - score)).log10();
        let bound = |end| elo(self.likelihood_bound(mean, end));
        let between = |low, high| Elo::Between { lead: elo(mean), low, high };
        Some(if mean >= 1.0 {
            Elo::Above(bound(0.0))
        } else if mean <= 0.0 {
            Elo::Below(bound(1.0))
        } else if error > 0.0 && error < mean.min(1.0 - mean) {
            between(elo(mean - error), elo(mean + error))
        } else {
            between(bound(0.0), bound(1.0))
        })
    }

    /// The score, from `mean` towards `end`, past which the likelihood-ratio test rejects at 5%. It
    /// is valid where the normal approximation is not: with pairs that are all alike, or nearly a
    /// shutout.
    fn likelihood_bound(self, mean: f64, end: f64) -> f64 {
        let (mut kept, mut rejected) = (mean, end);
        for _ in 0..BISECTIONS {
            let score = kept.midpoint(rejected);
            let is_kept = -2.0 * self.log_likelihood(score) <= DEVIATIONS_95.powi(2);
            *if is_kept { &mut kept } else { &mut rejected } = score;
        }
        kept
    }

    /// Each kind of pair, as its score for one game and its count.
    fn kinds(self) -> impl Iterator<Item = (f64, f64)> {
        (0..).zip(self.0).map(|(quarters, count)| (f64::from(quarters) / 4.0, f64::from(count)))
    }

    fn sum(self, term: impl Fn(f64) -> f64) -> f64 {
        self.kinds().map(|(score, count)| count * term(score)).sum()
    }

    /// The log-likelihood of the likeliest distribution that has this mean, less that of the counts.
    /// It weighs each count by 1 / (1 + tilt (score - mean)), for a tilt found by bisection.
    fn log_likelihood(self, mean: f64) -> f64 {
        let kinds = || self.kinds().map(|(score, count)| (score - mean, count.max(UNSEEN_COUNT)));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..BISECTIONS {
            let tilt = low.midpoint(high);
            let excess: f64 =
                kinds().map(|(offset, count)| count * offset / (1.0 + tilt * offset)).sum();
            *if excess > 0.0 { &mut low } else { &mut high } = tilt;
        }
        kinds().map(|(offset, count)| -count * (low.midpoint(high) * offset).ln_1p()).sum()
    }
}

/// Tests whether the first side leads by `elo1` (H1) rather than by `elo0` (H0).
#[derive(Clone, Copy)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Sprt {
    /// The test ends when the ratio is this far from zero.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let score = |elo| expected_score(elo, ELO_SCALE);
        pairs.log_likelihood(score(self.elo1)) - pairs.log_likelihood(score(self.elo0))
    }

    /// Whether H1 is accepted, once the test has ended.
    pub fn decision(self, pairs: Pairs) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Self::bound()).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        let bounds = text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high)));
        let bounds =
            bounds.filter(|(low, high)| low < high).map(|(elo0, elo1)| Self { elo0, elo1 });
        bounds.ok_or("expected two rising Elo figures within 1000 of zero, such as 0,20")
    }
}
