//! A slice: one group of the network's neurons, with every weight that leads into or out of them.
//!
//! Groups meet only in the head, so slices train side by side, and one slice's weights fit in a
//! core's cache. The forward pass uses the rounded weights, just as the engine will; the gradient
//! moves the exact ones behind them.

use std::array;

use bytemuck::{Pod, Zeroable, cast, cast_slice_mut};
use crosier::internal::eval::network::{
    ACTIVATION_MAX, Network, POOLS_PER_GROUP, ROWS_AFTER_INPUTS, group_of,
};
use crosier::{Piece, Square};
use fastrand::Rng;
use wide::{f32x16, i16x16, i16x32, i32x16};

use super::adam::{Parameters, Rate};
use super::block::{Block, Example, Pools, VIEWS};
use super::input::Input;
use super::shape::{LAYOUT, ROWS, WIDTH};
use super::vectors::{
    FLOAT_VECTORS, Floats, NEURONS, Rounded, Sums, add, from_fixed, narrow, to_fixed, to_floats,
    widen,
};

/// The rows of a slice lie as in a [`Network`]: inputs, the bias, then the pools.
const BIAS_ROW: usize = ROWS;
const FIRST_POOL_ROW: usize = ROWS + 1;
const ALL_ROWS: usize = ROWS + ROWS_AFTER_INPUTS;
const SHARED_ROWS: usize = Piece::COUNT * Square::COUNT;

/// Differences between a piece's planes are learned from fewer positions, so they decay faster.
const PLANE_DECAY_FACTOR: f32 = 3.0;

/// The unit of a 16-bit gradient, as a multiple of the pools' usual slope. A usual gradient is then
/// some dozens of units, and its sum over a block fits well within 16 bits.
const GRADIENT_UNIT: f32 = 80.0;

/// What a checkpoint holds of a slice.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    /// The factoriser: added to all the planes of a piece, so that rare ones learn from common ones.
    shared: [[Parameters; FLOAT_VECTORS]; SHARED_ROWS],
    own: [[Parameters; FLOAT_VECTORS]; ALL_ROWS],
}

/// Sets random weights to start from, which are alike in all the planes of a piece.
pub fn randomise(network: &mut Network, random: &mut Rng) {
    let rows: &mut [[i8; WIDTH]] = cast_slice_mut(&mut network.rows);
    let mut random_row = || array::from_fn(|_| random.i8(-8..=8));
    for shared in 0..SHARED_ROWS {
        let weights = random_row();
        rows_sharing(shared).for_each(|row| rows[row] = weights);
    }
    rows[BIAS_ROW].fill(16);
    rows[FIRST_POOL_ROW..].fill_with(random_row);
}

pub struct Slice {
    pub state: Box<State>,
    rounded: Box<[Rounded; ALL_ROWS]>,
    gradients: Box<[Floats; ALL_ROWS]>,
    /// Each side's clipped sums for each input of the last forward pass.
    activations: Vec<[Rounded; 2]>,
    /// The gradients of the sums, for each view of the current block.
    by_view: Box<[Sums; VIEWS]>,
}

impl Slice {
    pub fn new(state: Box<State>) -> Self {
        let (rounded, gradients) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        let (activations, by_view) = (Vec::new(), bytemuck::zeroed_box());
        let mut slice = Self { state, rounded, gradients, activations, by_view };
        for shared in 0..SHARED_ROWS {
            rows_sharing(shared).for_each(|row| slice.round(row, slice.base(shared)));
        }
        (BIAS_ROW..ALL_ROWS).for_each(|row| slice.round(row, Floats::zeroed()));
        slice
    }

    /// Takes a group's weights from a network. The planes of a piece share their mean.
    pub fn import(network: &Network, group: usize) -> Self {
        let rows: &[[i8; WIDTH]] = bytemuck::cast_slice(&network.rows);
        let neurons = neurons_of(group);
        let mut state = bytemuck::zeroed_box::<State>();
        for (own, row) in state.own.iter_mut().zip(rows) {
            *own = cast::<_, Floats>(neurons.map(|n| f32::from(row[n]))).map(Parameters::new);
        }
        for shared in 0..SHARED_ROWS {
            for i in 0..FLOAT_VECTORS {
                let total: f32x16 = rows_sharing(shared).map(|row| state.own[row][i].values).sum();
                let mean = total / rows_sharing(shared).len() as f32;
                state.shared[shared][i].values = mean;
                rows_sharing(shared).for_each(|row| state.own[row][i].values -= mean);
            }
        }
        Self::new(state)
    }

