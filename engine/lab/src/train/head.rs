//! The head of one output bucket in training. It computes what the engine does, in floats.

use std::array;

use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};
use crosier::internal::eval::network::{
    self, GROUPS, HEAD_ACTIVATION_MAX, HEAD_BIAS_STEP, HEAD_LAYERS, HEAD_SHIFT, HEAD_WIDTH,
};
use fastrand::Rng;
use wide::f32x16;

use super::adam::{Parameters, Rate};

const VECTORS: usize = size_of::<network::Head>() / 16;
const WEIGHT_UNIT: f32 = 1.0 / (1 << HEAD_SHIFT) as f32;

/// A number for each neuron of a layer.
pub type Signals = [f32x16; HEAD_WIDTH / 16];
/// The pools, and then each layer's activations.
pub type Trace = [Signals; HEAD_LAYERS + 1];
/// What a checkpoint holds of a head.
pub type State = [Parameters; VECTORS];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Layer {
    weights: [Signals; HEAD_WIDTH],
    bias: Signals,
}

/// A head's weights, or their gradients. They lie as in a [`network::Head`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    layers: [Layer; HEAD_LAYERS],
    outputs: Trace,
}

impl Weights {
    pub fn add(&mut self, other: &Self) {
        let totals: &mut [f32x16; VECTORS] = cast_mut(self);
        for (total, &part) in totals.iter_mut().zip(cast_ref::<_, [f32x16; VECTORS]>(other)) {
            *total += part;
        }
    }
}

pub struct Head {
    pub state: Box<State>,
    rounded: Weights,
    /// The layers' weights by output, for the backward pass.
    transposed: [[Signals; HEAD_WIDTH]; HEAD_LAYERS],
}

/// Weights to start from: random layers, and a score that is the sum of each group's first pool.
pub fn random_weights(random: &mut Rng) -> network::Head {
    let mut head = network::Head::zeroed();
    for layer in &mut head.layers {
        layer.weights.as_flattened_mut().fill_with(|| random.i8(-32..=32));
        layer.bias.fill(32);
    }
    head.outputs[0][..GROUPS].fill(64);
    head
}

impl Head {
    pub fn new(state: Box<State>) -> Self {
        let mut head = Self { state, rounded: Zeroable::zeroed(), transposed: Zeroable::zeroed() };
        head.round();
        head
    }

    pub fn import(weights: &network::Head) -> Self {
        let vectors: &[[i8; 16]; VECTORS] = cast_ref(weights);
        Self::new(Box::new(vectors.map(|weights| Parameters::new(weights.map(f32::from).into()))))
    }

    pub fn export(&self) -> network::Head {
        cast(cast::<_, [f32; 16 * VECTORS]>(self.rounded).map(|weight| weight as i8))
    }

    /// The score before the engine rounds it down, and the activations that the backward pass
    /// needs.
    #[inline]
    pub fn forward(&self, pools: Signals) -> (f32, Trace) {
        let mut trace = [pools; HEAD_LAYERS + 1];
        for (index, layer) in self.rounded.layers.iter().enumerate() {
            let sums = combine(&layer.weights, &trace[index]);
            trace[index + 1] = array::from_fn(|i| {
                let sum = (sums[i] * WEIGHT_UNIT).floor() + layer.bias[i] * HEAD_BIAS_STEP as f32;
                sum.fast_max(f32x16::ZERO).fast_min(f32x16::splat(HEAD_ACTIVATION_MAX as f32))
            });
        }
        let pairs = trace.as_flattened().iter().zip(self.rounded.outputs.as_flattened());
        let total: f32x16 = pairs.map(|(&signal, &weight)| signal * weight).sum();
        (total.reduce_add() * WEIGHT_UNIT, trace)
    }

    /// Adds to the gradients, given the loss's derivative with respect to the score. Returns its
    /// derivatives with respect to the pools.
    #[inline]
    pub fn backward(&self, trace: &Trace, slope: f32, gradients: &mut Weights) -> Signals {
        for (gradient, signals) in gradients.outputs.iter_mut().zip(trace) {
            add_scaled(gradient, signals, slope);
        }
        let direct = |index: usize| self.rounded.outputs[index].map(|w| w * (slope * WEIGHT_UNIT));
        let mut slopes = direct(HEAD_LAYERS);
        for (index, gradient) in gradients.layers.iter_mut().enumerate().rev() {
            let by_sums: Signals = array::from_fn(|i| {
                let activation = trace[index + 1][i];
                let is_low = activation.simd_lt(f32x16::splat(HEAD_ACTIVATION_MAX as f32));
                activation.simd_gt(f32x16::ZERO) & is_low & slopes[i]
            });
            add_scaled(&mut gradient.bias, &by_sums, HEAD_BIAS_STEP as f32 / WEIGHT_UNIT);
            for (gradient, &input) in gradient.weights.iter_mut().zip(numbers(&trace[index])) {
                add_scaled(gradient, &by_sums, input);
            }
            slopes = direct(index);
            add_scaled(&mut slopes, &combine(&self.transposed[index], &by_sums), WEIGHT_UNIT);
        }
        slopes
    }

    pub fn descend(&mut self, gradients: &Weights, rate: Rate) {
        let gradients: &[f32x16; VECTORS] = cast_ref(gradients);
        for (parameters, &gradient) in self.state.iter_mut().zip(gradients) {
            parameters.descend(gradient, rate, f32x16::ZERO);
        }
        self.round();
    }

    fn round(&mut self) {
        self.rounded = cast(self.state.map(|parameters| parameters.values.round()));
        self.transposed = self.rounded.layers.map(|layer| {
            array::from_fn(|output| cast(layer.weights.map(|row| numbers(&row)[output])))
        });
    }
}

fn numbers(signals: &Signals) -> &[f32; HEAD_WIDTH] {
    cast_ref(signals)
}

#[inline]
fn add_scaled(total: &mut Signals, part: &Signals, factor: f32) {
    *total = array::from_fn(|i| part[i].mul_add(f32x16::splat(factor), total[i]));
}

/// The sum of the rows, each times its factor.
#[inline]
fn combine(rows: &[Signals; HEAD_WIDTH], factors: &Signals) -> Signals {
    // Four running sums hide the latency of each addition.
    let mut totals = [Signals::zeroed(); 4];
    for (rows, factors) in rows.chunks_exact(4).zip(numbers(factors).chunks_exact(4)) {
        for n in 0..4 {
            add_scaled(&mut totals[n], &rows[n], factors[n]);
        }
    }
    array::from_fn(|i| totals.iter().map(|total| total[i]).sum())
}
