//! The samples of one round, and the order in which training visits them.

use std::f64::consts::GOLDEN_RATIO;

use fastrand::Rng;
use rayon::prelude::*;

use super::input::Input;
use crate::sample::{FAMILY_SIZE, Family};

pub struct Round {
    pub families: Vec<Family>,
    pub seed: u64,
}

impl Round {
    /// The `size` inputs of one of the round's steps, family by family.
    ///
    /// Each pass strides through all families once. Neighbours come from one game, and a stride near
    /// the golden section spreads a batch most evenly over the games.
    pub fn batch(&self, step: u64, size: usize) -> Vec<Input> {
        let (count, size) = (self.families.len() as u64, size / FAMILY_SIZE);
        let first = step * size as u64;
        let mut random = Rng::with_seed(self.seed.wrapping_add(first / count));
        let stride =
            (count as f64 / GOLDEN_RATIO) as u64 + random.u64(..=count / size.pow(2) as u64 + 64);
        let stride = (stride..=stride + count).find(|&n| are_coprime(n, count));
        let stride = stride.expect("some number is coprime");
        let start = (u128::from(first) * u128::from(stride) % u128::from(count)) as u64;
        let index = |n: usize| ((start + n as u64 * stride) % count) as usize;
        // Fetching first lets the cache misses overlap.
        let mut picked: Vec<Family> = (0..size).map(|n| self.families[index(n)]).collect();
        // Loops over the pieces are predictable when neighbours have equally many.
        picked.sort_unstable_by_key(|family| family[1].piece_count());
        picked.as_flattened().par_iter().map(Input::new).collect()
    }
}

fn are_coprime(a: u64, b: u64) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}
