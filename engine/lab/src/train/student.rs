//! The network in training, and its loss.

use anyhow::{Result, ensure};
use crosier::internal::eval::{Network, OUTPUT_DIVISOR, WIDTH};
use fastrand::Rng;
use rayon::prelude::*;

use super::adam::Rate;
use super::block::{BLOCK_SIZE, Block};
use super::input::Input;
use super::slice::{Slice, State};
use super::vectors::NEURONS;

const SLICES: usize = WIDTH / NEURONS;
const TEACHER_UNITS_PER_POINT: f32 = 2.0;

pub struct Student(Vec<Slice>);

impl Student {
    pub fn random(seed: u32) -> Self {
        let mut random = Rng::with_seed(seed.into());
        Self((0..SLICES).map(|_| Slice::new(State::random(&mut random))).collect())
    }

    pub fn from_network(network: &Network) -> Self {
        let slice = |index| Slice::new(State::from_network(network, index * NEURONS));
        Self((0..SLICES).map(slice).collect())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() == SLICES * size_of::<State>(), "it holds a network of another shape");
        let read = |bytes: &[u8]| {
            let mut state = bytemuck::zeroed_box::<State>();
            bytemuck::bytes_of_mut(&mut *state).copy_from_slice(bytes);
            Slice::new(state)
        };
        Ok(Self(bytes.chunks(size_of::<State>()).map(read).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().map(|slice| bytemuck::bytes_of(&*slice.state)).collect::<Vec<_>>().concat()
    }

    pub fn to_network(&self) -> Box<Network> {
        let mut network = bytemuck::zeroed_box();
        for (index, slice) in self.0.iter().enumerate() {
            slice.export(&mut network, index * NEURONS);
        }
        network
    }

    /// The engine's score for each input, before it drops the fraction.
    pub fn scores(&mut self, batch: &[Input]) -> Vec<f32> {
        let shares: Vec<_> = self.0.par_iter_mut().map(|slice| slice.forward(batch)).collect();
        let output = |input: usize| shares.iter().map(|share| share[input]).sum::<i32>();
        (0..batch.len()).map(|input| output(input) as f32 / OUTPUT_DIVISOR as f32).collect()
    }

    /// The mean distance between the engine's scores and those of the unrounded weights.
    pub fn rounding_error(&mut self, batch: &[Input]) -> f32 {
        let scores = self.scores(batch);
        let exact = |input| self.0.iter().map(|slice| slice.exact_share(input)).sum::<f32>();
        let distance =
            |(input, score): (_, f32)| (exact(input) / OUTPUT_DIVISOR as f32 - score).abs();
        batch.iter().zip(scores).map(distance).sum::<f32>() / batch.len() as f32
    }

    pub fn total_loss(&mut self, batch: &[Input]) -> f32 {
        self.scores(batch).into_iter().zip(batch).map(|(score, input)| loss(score, input).0).sum()
    }

    /// Takes one step on a batch.
    pub fn learn(&mut self, batch: &[Input], rate: Rate) {
        let scores = self.scores(batch);
        let slopes: Vec<_> =
            scores.par_iter().zip(batch).map(|(&s, input)| loss(s, input).1).collect();
        let blocks: Vec<_> = batch.par_chunks(BLOCK_SIZE).map(Block::new).collect();
        self.0.par_iter_mut().for_each(|slice| {
            slice.backward(&blocks, &slopes);
            slice.descend(rate);
        });
    }
}

/// The squared error between the two scores' worths, and its slope up to a constant factor.
fn loss(score: f32, input: &Input) -> (f32, f32) {
    let (student, slope) = worth(score * TEACHER_UNITS_PER_POINT);
    let error = student - worth(input.teacher_score.into()).0;
    (error * error, error * slope)
}

/// Roughly the expected result for a score in the teacher's units, and its slope. The second,
/// flatter sigmoid keeps won positions apart.
fn worth(score: f32) -> (f32, f32) {
    [(0.8, 400.0), (0.4, 1600.0)].into_iter().fold((0.0, 0.0), |(worth, slope), (height, width)| {
        let sigmoid = 1.0 / (1.0 + (-score / width).exp());
        (worth + height * sigmoid, slope + height * sigmoid * (1.0 - sigmoid) / width)
    })
}
