//! The network's loops, over the vectors of any instruction set.

/// Defines `update`, `activity` and `score` from these items of the module that calls it:
///
/// - `Vector`, some 16-bit neurons; `Bytes`, as many weights; and `widen`, from those to the first;
/// - `add`, `subtract`, `multiply`, `max` and `min`, lane by lane;
/// - `Totals`, half as many 32-bit sums; and `add_products`, which multiplies two vectors, and
///   adds two neighbouring products to each sum.
macro_rules! loops {
    ($(#[$attribute:meta])*) => {
        use std::array::from_fn;

        use bytemuck::{Zeroable, cast, cast_ref, cast_slice, cast_slice_mut};

        use super::{ActivitySums, Sums};
        use super::scorer::{HeadSums, PAIRS, PairedLayer, Pairs, STRIP, Scorer};
        use crate::eval::network::{
            ACTIVATION_MAX, Activity, BLOCK, GROUPS, HEAD_ACTIVATION_MAX, HEAD_SHIFT, HEAD_WIDTH,
            POOL_SHIFT, POOLS_PER_GROUP, Row,
        };

        const VECTORS: usize = BLOCK / size_of::<Bytes>();
        /// Each iteration of a loop is costly in wasm, so it handles as many vectors as the
        /// registers allow.
        const TURN: usize = if VECTORS < 8 { VECTORS } else { 8 };
        const LANES: usize = size_of::<Totals>() / size_of::<i32>();
        /// The number of vectors in a `STRIP` of neurons.
        const PARTS: usize = STRIP / (2 * LANES);
        const PASSES: usize = GROUPS.div_ceil(LANES);

        #[inline(never)]
        $(#[$attribute])*
        pub fn update<const ADDED: usize, const REMOVED: usize>(
            sums: &mut Sums,
            before: &Sums,
            added: [&Row; ADDED],
            removed: [&Row; REMOVED],
        ) {
            let sums: &mut [[Vector; TURN]] = cast_slice_mut(sums);
            let turns = sums.len();
            let before: &[[Vector; TURN]] = &cast_slice(before)[..turns];
            let added = added.map(|row| &cast_slice::<_, [Bytes; TURN]>(row)[..turns]);
            let removed = removed.map(|row| &cast_slice::<_, [Bytes; TURN]>(row)[..turns]);
            for turn in 0..turns {
                let weights = |row: &[[Bytes; TURN]], index: usize| widen(row[turn][index]);
                for (index, result) in sums[turn].iter_mut().enumerate() {
                    let mut sum = before[turn][index];
                    for row in added {
                        sum = add(sum, weights(row, index));
                    }
                    for row in removed {
                        sum = subtract(sum, weights(row, index));
                    }
                    *result = sum;
                }
            }
        }

        #[inline(never)]
        $(#[$attribute])*
        pub fn activity(weights: &Activity, selected: &[u16]) -> ActivitySums {
            const COUNT: usize = size_of::<ActivitySums>() / size_of::<Vector>();
            let mut sums = [Vector::zeroed(); COUNT];
            for &row in selected {
                let row: [Bytes; COUNT] = cast(weights.rows[usize::from(row)]);
                for (sum, weights) in sums.iter_mut().zip(row) {
                    *sum = add(*sum, widen(weights));
                }
            }
            cast(sums)
        }

        #[inline(never)]
        $(#[$attribute])*
        pub fn score([us, them]: [&Sums; 2], activity: &ActivitySums, scorer: &Scorer) -> i32 {
            let pools = pool([cast_slice(us), cast_slice(them), cast_slice(&activity.0)], scorer);
            let mut signals =
                Pairs::new(|n| (pools.0[n] >> POOL_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()));
            let mut total = weigh(Totals::zeroed(), &signals, &scorer.outputs[0]);
            for (layer, outputs) in scorer.layers.iter().zip(&scorer.outputs[1..]) {
                let sums = dense(&signals, layer);
                signals = Pairs::new(|n| (sums.0[n] >> HEAD_SHIFT).clamp(0, HEAD_ACTIVATION_MAX));
                total = weigh(total, &signals, outputs);
            }
            cast::<_, [i32; LANES]>(total).iter().sum::<i32>() >> HEAD_SHIFT
        }

        /// Sums the activations into the pools. A lane always belongs to the same group, so no sum
        /// crosses lanes.
        #[inline]
        $(#[$attribute])*
        fn pool(sums: [&[[Vector; PARTS]]; 3], scorer: &Scorer) -> HeadSums {
            // Wasm engines would rebuild a known constant in each iteration.
            let ceiling = std::hint::black_box(cast([ACTIVATION_MAX; 2 * LANES]));
            // Each pass takes the vectors of a strip that belong to the same groups, or the totals
            // would not fit in the registers.
            let by_pass: [_; PASSES] = from_fn(#[inline(always)] |pass| {
                let mut totals = [Totals::zeroed(); POOLS_PER_GROUP];
                for (strips, weights) in sums.into_iter().zip(&scorer.pools) {
                    let weights: &[[[Vector; PARTS]; POOLS_PER_GROUP]] = cast_slice(weights);
                    for (sums, rows) in strips.iter().zip(weights) {
                        for part in (0..PARTS / PASSES).map(|n| n * PASSES + pass) {
                            let clipped = min(max(sums[part], Vector::zeroed()), ceiling);
                            let squares = multiply(clipped, clipped);
                            for (total, row) in totals.iter_mut().zip(rows) {
                                *total = add_products(*total, squares, row[part]);
                            }
                        }
                    }
                }
                totals
            });
            let totals: [_; POOLS_PER_GROUP] = from_fn(|pool| by_pass.map(|totals| totals[pool]));
            let totals: [[[i32; GROUPS]; PASSES * LANES / GROUPS]; POOLS_PER_GROUP] = cast(totals);
            HeadSums(from_fn(|n| totals[n / GROUPS].iter().map(|lanes| lanes[n % GROUPS]).sum()))
        }

        #[inline]
        $(#[$attribute])*
        fn dense(inputs: &Pairs, layer: &PairedLayer) -> HeadSums {
            let mut totals: [Totals; HEAD_WIDTH / LANES] = cast(layer.bias);
            for (&pair, weights) in inputs.0.iter().zip(&layer.weights) {
                let weights: &[Vector; HEAD_WIDTH / LANES] = cast_ref(weights);
                for (total, &weights) in totals.iter_mut().zip(weights) {
                    *total = add_products(*total, cast([pair; LANES]), weights);
                }
            }
            cast(totals)
        }

        #[inline]
        $(#[$attribute])*
        fn weigh(mut total: Totals, signals: &Pairs, weights: &Pairs) -> Totals {
            let [signals, weights] = [signals, weights].map(cast_ref::<_, [Vector; PAIRS / LANES]>);
            for (&signals, &weights) in signals.iter().zip(weights) {
                total = add_products(total, signals, weights);
            }
            total
        }
    };
}

pub(super) use loops;
