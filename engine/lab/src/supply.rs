//! Fresh labelled positions, in shards that each have their own seed.

use bytemuck::Zeroable;
use crosier::Position;
use fastrand::Rng;
use rayon::prelude::*;

use crate::book::Book;
use crate::sample::Sample;
use crate::selfplay::SelfPlay;

const SHARD_POSITIONS: usize = 250_000;
/// Playing and labelling take turns of this many positions, so that each has the cache to itself.
const TURN_POSITIONS: usize = 10_000;

/// The same seed gives the same samples, on any number of threads.
pub fn samples<Score: FnMut(&Position) -> i32>(
    count: usize,
    seed: u64,
    book: &Book,
    new_scorer: impl Fn() -> Score + Sync,
) -> Vec<Sample> {
    let (mut samples, mut random) = (vec![Sample::zeroed(); count], Rng::with_seed(seed));
    let shards = samples.chunks_mut(SHARD_POSITIONS).map(|shard| (shard, random.u64(..)));
    shards.par_bridge().for_each(|(shard, seed)| {
        let (mut games, mut score) = (SelfPlay::new(seed, book), new_scorer());
        for turn in shard.chunks_mut(TURN_POSITIONS) {
            for (position, sample) in games.take(turn.len()).zip(turn) {
                *sample = Sample::new(&position, score(&position));
            }
        }
    });
    samples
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
            [7, 7, 8].map(|seed| samples(3000, seed, &Book::default(), || material));
        assert!(first == again && first != other);
    }
}
