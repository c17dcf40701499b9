//! The standings of a tournament: the likeliest Elo ratings under the Bradley-Terry model, in which
//! a draw is half a win and half a loss.

use std::f64::consts::LN_10;

use super::{DEVIATIONS_95, ELO_SCALE, GameResult, Results, expected_score};

/// The deviation of a normal prior on each rating. It keeps a perfect score finite, and is so wide
/// that it hardly moves any other.
const PRIOR_DEVIATION: f64 = 1000.0;
/// The log-odds that a point of rating is worth.
const SLOPE: f64 = LN_10 / ELO_SCALE;
/// Newton's method can overshoot where the likelihood is flat, so no step is longer than this.
const MAX_STEP: f64 = 200.0;
const MAX_ITERATIONS: u32 = 200;
const TOLERANCE: f64 = 1e-6;

type Matrix = Vec<Vec<f64>>;

/// Each player's results against each other one. Players are numbered from 0.
#[derive(Clone, Debug)]
pub struct Crosstable(Vec<Vec<Results>>);

/// One player's row in the standings.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: usize,
    pub rating: f64,
    /// Half the width of the rating's 95% interval.
    pub margin: f64,
    pub results: Results,
}

impl Crosstable {
    pub fn new(players: usize) -> Self {
        Self(vec![vec![Results::default(); players]; players])
    }

    pub fn count(&mut self, player: usize, opponent: usize, result: GameResult) {
        self.0[player][opponent].count(result);
        self.0[opponent][player].count(result.for_opponent());
    }

    pub fn between(&self, player: usize, opponent: usize) -> Results {
        self.0[player][opponent]
    }

    /// The players, best first. Games show only the differences between ratings, so these are
    /// shifted until the anchors, each a player with a known rating, are right on average. With no
    /// anchor, the average rating is 0.
    pub fn standings(&self, anchors: &[(usize, f64)]) -> Vec<Standing> {
        let everyone: Vec<_> = (0..self.0.len()).map(|player| (player, 0.0)).collect();
        let anchors = if anchors.is_empty() { &everyone } else { anchors };
        let mean = |term: &dyn Fn(usize, f64) -> f64| {
            let terms = anchors.iter().map(|&(anchor, known)| term(anchor, known));
            terms.sum::<f64>() / anchors.len() as f64
        };
        let (ratings, covariance) = self.fit();
        let shift = mean(&|anchor, known| known - ratings[anchor]);
        let covariance_with_anchors = |player: usize| mean(&|anchor, _| covariance[player][anchor]);
        let variance_of_anchors = mean(&|anchor, _| covariance_with_anchors(anchor));
        let standing = |player: usize| {
            let variance = covariance[player][player] - 2.0 * covariance_with_anchors(player)
                + variance_of_anchors;
            Standing {
                player,
                rating: ratings[player] + shift,
                margin: DEVIATIONS_95 * variance.max(0.0).sqrt(),
                results: self.0[player].iter().copied().sum(),
            }
        };
        let mut standings: Vec<_> = (0..self.0.len()).map(standing).collect();
        standings.sort_by(|one, other| other.rating.total_cmp(&one.rating));
        standings
    }

    /// The likeliest ratings, by Newton's method, and their covariance.
    fn fit(&self) -> (Vec<f64>, Matrix) {
        let mut ratings = vec![0.0; self.0.len()];
        let mut covariance = Matrix::new();
        for _ in 0..MAX_ITERATIONS {
            let (gradient, information) = self.derivatives(&ratings);
            covariance = inverse(information);
            let times_gradient =
                |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum();
            let steps: Vec<f64> = covariance.iter().map(times_gradient).collect();
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            if longest < TOLERANCE {
                break;
            }
            for (rating, step) in ratings.iter_mut().zip(steps) {
                *rating += step * (MAX_STEP / longest).min(1.0);
            }
        }
        (ratings, covariance)
    }

    /// The gradient of the log-posterior at these ratings, and its negated Hessian.
    fn derivatives(&self, ratings: &[f64]) -> (Vec<f64>, Matrix) {
        let precision = PRIOR_DEVIATION.powi(-2);
        let mut gradient: Vec<_> = ratings.iter().map(|rating| -precision * rating).collect();
        let mut information = vec![vec![0.0; ratings.len()]; ratings.len()];
        for (player, row) in self.0.iter().enumerate() {
            information[player][player] += precision;
            for (opponent, results) in row.iter().enumerate() {
                let games = f64::from(results.games());
                let expected = expected_score(ratings[player] - ratings[opponent], ELO_SCALE);
                let weight = SLOPE * SLOPE * games * expected * (1.0 - expected);
                gradient[player] += SLOPE * (results.points() - games * expected);
                information[player][player] += weight;
                information[player][opponent] -= weight;
            }
        }
        (gradient, information)
    }
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        for cell in &mut pivot_row {
            *cell /= pivot;
        }
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            for (cell, above) in row.iter_mut().zip(&pivot_row) {
                *cell -= factor * above;
            }
        }
        matrix[index] = pivot_row;
    }
    matrix
}
