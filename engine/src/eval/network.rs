//! The network's weights. `docs/training.md` describes its shape.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};

use super::activity;
use super::features::{Layout, OUTPUT_BUCKETS, View};
use crate::chess::{Piece, Square};

/// A network's width, the neurons for each side, is a multiple of this.
pub const BLOCK: usize = 128;
pub const MAX_WIDTH: usize = 2048;
/// Squared clipped ReLU (SCReLU): a neuron's sum is clipped to `0..=ACTIVATION_MAX`, then squared.
pub const ACTIVATION_MAX: i16 = 127;

/// The second layer is made of pools, each a weighted sum of one group of neurons. With this many
/// groups, it costs an eighth of a dense layer.
pub const GROUPS: usize = 8;
pub const POOLS_PER_GROUP: usize = 4;
/// A pool's total is shifted right by this many bits.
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
    let neurons = 2 * MAX_WIDTH + activity::WIDTH;
    assert!((neurons / GROUPS * (ACTIVATION_MAX as usize).pow(2)) << 7 <= i32::MAX as usize);
    assert!(((HEAD_LAYERS + 1) * HEAD_WIDTH) << (15 + 7) <= i32::MAX as usize);
};

/// Pairs of neurons go to the groups in turn, which is how a vector's multiply-and-add leaves them.
pub const fn group_of(neuron: usize) -> usize {
    neuron / 2 % GROUPS
}

/// One weight for each neuron of a block.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights(pub [i8; BLOCK]);

/// One weight for each neuron.
pub type Row = [Weights];

/// The weights into and out of the neurons that see the pieces' [`activity`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Activity {
    pub rows: [[i8; activity::WIDTH]; activity::ROWS],
    /// The weights into the pools: by output bucket, and then as in [`Network::pools`].
    pub pools: [[[i8; activity::WIDTH]; POOLS_PER_GROUP]; OUTPUT_BUCKETS],
}

/// A dense layer of a head.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Layer {
    /// The weights by input, and then by neuron.
    pub weights: [[i8; HEAD_WIDTH]; HEAD_WIDTH],
    pub bias: [i8; HEAD_WIDTH],
}

/// The small network that turns the pools into a score.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub layers: [Layer; HEAD_LAYERS],
    /// The weights into the score: from the pools, and from each layer.
    pub outputs: [[i8; HEAD_WIDTH]; HEAD_LAYERS + 1],
}

/// What the network's scores mean. A side with the score `s` wins a game between equals with the
/// chance `1 / (1 + exp((even_chance - s) / spread))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub even_chance: u16,
    pub spread: u16,
}

/// The number of rows after those of the inputs: the bias, then the pools' rows for each output
/// bucket.
pub const ROWS_AFTER_INPUTS: usize = 1 + OUTPUT_BUCKETS * 2 * POOLS_PER_GROUP;

#[derive(Clone)]
pub struct Network {
    pub layout: Layout,
    pub scale: Scale,
    /// The number of blocks in each row.
    blocks: usize,
    /// The rows of the inputs, followed by the `ROWS_AFTER_INPUTS`.
    pub rows: Box<[Weights]>,
    pub heads: [Head; OUTPUT_BUCKETS],
    pub activity: Box<Activity>,
}

impl Network {
    /// A network whose weights are all zero.
    pub fn empty(width: usize, layout: Layout, scale: Scale) -> Box<Self> {
        let blocks = width / BLOCK;
        let rows = bytemuck::zeroed_slice_box((layout.rows() + ROWS_AFTER_INPUTS) * blocks);
        let (heads, activity) = (Zeroable::zeroed(), bytemuck::zeroed_box());
        Box::new(Self { layout, scale, blocks, rows, heads, activity })
    }

    pub fn width(&self) -> usize {
        self.blocks * BLOCK
    }

    #[inline]
    pub fn input(&self, view: View, piece: Piece, square: Square) -> &Row {
        self.row(self.layout.row(view, piece, square))
    }

    pub fn bias(&self) -> &Row {
        self.row(self.layout.rows())
    }

    /// The weights into the pools, where the mover is side 0. Row `r` leads from the neurons of
    /// group `g` to pool `r * GROUPS + g`.
    pub fn pools(&self, bucket: usize, side: usize) -> [&Row; POOLS_PER_GROUP] {
        let first = self.layout.rows() + 1 + (2 * bucket + side) * POOLS_PER_GROUP;
        std::array::from_fn(|row| self.row(first + row))
    }

    #[inline]
    fn row(&self, index: usize) -> &Row {
        &self.rows[index * self.blocks..][..self.blocks]
    }

    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let file = include_bytes!(env!("EMBEDDED_NETWORK"));
            Network::from_file(file).expect("the embedded network is sound").into()
        });
        Arc::clone(&EMBEDDED)
    }
}
