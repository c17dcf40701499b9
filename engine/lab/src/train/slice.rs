//! A few of the network's neurons, with every weight that leads into or out of them.
//!
//! The output is a plain sum over neurons, so slices train side by side and share only each
//! sample's error, and one slice's weights fit in a core's cache. The forward pass uses the rounded
//! weights, just as the engine will; the gradient moves the exact ones behind them.

use std::array;

use bytemuck::{Pod, Zeroable, cast};
use crosier::internal::eval::features::{KING_BUCKETS, OUTPUT_BUCKETS, ROWS, ROWS_PER_BUCKET};
use crosier::internal::eval::{ACTIVATION_MAX, Network, Row};
use fastrand::Rng;
use wide::{f32x16, i16x32, i32x16};

use super::adam::{Parameters, Rate};
use super::block::{BLOCK_SIZE, Block, VIEWS};
use super::input::Input;
use super::vectors::{
    FLOAT_VECTORS, Floats, Halves, NEURONS, Rounded, add, from_halves, narrow, to_floats,
    to_halves, widen,
};

/// The rows of a slice lie as in a [`Network`]: inputs, the bias, then outputs.
const BIAS_ROW: usize = ROWS;
const FIRST_OUTPUT_ROW: usize = ROWS + 1;
const ALL_ROWS: usize = FIRST_OUTPUT_ROW + 2 * OUTPUT_BUCKETS;

/// Differences between king buckets cost download size, so they decay faster.
const BUCKET_DECAY_FACTOR: f32 = 3.0;

/// What a checkpoint holds of a slice.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    /// Added to the rows of every king bucket, so that rare buckets learn from common ones.
    shared: [[Parameters; FLOAT_VECTORS]; ROWS_PER_BUCKET],
    own: [[Parameters; FLOAT_VECTORS]; ALL_ROWS],
}

impl State {
    pub fn random(random: &mut Rng) -> Box<Self> {
        let mut state = bytemuck::zeroed_box::<Self>();
        let starting = state.shared.iter_mut().chain(&mut state.own[FIRST_OUTPUT_ROW..]);
        for parameters in starting.flatten() {
            parameters.values = f32x16::from_array(array::from_fn(|_| 16.0 * random.f32() - 8.0));
        }
        for parameters in &mut state.own[BIAS_ROW] {
            parameters.values = f32x16::splat(16.0);
        }
        state
    }

    /// Takes a network's neurons from `first` on. The buckets share their mean.
    pub fn from_network(network: &Network, first: usize) -> Box<Self> {
        let rows: &[Row; ALL_ROWS] = bytemuck::cast_ref(network);
        let weights = |row: usize, i: usize| {
            f32x16::from_array(array::from_fn(|lane| rows[row].0[first + 16 * i + lane].into()))
        };
        let mut state = bytemuck::zeroed_box::<Self>();
        for i in 0..FLOAT_VECTORS {
            for row in 0..ROWS {
                state.shared[row % ROWS_PER_BUCKET][i].values +=
                    weights(row, i) / KING_BUCKETS as f32;
            }
            for row in 0..ALL_ROWS {
                state.own[row][i].values = weights(row, i) - state.base(row)[i];
            }
        }
        state
    }

    /// The shared part of a row's weights.
    fn base(&self, row: usize) -> Floats {
        let shared = &self.shared[row % ROWS_PER_BUCKET];
        array::from_fn(|i| if row < ROWS { shared[i].values } else { f32x16::ZERO })
    }
}

pub struct Slice {
    pub state: Box<State>,
    rounded: Box<[Rounded; ALL_ROWS]>,
    gradients: Box<[Floats; ALL_ROWS]>,
    /// Each side's clipped sums for each input of the last forward pass.
    activations: Vec<[Rounded; 2]>,
}

impl Slice {
    pub fn new(state: Box<State>) -> Self {
        let (rounded, gradients) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        let mut slice = Self { state, rounded, gradients, activations: Vec::new() };
        (0..ALL_ROWS).for_each(|row| slice.round(row));
        slice
    }

    /// This slice's share of each input's output.
    #[inline(never)]
    pub fn forward(&mut self, batch: &[Input]) -> Vec<i32> {
        self.activations.clear();
        let share = |input: &Input| {
            let mut sides = [widen(&self.rounded[BIAS_ROW]); 2];
            for rows in input.rows() {
                for (sums, &row) in sides.iter_mut().zip(rows) {
                    let weights = widen(&self.rounded[usize::from(row)]);
                    *sums = array::from_fn(|i| sums[i] + weights[i]);
                }
            }
            let mut output = i32x16::ZERO;
            for (sums, weights) in sides.iter_mut().zip(&self.rounded[output_row(input)..]) {
                for (sum, weight) in sums.iter_mut().zip(widen(weights)) {
                    *sum = (*sum).max(i16x32::ZERO).min(i16x32::splat(ACTIVATION_MAX));
                    output += (*sum * weight).dot(*sum);
                }
            }
            self.activations.push(sides.map(narrow));
            output.reduce_add()
        };
        batch.iter().map(share).collect()
    }

