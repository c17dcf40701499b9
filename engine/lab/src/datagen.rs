//! Fresh labelled positions, in shards that each have their own seed.

use bytemuck::Zeroable;
use crosier::Position;
use fastrand::Rng;
use rayon::prelude::*;

use crate::book::Book;
use crate::sample::{FAMILY_SIZE, Family};
use crate::selfplay::SelfPlay;

const SHARD_FAMILIES: usize = 62_500;

/// The same seed gives the same samples, on any number of threads.
pub fn families<Score: FnMut(&Position) -> i32>(
    positions: usize,
    seed: u64,
    book: &Book,
    new_scorer: impl Fn() -> Score + Sync,
) -> Vec<Family> {
    let mut families = vec![Family::zeroed(); positions / FAMILY_SIZE];
    let mut random = Rng::with_seed(seed);
    let shards = families.chunks_mut(SHARD_FAMILIES).map(|shard| (shard, random.u64(..)));
    shards
        .par_bridge()
        .for_each(|(shard, seed)| SelfPlay::new(seed, book, new_scorer()).fill(shard));
    families
}

#[cfg(test)]
pub mod tests {
    use crosier::Role;

    use super::*;

    /// A teacher that only counts material.
    pub fn material(position: &Position) -> i32 {
        let count = |color, role| position.pieces(color, role).count() as i32;
        let lead = |role| count(position.turn(), role) - count(!position.turn(), role);
        Role::ALL
            .into_iter()
            .zip([100, 300, 300, 500, 900, 0])
            .map(|(role, value)| value * lead(role))
            .sum()
    }

    #[test]
    fn the_seed_decides_the_samples() {
        let [first, again, other] =
            [7, 7, 8].map(|seed| families(3000, seed, &Book::default(), || material));
        assert!(first == again && first != other);
    }
}
