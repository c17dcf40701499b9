//! The model's network in floating point, with its gradient. Weights count in the file's own units.

use std::array;

use bytemuck::{Zeroable, cast, cast_ref};
use crosier::Square;
use crosier::internal::chess::Bitboard;
use crosier::internal::human::model::{
    ANCHOR_STEP, ANCHORS, Anchor, HIDDEN_SHIFT, OUTPUT_SHIFT, Row, WIDTH, blend,
};
use crosier::internal::search::NAT;
use fastrand::Rng;
use wide::f32x16;

use super::examples::Example;

pub type Floats = [f32x16; WIDTH / 16];

/// The rows are those of each anchor, then the second layer's, then the inputs'.
pub const ROWS_PER_ANCHOR: usize = 3;
pub const HIDDEN: usize = ROWS_PER_ANCHOR * ANCHORS.len();
pub const INPUTS: usize = HIDDEN + WIDTH;

const HIDDEN_UNIT: f32 = 1.0 / (1 << HIDDEN_SHIFT) as f32;
const OUTPUT_UNIT: f32 = 1.0 / (NAT << OUTPUT_SHIFT) as f32;
/// Most moves have a smaller error than this. To save time, they are sampled in proportion to their
/// error, and then learned from as if it were this large.
const LEAST_ERROR: f32 = 0.02;

pub fn layers(rows: &[Row]) -> ([Anchor; ANCHORS.len()], &[Row; WIDTH], &[Row]) {
    let anchors = array::from_fn(|anchor| {
        let [first, second, output] = array::from_fn(|row| rows[ROWS_PER_ANCHOR * anchor + row]);
        Anchor { biases: [first, second], output, ..Anchor::zeroed() }
    });
    let (hidden, inputs) = rows[HIDDEN..].split_first_chunk().expect("there are inputs");
    (anchors, hidden, inputs)
}

pub struct Student {
    pub weights: Vec<Floats>,
    pub gradients: Vec<Floats>,
    /// The second layer's weights by output, for the backward pass.
    transposed: [Floats; WIDTH],
    /// Both layers' activations, for each move of the last example.
    activations: Vec<[Floats; 2]>,
    chances: Vec<f32>,
}

impl Student {
    pub fn new(rows: usize) -> Self {
        let zeros = vec![Floats::zeroed(); rows];
        let (activations, chances) = Default::default();
        Self {
            weights: zeros.clone(),
            gradients: zeros,
            transposed: Zeroable::zeroed(),
            activations,
            chances,
        }
    }

    /// Call this after each change to the weights.
    pub fn transpose(&mut self) {
        let hidden = &self.weights[HIDDEN..INPUTS];
        self.transposed = array::from_fn(|to| {
            cast(array::from_fn::<_, WIDTH, _>(|from| lanes(&hidden[from])[to]))
        });
    }

    /// The chance of each move.
    pub fn predict(&mut self, example: &Example) -> &[f32] {
        let [first_bias, second_bias, output] = self.blended(example.elo);
        let (hidden, inputs) = self.weights[HIDDEN..].split_at(WIDTH);
        let sum = |mut sums, rows: &[u16]| {
            for &row in rows {
                add(&mut sums, &inputs[usize::from(row)], 1.0);
            }
            sums
        };
        let shared = sum(first_bias, example.inputs.of_position());
        self.activations.clear();
        self.chances.clear();
        for rows in example.inputs.of_moves() {
            let first = relu(sum(shared, rows));
            let mut second = second_bias;
            add(&mut second, &product(&first, hidden), HIDDEN_UNIT);
            let second = relu(second);
            let terms: f32x16 = second.iter().zip(output).map(|(&a, b)| a * b).sum();
            self.chances.push(terms.reduce_add() * OUTPUT_UNIT);
            self.activations.push([first, second]);
        }
        softmax(&mut self.chances);
        &self.chances
    }

