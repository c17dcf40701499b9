//! The teacher's layers after the first.

use std::array;

use anyhow::Result;
use bytemuck::cast;
use crosier::Square;
use crosier::internal::chess::Bitboard;
use wide::{i16x32, i32x16};

use super::reader::Reader;
use super::{VECTORS, WIDTH};

const NEURONS: usize = 32;

/// A dense layer. Most inputs are zero, so its weights lie by pair of inputs, and a pair of zeros
/// is skipped.
struct Layer {
    biases: [i32x16; 2],
    by_pair: Vec<[i16x32; 2]>,
}

impl Layer {
    fn parse(file: &mut Reader, inputs: usize) -> Result<Self> {
        let biases = file.one()?;
        let weights = file.many::<i8>(NEURONS * inputs)?;
        let gather = |pair: usize| {
            let weight = |lane: usize| weights[lane / 2 * inputs + 2 * pair + lane % 2].into();
            cast::<[i16; 2 * NEURONS], _>(array::from_fn(weight))
        };
        Ok(Self { biases, by_pair: (0..inputs / 2).map(gather).collect() })
    }

    fn apply(&self, inputs: &[i16x32]) -> [i32; NEURONS] {
        let mut outputs = self.biases;
        for (inputs, weights) in inputs.chunks(4).zip(self.by_pair.chunks(64)) {
            let zeros = inputs.iter().rev().fold(!0, |zeros, &pairs| {
                let is_zero = cast::<_, i32x16>(pairs).simd_eq(i32x16::ZERO);
                zeros << 16 | u64::from(is_zero.to_bitmask())
            });
            let pairs: &[i32] = bytemuck::cast_slice(inputs);
            for pair in Bitboard(!zeros).into_iter().map(Square::index) {
                for (output, &weights) in outputs.iter_mut().zip(&weights[pair]) {
                    *output += weights.dot(cast(i32x16::splat(pairs[pair])));
                }
            }
        }
        cast(outputs)
    }
}

pub struct Head {
    first: Layer,
    second: Layer,
    bias: i32,
    weights: [i16x32; 4],
}

impl Head {
    pub fn parse(file: &mut Reader) -> Result<Self> {
        let _hash: u32 = file.one()?;
        let (first, second) = (Layer::parse(file, WIDTH)?, Layer::parse(file, 2 * NEURONS)?);
        let (bias, weights) = (file.one()?, file.one::<[i8; 4 * NEURONS]>()?);
        Ok(Self { first, second, bias, weights: cast(weights.map(i16::from)) })
    }

    /// The score, in sixteenths of the teacher's unit.
    pub fn apply(&self, inputs: &[i16x32; VECTORS]) -> i32 {
        let sums = self.first.apply(inputs);
        let first = activate(sums, 7);
        let second = activate(self.second.apply(&first), 6);
        let signals = first.into_iter().chain(second);
        let weighed: i32x16 = signals.zip(self.weights).map(|(a, b)| a.dot(b)).sum();
        let total = self.bias + weighed.reduce_add() + sums[30] - sums[31];
        (i64::from(total) * 9600 / 16_384) as i32
    }
}

/// The activations: all the sums squared, followed by all the sums clipped.
#[inline]
fn activate(sums: [i32; NEURONS], shift: u32) -> [i16x32; 2] {
    let square = |sum: i32| (sum.abs().min(128 << shift).pow(2) >> (2 * shift + 7)).min(127) as i16;
    let clip = |sum: i32| (sum >> shift).clamp(0, 127) as i16;
    cast([sums.map(square), sums.map(clip)])
}
