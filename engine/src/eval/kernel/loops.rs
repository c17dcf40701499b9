//! The two loops, over the vectors of any instruction set.

/// Defines `update` and `output` from these items of the module that calls it:
///
/// - `Vector`, some 16-bit neurons; `Bytes`, as many weights; and `widen`, from those to the first;
/// - `add`, `subtract` and `clip`, lane by lane;
/// - `Totals`, some 32-bit sums; and `add_weighted_squares`, which adds a vector to them.
macro_rules! loops {
    ($(#[$attribute:meta])*) => {
        use bytemuck::{Zeroable, cast, cast_mut, cast_ref};

        use super::Sums;
        use crate::eval::network::{Row, WIDTH};

        const VECTORS: usize = WIDTH / size_of::<Bytes>();
        /// A turn of a loop is dear in wasm, so each does as many vectors as the registers allow.
        const UPDATES_PER_TURN: usize = 8;
        const OUTPUTS_PER_TURN: usize = 4;

        $(#[$attribute])*
        pub fn update<const ADDED: usize, const REMOVED: usize>(
            sums: &mut Sums,
            before: &Sums,
            added: [&Row; ADDED],
            removed: [&Row; REMOVED],
        ) {
            type Turns<T> = [[T; UPDATES_PER_TURN]; VECTORS / UPDATES_PER_TURN];
            for turn in 0..VECTORS / UPDATES_PER_TURN {
                for index in 0..UPDATES_PER_TURN {
                    let weights = |row: &Row| widen(cast_ref::<_, Turns<Bytes>>(row)[turn][index]);
                    let mut sum = cast_ref::<_, Turns<Vector>>(before)[turn][index];
                    for row in added {
                        sum = add(sum, weights(row));
                    }
                    for row in removed {
                        sum = subtract(sum, weights(row));
                    }
                    cast_mut::<_, Turns<Vector>>(sums)[turn][index] = sum;
                }
            }
        }

        $(#[$attribute])*
        pub fn output(sums: &Sums, weights: &Row) -> i32 {
            type Turns<T> = [[T; OUTPUTS_PER_TURN]; VECTORS / OUTPUTS_PER_TURN];
            let mut totals = [Totals::zeroed(); 2];
            let weights = cast_ref::<_, Turns<Bytes>>(weights);
            for (sums, weights) in cast_ref::<_, Turns<Vector>>(sums).iter().zip(weights) {
                for index in 0..OUTPUTS_PER_TURN {
                    let (clipped, weights) = (clip(sums[index]), widen(weights[index]));
                    totals[index % 2] = add_weighted_squares(totals[index % 2], clipped, weights);
                }
            }
            cast::<_, [i32; size_of::<Bytes>()]>(totals).iter().sum()
        }
    };
}

pub(super) use loops;
