//! The loss: how wrong the student's scores are.
//!
//! A search compares positions of one game, so an error that they all share does little harm. It is
//! also the kind that the student overfits. So it counts for less.

use std::array;

use crosier::Color;

use super::input::Input;
use crate::sample::FAMILY_SIZE;

/// The share of a family's mean error that is forgiven.
const FORGIVEN: f32 = 0.65;

pub struct Loss {
    pub total: f32,
    /// Half of the loss's derivative with respect to each score.
    pub slopes: [f32; FAMILY_SIZE],
}

impl Loss {
    /// The squared errors between the student's and the teacher's expected results, less the
    /// forgiven part.
    #[inline]
    pub fn new(scores: [f32; FAMILY_SIZE], family: &[Input; FAMILY_SIZE]) -> Self {
        let results = scores.map(expected_result);
        let signs =
            family.each_ref().map(|input| if input.mover == Color::White { 1.0 } else { -1.0 });
        let whites_errors: [_; FAMILY_SIZE] = array::from_fn(|n| {
            signs[n] * (results[n].0 - expected_result(family[n].teacher_score.into()).0)
        });
        let forgiven = FORGIVEN * whites_errors.iter().sum::<f32>() / FAMILY_SIZE as f32;
        Self {
            total: whites_errors.iter().map(|error| error * (error - forgiven)).sum(),
            slopes: array::from_fn(|n| signs[n] * (whites_errors[n] - forgiven) * results[n].1),
        }
    }
}

/// Roughly the expected result for a score, and its slope. The second,
/// flatter sigmoid keeps won positions apart.
fn expected_result(score: f32) -> (f32, f32) {
    [(0.8, 200.0), (0.4, 800.0)].into_iter().fold((0.0, 0.0), |(sum, slope), (height, width)| {
        let sigmoid = 1.0 / (1.0 + (-score / width).exp());
        (sum + height * sigmoid, slope + height * sigmoid * (1.0 - sigmoid) / width)
    })
}

#[cfg(test)]
mod tests {
    use crosier::{Position, Variant};

    use super::*;
    use crate::sample::Sample;

    /// Level positions, with White and Black to move by turns.
    fn loss(scores: [f32; FAMILY_SIZE]) -> Loss {
        let family = ["w", "b", "w", "b"].map(|mover| {
            let fen = format!("4k3/4p3/8/8/8/8/4P3/4K3 {mover}");
            Input::new(&Sample::new(&Position::from_fen(&fen, Variant::Standard).unwrap(), 0))
        });
        Loss::new(scores, &family)
    }

    #[test]
    fn always_favouring_one_colour_costs_less_than_wavering() {
        let ratio = loss([50.0, -50.0, 50.0, -50.0]).total / loss([50.0; 4]).total;
        assert!((ratio - (1.0 - FORGIVEN)).abs() < 1e-3, "{ratio}");
    }

    #[test]
    fn the_slopes_are_those_of_the_total() {
        let scores = [80.0, 30.0, -200.0, -120.0];
        for (member, slope) in loss(scores).slopes.into_iter().enumerate() {
            let nudged =
                |by: f32| loss(array::from_fn(|n| scores[n] + if n == member { by } else { 0.0 }));
            let measured = (nudged(1.0).total - nudged(-1.0).total) / 2.0;
            assert!((measured / (2.0 * slope) - 1.0).abs() < 0.01, "{measured} {slope}");
        }
    }
}
