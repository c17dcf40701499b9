//! The network's weights. `docs/training.md` describes its shape.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};

use super::features::{OUTPUT_BUCKETS, ROWS};

/// Neurons for each side.
pub const WIDTH: usize = 512;
/// A neuron's sum is clipped to `0..=ACTIVATION_MAX`, then squared.
pub const ACTIVATION_MAX: i16 = 127;

/// Each neuron feeds only the pools of its own group, which costs an eighth of a dense layer.
pub const GROUPS: usize = 8;
pub const POOLS_PER_GROUP: usize = 4;
/// The bits that a pool's total drops.
pub const POOL_SHIFT: u32 = 11;

/// The number of pools, and of the neurons in each layer of a head.
pub const HEAD_WIDTH: usize = GROUPS * POOLS_PER_GROUP;
pub const HEAD_LAYERS: usize = 2;
/// A head's weights are in 256ths.
pub const HEAD_SHIFT: u32 = 8;
/// A head's neurons are clipped to `0..=HEAD_ACTIVATION_MAX`, and their biases count in these steps.
pub const HEAD_ACTIVATION_MAX: i32 = 511;
pub const HEAD_BIAS_STEP: i32 = 4;

// Weights of 8 bits cannot overflow a pool or a head, whatever a file holds.
const _: () = {
    assert!((2 * WIDTH / GROUPS * (ACTIVATION_MAX as usize).pow(2)) << 7 <= i32::MAX as usize);
    assert!(((HEAD_LAYERS + 1) * HEAD_WIDTH) << (15 + 7) <= i32::MAX as usize);
};

/// Groups take the neurons in pairs, by turns, as a vector's multiply-and-add leaves them.
pub const fn group_of(neuron: usize) -> usize {
    neuron / 2 % GROUPS
}

/// One weight for each neuron.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i8; WIDTH]);

/// A dense layer of a head.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Layer {
    /// By input.
    pub weights: [[i8; HEAD_WIDTH]; HEAD_WIDTH],
    pub bias: [i8; HEAD_WIDTH],
}

/// The small network that turns the pools into a score.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub layers: [Layer; HEAD_LAYERS],
    /// The score takes from the pools, and from each layer.
    pub outputs: [[i8; HEAD_WIDTH]; HEAD_LAYERS + 1],
}

/// All the weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    pub inputs: [Row; ROWS],
    pub bias: Row,
    /// For the mover's neurons, then for the other side's. Row `r` leads from the neurons of group
    /// `g` to pool `r * GROUPS + g`.
    pub pools: [[[Row; POOLS_PER_GROUP]; 2]; OUTPUT_BUCKETS],
    pub heads: [Head; OUTPUT_BUCKETS],
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let file = include_bytes!(env!("EMBEDDED_NETWORK"));
            Network::from_file(file).expect("the embedded network is sound").into()
        });
        Arc::clone(&EMBEDDED)
    }
}