    /// Adds up the gradients, given how the loss changes with each input's output.
    #[inline(never)]
    pub fn backward(&mut self, blocks: &[Block], slopes: &[f32]) {
        let mut by_view = bytemuck::zeroed_box::<[Halves; VIEWS]>();
        for (first, block) in (0..).step_by(BLOCK_SIZE).zip(blocks) {
            let mut bias = self.gradients[BIAS_ROW];
            for (view, halves) in by_view[..2 * block.inputs.len()].iter_mut().enumerate() {
                let (index, side) = (first + view / 2, view % 2);
                let row = output_row(&block.inputs[view / 2]) + side;
                let gradient = self.back_through_output(row, index, side, slopes[index]);
                bias = add(bias, gradient);
                *halves = to_halves(gradient);
            }
            self.gradients[BIAS_ROW] = bias;
            for (row, total) in self.gradients[..ROWS].iter_mut().enumerate() {
                *total = block.views(row).map(|view| from_halves(by_view[view])).fold(*total, add);
            }
        }
    }

    /// Adds to the gradient of an output row, and returns that of one side's sums.
    #[inline]
    fn back_through_output(&mut self, row: usize, input: usize, side: usize, slope: f32) -> Floats {
        let mut gradient = Floats::zeroed();
        for (i, gradient) in gradient.iter_mut().enumerate() {
            let activation = to_floats(&self.activations[input][side], i);
            let pull = activation * slope;
            self.gradients[row][i] += pull * activation;
            let unclipped = activation.simd_lt(f32x16::splat(ACTIVATION_MAX.into()));
            *gradient = unclipped & (2.0 * pull * to_floats(&self.rounded[row], i));
        }
        gradient
    }

    /// Moves the weights against the gradients, and clears those.
    #[inline(never)]
    pub fn descend(&mut self, rate: Rate) {
        let bucket_rate = Rate { decay: rate.decay * BUCKET_DECAY_FACTOR, ..rate };
        for shared_row in 0..ROWS_PER_BUCKET {
            let rows = (shared_row..ROWS).step_by(ROWS_PER_BUCKET);
            for (i, shared) in self.state.shared[shared_row].iter_mut().enumerate() {
                let gradient = rows.clone().map(|row| self.gradients[row][i]).sum();
                shared.descend(gradient, rate, f32x16::ZERO);
            }
            rows.for_each(|row| self.descend_row(row, bucket_rate));
        }
        (BIAS_ROW..ALL_ROWS).for_each(|row| self.descend_row(row, rate));
    }

    fn descend_row(&mut self, row: usize, rate: Rate) {
        let base = self.state.base(row);
        let gradients = std::mem::take(&mut self.gradients[row]);
        for (i, own) in self.state.own[row].iter_mut().enumerate() {
            own.descend(gradients[i], rate, base[i]);
        }
        self.round(row);
    }

    fn exact(&self, row: usize) -> Floats {
        let base = self.state.base(row);
        array::from_fn(|i| base[i] + self.state.own[row][i].values)
    }

    fn round(&mut self, row: usize) {
        let round =
            |weights: f32x16| weights.fast_round_int().to_array().map(|weight| weight as i8);
        self.rounded[row] = cast(self.exact(row).map(round));
    }

    /// Writes this slice's weights as the neurons from `first` on.
    pub fn export(&self, network: &mut Network, first: usize) {
        let rows: &mut [Row; ALL_ROWS] = bytemuck::cast_mut(network);
        for (row, &rounded) in rows.iter_mut().zip(&*self.rounded) {
            row.0[first..][..NEURONS].copy_from_slice(&rounded.0);
        }
    }

    /// This slice's share of an output, by the exact weights.
    pub fn exact_share(&self, input: &Input) -> f32 {
        let share_of_side = |side: usize| {
            let rows = input.rows().iter().map(|rows| self.exact(rows[side].into()));
            let sums = rows.fold(self.exact(BIAS_ROW), add);
            let clipped =
                sums.map(|sum| sum.max(f32x16::ZERO).min(f32::from(ACTIVATION_MAX).into()));
            let weights = self.exact(output_row(input) + side);
            (0..FLOAT_VECTORS)
                .map(|i| (clipped[i] * clipped[i] * weights[i]).reduce_add())
                .sum::<f32>()
        };
        share_of_side(0) + share_of_side(1)
    }
}

fn output_row(input: &Input) -> usize {
    FIRST_OUTPUT_ROW + 2 * input.output_bucket()
}