    pub fn export(&self, network: &mut Network, group: usize) {
        let rows: &mut [[i8; WIDTH]] = cast_slice_mut(&mut network.rows);
        let neurons = neurons_of(group);
        for (row, rounded) in rows.iter_mut().zip(&*self.rounded) {
            for (neuron, weight) in neurons.into_iter().zip(rounded.0) {
                row[neuron] = weight;
            }
        }
    }

    /// The totals of the group's pools for each input.
    #[inline(never)]
    pub fn forward(&mut self, batch: &[Input]) -> Vec<[i32; POOLS_PER_GROUP]> {
        self.activations.clear();
        let pools = |input: &Input| {
            let mut sides = [widen(&self.rounded[BIAS_ROW]); 2];
            for rows in input.rows() {
                for (sums, &row) in sides.iter_mut().zip(rows) {
                    let weights = widen(&self.rounded[usize::from(row)]);
                    *sums = array::from_fn(|i| sums[i] + weights[i]);
                }
            }
            let clip = |sum: i16x32| sum.max(i16x32::ZERO).min(i16x32::splat(ACTIVATION_MAX));
            let sides = sides.map(|sums| sums.map(clip));
            self.activations.push(sides.map(narrow));
            let mut totals = [i32x16::ZERO; POOLS_PER_GROUP];
            for (side, sums) in sides.into_iter().enumerate() {
                let rows = &self.rounded[first_pool_row(input, side)..][..POOLS_PER_GROUP];
                for (total, row) in totals.iter_mut().zip(rows) {
                    for (sum, weights) in sums.into_iter().zip(widen(row)) {
                        *total += (sum * sum).dot(weights);
                    }
                }
            }
            totals.map(i32x16::reduce_add)
        };
        batch.iter().map(pools).collect()
    }

    /// Adds up the gradients of the last forward pass.
    #[inline(never)]
    pub fn backward(&mut self, blocks: &[Block], group: usize) {
        for block in blocks {
            let examples = &block.examples;
            let gather =
                |example: &Example| (self.activations[example.index], example.slopes_of(group));
            let (activations, slopes): (Vec<_>, Vec<_>) = examples.iter().map(gather).unzip();
            let squares: f32 =
                slopes.iter().map(|pools| pools.map(|s| s * s).iter().sum::<f32>()).sum();
            let usual_slope = (squares / slopes.as_flattened().len() as f32).sqrt();
            let unit = (GRADIENT_UNIT * usual_slope).max(1e-20);
            let mut start = 0;
            for run in examples.chunk_by(|a, b| a.input.output_bucket() == b.input.output_bucket())
            {
                let (slopes, activations) = (&slopes[start..][..run.len()], &activations[start..]);
                for side in 0..2 {
                    let row = first_pool_row(run[0].input, side);
                    self.back_through_pools(row, (start, side), activations, slopes, unit);
                }
                start += run.len();
            }
            for (row, views) in block.rows() {
                let sum = views.fold(Sums::zeroed(), |sum, view| {
                    array::from_fn(|i| sum[i].saturating_add(self.by_view[view][i]))
                });
                let total = &mut self.gradients[row];
                *total = add(*total, from_fixed(sum).map(|sum| sum * unit));
            }
        }
    }

