//! The activity neurons in training. They compute what the engine does, in floats.

use std::array;

use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};
use crosier::internal::eval::activity::{ROWS, WIDTH};
use crosier::internal::eval::features::OUTPUT_BUCKETS;
use crosier::internal::eval::network::{self, ACTIVATION_MAX, GROUPS, HEAD_WIDTH, POOLS_PER_GROUP};
use fastrand::Rng;
use wide::{f32x16, i8x16, i16x16};

use super::adam::{Parameters, Rate};
use super::input::Input;
use super::student::Layers;

const VECTORS: usize = size_of::<network::Activity>() / 16;

/// A number for each neuron. Each vector has a pair for each group.
pub type Neurons = [f32x16; WIDTH / 16];
/// The activity weights and their optimiser's state, as a checkpoint holds them.
pub type State = [Parameters; VECTORS];

/// The weights, or their gradients. They lie as in a [`network::Activity`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    rows: [Neurons; ROWS],
    pools: [[Neurons; POOLS_PER_GROUP]; OUTPUT_BUCKETS],
}

pub struct Activity {
    pub state: Box<State>,
    rounded: Box<network::Activity>,
    /// The pools' weights from `rounded`, as floats.
    pools: [[Neurons; POOLS_PER_GROUP]; OUTPUT_BUCKETS],
}

/// Sets random weights to start from. There is no bias, so they lean positive, to make the neurons
/// start active.
pub fn randomise(weights: &mut network::Activity, random: &mut Rng) {
    weights.rows.as_flattened_mut().fill_with(|| random.i8(-6..=10));
}

impl Activity {
    pub fn new(state: Box<State>) -> Self {
        let mut activity =
            Self { state, rounded: bytemuck::zeroed_box(), pools: Zeroable::zeroed() };
        activity.round();
        activity
    }

    pub fn import(weights: &network::Activity) -> Self {
        let mut state = bytemuck::zeroed_box::<State>();
        for (parameters, weights) in
            state.iter_mut().zip(cast_ref::<_, [[i8; 16]; VECTORS]>(weights))
        {
            *parameters = Parameters::new(weights.map(f32::from).into());
        }
        Self::new(state)
    }

    pub fn export(&self, weights: &mut network::Activity) {
        *weights = *self.rounded;
    }

    /// What the neurons add to the pools' totals, and their clipped sums.
    #[inline]
    pub fn forward(&self, input: &Input) -> ([i32; HEAD_WIDTH], Neurons) {
        let mut sums = [i16x16::ZERO; WIDTH / 16];
        for &row in &input.activity {
            let row: [i8x16; WIDTH / 16] = cast(self.rounded.rows[usize::from(row)]);
            sums = array::from_fn(|i| sums[i] + i16x16::from(row[i]));
        }
        let clip = |sum: i16x16| sum.max(i16x16::ZERO).min(i16x16::splat(ACTIVATION_MAX));
        let clipped = sums.map(|sum| f32x16::from_i32x16(clip(sum).into()));
        let totals = self.pools[input.output_bucket()].map(|weights| {
            let lanes: f32x16 = clipped.iter().zip(weights).map(|(&a, w)| a * a * w).sum();
            cast::<_, [[i32; 2]; GROUPS]>(lanes.fast_round_int()).map(|[even, odd]| even + odd)
        });
        (cast(totals), clipped)
    }

    /// Adds to the gradients, given the loss's derivatives with respect to the pools.
    #[inline]
    pub fn backward(
        &self,
        input: &Input,
        clipped: &Neurons,
        slopes: [f32; HEAD_WIDTH],
        gradients: &mut Weights,
    ) {
        let bucket = input.output_bucket();
        let slopes: [f32x16; POOLS_PER_GROUP] = cast(slopes.map(|slope| [slope; 2]));
        let by_sums: Neurons = array::from_fn(|i| {
            let mut pull = f32x16::ZERO;
            for (pool, slope) in slopes.into_iter().enumerate() {
                gradients.pools[bucket][pool][i] += clipped[i] * clipped[i] * slope;
                pull += self.pools[bucket][pool][i] * slope;
            }
            clipped[i].simd_lt(f32x16::splat(ACTIVATION_MAX.into())) & (2.0 * pull * clipped[i])
        });
        for &row in &input.activity {
            let total = &mut gradients.rows[usize::from(row)];
            *total = array::from_fn(|i| total[i] + by_sums[i]);
        }
    }

    /// Steps against the sum of some gradients.
    pub fn descend(&mut self, parts: &[&Weights], rate: Rate, layers: Layers) {
        let frozen = if layers == Layers::All { 0 } else { ROWS * WIDTH / 16 };
        for (index, parameters) in self.state.iter_mut().enumerate().skip(frozen) {
            let gradient = parts.iter().map(|&part| cast_ref::<_, [f32x16; VECTORS]>(part)[index]);
            parameters.descend(gradient.sum(), rate, f32x16::ZERO);
        }
        self.round();
    }

    fn round(&mut self) {
        let rounded: &mut [[i8; 16]; VECTORS] = cast_mut(&mut *self.rounded);
        for (rounded, parameters) in rounded.iter_mut().zip(&*self.state) {
            *rounded = parameters.values.fast_round_int().to_array().map(|weight| weight as i8);
        }
        self.pools = self.rounded.pools.map(|rows| rows.map(|row| cast(row.map(f32::from))));
    }
}
