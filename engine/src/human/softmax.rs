//! Chances in integers, so that a seed gives the same game on every platform.

use crate::search::NAT;

/// A probability of one.
const CERTAIN: u64 = 1 << 30;

/// A logit counts as at most this far below the highest, so that each move keeps a chance above
/// zero.
const MAX_GAP: i64 = 14 * NAT;
const SQUARINGS: u32 = 14;

/// The chance of each logit. They are rounded down, and so add up to slightly less than `CERTAIN`.
pub fn softmax(logits: &[i64]) -> Vec<u64> {
    let highest = logits.iter().copied().max().unwrap_or(0);
    let weights: Vec<_> = logits.iter().map(|logit| decay(highest - logit)).collect();
    let total: u64 = weights.iter().sum();
    weights.iter().map(|weight| weight * CERTAIN / total).collect()
}

/// Computes exp(-gap), as (1 - gap / n) to the power of n for a large n.
fn decay(gap: i64) -> u64 {
    let step = (gap.min(MAX_GAP) as u64 * CERTAIN / NAT as u64) >> SQUARINGS;
    (0..SQUARINGS).fold(CERTAIN - step, |power, _| power * power / CERTAIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_are_those_of_floating_point_and_never_zero() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 1..=218 {
            let logits: Vec<_> = (0..count).map(|_| random.i64(-20 * NAT..20 * NAT)).collect();
            let weight = |logit: &i64| (*logit as f64 / NAT as f64).exp();
            let total: f64 = logits.iter().map(weight).sum();
            for (logit, chance) in logits.iter().zip(softmax(&logits)) {
                assert!((chance as f64 / CERTAIN as f64 - weight(logit) / total).abs() < 2e-4);
                assert!(chance > 0);
            }
        }
    }
}