    /// Adds the gradient of the cross-entropy.
    pub fn learn(&mut self, example: &Example, random: &mut Rng) {
        self.predict(example);
        let [.., output] = self.blended(example.elo);
        let mut of_anchors = [Floats::zeroed(); ROWS_PER_ANCHOR];
        let (hidden, inputs) = self.gradients[HIDDEN..].split_at_mut(WIDTH);
        for (index, rows) in example.inputs.of_moves().enumerate() {
            let mut error = self.chances[index] - f32::from(index == example.played);
            if error.abs() < LEAST_ERROR {
                if random.f32() * LEAST_ERROR >= error.abs() {
                    continue;
                }
                error = LEAST_ERROR.copysign(error);
            }
            let [first, second] = &self.activations[index];
            let of_second =
                where_active(second, output.map(|weight| weight * (error * OUTPUT_UNIT)));
            let scaled = of_second.map(|slope| slope * HIDDEN_UNIT);
            let of_first = where_active(first, product(&scaled, &self.transposed));
            active(first)
                .for_each(|neuron| add(&mut hidden[neuron], &scaled, lanes(first)[neuron]));
            for &row in rows {
                add(&mut inputs[usize::from(row)], &of_first, 1.0);
            }
            add(&mut of_anchors[0], &of_first, 1.0);
            add(&mut of_anchors[1], &of_second, 1.0);
            add(&mut of_anchors[2], second, error * OUTPUT_UNIT);
        }
        for &row in example.inputs.of_position() {
            add(&mut inputs[usize::from(row)], &of_anchors[0], 1.0);
        }
        for (rows, share) in self.gradients.chunks_mut(ROWS_PER_ANCHOR).zip(shares(example.elo)) {
            rows.iter_mut().zip(&of_anchors).for_each(|(row, slope)| add(row, slope, share));
        }
    }

    fn blended(&self, elo: i32) -> [Floats; ROWS_PER_ANCHOR] {
        let mut blended = [Floats::zeroed(); ROWS_PER_ANCHOR];
        for (rows, share) in self.weights.chunks(ROWS_PER_ANCHOR).zip(shares(elo)) {
            blended.iter_mut().zip(rows).for_each(|(sums, row)| add(sums, row, share));
        }
        blended
    }
}

pub fn shares(elo: i32) -> [f32; ANCHORS.len()] {
    blend(elo).map(|share| share as f32 / ANCHOR_STEP as f32)
}

/// Turns logits into chances.
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in &mut *logits {
        *logit = (*logit - highest).exp();
    }
    let total: f32 = logits.iter().sum();
    for weight in logits {
        *weight /= total;
    }
}

pub fn lanes(floats: &Floats) -> &[f32; WIDTH] {
    cast_ref(floats)
}

#[inline]
fn add(sums: &mut Floats, row: &Floats, factor: f32) {
    *sums = array::from_fn(|i| row[i].mul_add(f32x16::splat(factor), sums[i]));
}

/// Most neurons are zero, so only the others' rows are read.
#[inline]
fn product(neurons: &Floats, rows: &[Floats]) -> Floats {
    let mut sums = Floats::zeroed();
    active(neurons).for_each(|neuron| add(&mut sums, &rows[neuron], lanes(neurons)[neuron]));
    sums
}

#[inline]
fn active(neurons: &Floats) -> impl Iterator<Item = usize> {
    let bits =
        |all: u64, part: &f32x16| all << 16 | u64::from(part.simd_ne(f32x16::ZERO).to_bitmask());
    Bitboard(neurons.iter().rev().fold(0, bits)).into_iter().map(Square::index)
}

#[inline]
fn relu(sums: Floats) -> Floats {
    sums.map(|sum| sum.fast_max(f32x16::ZERO))
}

#[inline]
fn where_active(neurons: &Floats, slopes: Floats) -> Floats {
    array::from_fn(|i| neurons[i].simd_gt(f32x16::ZERO) & slopes[i])
}