    /// Takes one side of a run of examples in the same bucket. Adds to the gradients of the pools'
    /// rows, and writes the gradient of each view's sums, as a multiple of `unit`.
    #[inline(never)]
    fn back_through_pools(
        &mut self,
        first_row: usize,
        (first_lesson, side): (usize, usize),
        activations: &[[Rounded; 2]],
        slopes: &[Pools],
        unit: f32,
    ) {
        let views: &mut [[[i16x16; FLOAT_VECTORS]; 2]] = cast_slice_mut(&mut *self.by_view);
        // Each pass takes one vector, or the totals would not fit in the registers.
        for i in 0..FLOAT_VECTORS {
            let weights: [_; POOLS_PER_GROUP] =
                array::from_fn(|pool| 2.0 / unit * to_floats(&self.rounded[first_row + pool], i));
            let mut totals = [f32x16::ZERO; POOLS_PER_GROUP];
            for ((slopes, sides), views) in
                slopes.iter().zip(activations).zip(&mut views[first_lesson..])
            {
                let activation = to_floats(&sides[side], i);
                let (square, mut pull) = (activation * activation, f32x16::ZERO);
                for (pool, slope) in slopes.map(f32x16::splat).into_iter().enumerate() {
                    totals[pool] = square.mul_add(slope, totals[pool]);
                    pull = weights[pool].mul_add(slope, pull);
                }
                let unclipped = activation.simd_lt(f32x16::splat(ACTIVATION_MAX.into()));
                views[side][i] = to_fixed(unclipped & (pull * activation));
            }
            for (row, part) in (first_row..).zip(totals) {
                self.gradients[row][i] += part;
            }
        }
    }

    /// Takes a step on the weights into the neurons, and clears their gradients.
    #[inline(never)]
    pub fn descend_inputs(&mut self, rate: Rate) {
        // Each view selects the bias and exactly one row for its own king, so their gradients are
        // equal.
        let planes = LAYOUT.planes_of(Piece::WhiteKing.index());
        let of_kings = &self.gradients[planes.start * Square::COUNT..planes.end * Square::COUNT];
        self.gradients[BIAS_ROW] = of_kings.iter().copied().fold(Floats::zeroed(), add);
        let plane_rate = Rate { decay: rate.decay * PLANE_DECAY_FACTOR, ..rate };
        for shared in 0..SHARED_ROWS {
            let rows = rows_sharing(shared);
            for (i, parameters) in self.state.shared[shared].iter_mut().enumerate() {
                let gradient = rows.clone().map(|row| self.gradients[row][i]).sum();
                parameters.descend(gradient, Rate { damping: 0.0, ..rate }, f32x16::ZERO);
            }
            rows.for_each(|row| self.descend_row(row, self.base(shared), plane_rate));
        }
        self.descend_row(BIAS_ROW, Floats::zeroed(), Rate { size_penalty: 0.0, ..rate });
    }

    /// Takes a step on the weights out of the neurons, and clears their gradients.
    pub fn descend_pools(&mut self, rate: Rate) {
        let rate = Rate { size_penalty: 0.0, ..rate };
        (FIRST_POOL_ROW..ALL_ROWS).for_each(|row| self.descend_row(row, Floats::zeroed(), rate));
    }

    fn descend_row(&mut self, row: usize, base: Floats, rate: Rate) {
        let gradients = std::mem::take(&mut self.gradients[row]);
        for (i, own) in self.state.own[row].iter_mut().enumerate() {
            own.descend(gradients[i], rate, base[i]);
        }
        self.round(row, base);
    }

    fn base(&self, shared: usize) -> Floats {
        self.state.shared[shared].map(|parameters| parameters.values)
    }

    fn round(&mut self, row: usize, base: Floats) {
        let exact = add(base, self.state.own[row].map(|parameters| parameters.values));
        let round =
            |weights: f32x16| weights.fast_round_int().to_array().map(|weight| weight as i8);
        self.rounded[row] = cast(exact.map(round));
    }
}

/// The rows of one piece on one square, in all its planes.
fn rows_sharing(shared: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    LAYOUT
        .planes_of(shared / Square::COUNT)
        .map(move |plane| plane * Square::COUNT + shared % Square::COUNT)
}

fn first_pool_row(input: &Input, side: usize) -> usize {
    FIRST_POOL_ROW + (2 * input.output_bucket() + side) * POOLS_PER_GROUP
}

fn neurons_of(group: usize) -> [usize; NEURONS] {
    let neurons: Vec<_> = (0..WIDTH).filter(|&neuron| group_of(neuron) == group).collect();
    neurons.try_into().expect("the groups are equally large")
}
