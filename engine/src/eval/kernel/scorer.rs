//! The weights after the first layer, as the kernels read them: 16 bits wide, and in pairs.

use std::array;

use bytemuck::{Pod, Zeroable, cast_slice};

use crate::eval::network::{
    HEAD_BIAS_STEP, HEAD_LAYERS, HEAD_SHIFT, HEAD_WIDTH, Network, POOLS_PER_GROUP,
};

pub const PAIRS: usize = HEAD_WIDTH / 2;
/// A strip is as many neurons as fill the widest vector.
pub const STRIP: usize = 32;

/// The weights from a strip of neurons to each of their pools.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct PoolWeights([[i16; STRIP]; POOLS_PER_GROUP]);

/// A number for each neuron of a head's layer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct HeadSums(pub [i32; HEAD_WIDTH]);

/// A 16-bit number for each neuron of a head's layer, with neurons `n` and `n + PAIRS` in one word.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Pairs(pub [i32; PAIRS]);

impl Pairs {
    #[inline(always)]
    pub fn new(neuron: impl Fn(usize) -> i32) -> Self {
        Self(array::from_fn(|n| pair(neuron(n), neuron(n + PAIRS))))
    }
}

#[inline(always)]
fn pair(low: i32, high: i32) -> i32 {
    low & 0xffff | high << 16
}

#[derive(Clone, Copy)]
pub struct PairedLayer {
    /// For each pair of inputs, their two weights for each neuron.
    pub weights: [HeadSums; PAIRS],
    pub bias: HeadSums,
}

/// All the weights between the accumulators and the score, for one output bucket.
pub struct Scorer {
    /// The weights for the mover's neurons, the other side's and the activity neurons, each by
    /// strip.
    pub pools: [Box<[PoolWeights]>; 3],
    pub layers: [PairedLayer; HEAD_LAYERS],
    pub outputs: [Pairs; HEAD_LAYERS + 1],
}

impl Scorer {
    pub fn new(network: &Network, bucket: usize) -> Self {
        let head = &network.heads[bucket];
        let layers = head.layers.map(|layer| {
            let weight = |input: usize, n: usize| i32::from(layer.weights[input][n]);
            let paired =
                |input| array::from_fn(|n| pair(weight(input, n), weight(input + PAIRS, n)));
            PairedLayer {
                weights: array::from_fn(|input| HeadSums(paired(input))),
                bias: HeadSums(
                    layer.bias.map(|bias| (HEAD_BIAS_STEP * i32::from(bias)) << HEAD_SHIFT),
                ),
            }
        });
        let of_side = |side| network.pools(bucket, side).map(cast_slice);
        let of_activity = network.activity.pools[bucket].each_ref().map(|row| cast_slice(row));
        Self {
            pools: [of_side(0), of_side(1), of_activity].map(|rows: [&[[i8; STRIP]]; _]| {
                let strip = |at: usize| PoolWeights(rows.map(|row| row[at].map(i16::from)));
                (0..rows[0].len()).map(strip).collect()
            }),
            layers,
            outputs: head.outputs.map(|weights| Pairs::new(|n| weights[n].into())),
        }
    }
}
