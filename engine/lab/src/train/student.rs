//! The network in training, and its loss.

use std::array;

use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable, cast};
use crosier::internal::eval::features::OUTPUT_BUCKETS;
use crosier::internal::eval::network::{GROUPS, HEAD_WIDTH, Network};
use fastrand::Rng;
use rayon::prelude::*;

use super::adam::Rate;
use super::block::{BLOCK_SIZE, Block};
use super::head::{self, Head, Signals, Weights};
use super::input::Input;
use super::shape;
use super::slice::{self, Pools, Slice};

pub struct Student {
    slices: Vec<Slice>,
    /// By output bucket.
    heads: Vec<Head>,
}

/// What the heads find in one block of a batch.
struct Findings {
    /// The loss's slopes by the pools: by group, then by input.
    slopes: [Vec<Pools>; GROUPS],
    /// The heads' gradients, each with its bucket.
    gradients: Vec<(usize, Weights)>,
}

impl Student {
    pub fn random(seed: u32) -> Self {
        let (mut network, mut random) =
            (shape::empty_network(Network::embedded().scale), Rng::with_seed(seed.into()));
        slice::randomise(&mut network, &mut random);
        network.heads.fill(head::random_weights(&mut random));
        Self::from_network(&network)
    }

    pub fn from_network(network: &Network) -> Self {
        Self {
            slices: (0..GROUPS).map(|group| Slice::import(network, group)).collect(),
            heads: network.heads.iter().map(Head::import).collect(),
        }
    }

    /// Its scale is the embedded network's, until games have shown its own.
    pub fn to_network(&self) -> Box<Network> {
        let mut network = shape::empty_network(Network::embedded().scale);
        for (group, slice) in self.slices.iter().enumerate() {
            slice.export(&mut network, group);
        }
        network.heads = array::from_fn(|bucket| self.heads[bucket].export());
        network
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self> {
        let slices =
            (0..GROUPS).map(|_| take(&mut bytes).map(Slice::new)).collect::<Result<_>>()?;
        let heads = (0..OUTPUT_BUCKETS).map(|_| take(&mut bytes).map(Head::new));
        let heads = heads.collect::<Result<_>>()?;
        ensure!(bytes.is_empty(), "it holds a larger network");
        Ok(Self { slices, heads })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let slices = self.slices.iter().map(|slice| bytemuck::bytes_of(&*slice.state));
        let heads = self.heads.iter().map(|head| bytemuck::bytes_of(&*head.state));
        slices.chain(heads).collect::<Vec<_>>().concat()
    }

    /// The engine's score for each input, before it drops the fraction.
    pub fn scores(&mut self, batch: &[Input]) -> Vec<f32> {
        let pools = self.pools(batch);
        let score = |(index, input): (usize, &Input)| {
            self.heads[input.output_bucket()].forward(gather(&pools, index)).0
        };
        batch.iter().enumerate().map(score).collect()
    }

    pub fn total_loss(&mut self, batch: &[Input]) -> f32 {
        self.scores(batch).into_iter().zip(batch).map(|(score, input)| loss(score, input).0).sum()
    }

    /// Takes one step on a batch.
    pub fn learn(&mut self, batch: &[Input], rate: Rate) {
        let pools = self.pools(batch);
        let (blocks, findings): (Vec<_>, Vec<_>) = (batch.par_chunks(BLOCK_SIZE).enumerate())
            .map(|(n, inputs)| (Block::new(inputs), self.judge(inputs, &pools, n * BLOCK_SIZE)))
            .unzip();
        self.slices.par_iter_mut().enumerate().for_each(|(group, slice)| {
            let slopes: Vec<_> = findings.iter().map(|found| &found.slopes[group][..]).collect();
            slice.backward(&blocks, &slopes);
            slice.descend(rate);
        });
        let mut totals = vec![Weights::zeroed(); OUTPUT_BUCKETS];
        for (bucket, gradients) in findings.iter().flat_map(|found| &found.gradients) {
            totals[*bucket].add(gradients);
        }
        for (head, gradients) in self.heads.iter_mut().zip(&totals) {
            head.descend(gradients, Rate { thrift: 0.0, ..rate });
        }
    }

    /// By group, then by input.
    fn pools(&mut self, batch: &[Input]) -> Vec<Vec<Pools>> {
        self.slices.par_iter_mut().map(|slice| slice.forward(batch)).collect()
    }

    /// Runs a batch's inputs from `first` on through the heads and back.
    #[inline(never)]
    fn judge(&self, inputs: &[Input], pools: &[Vec<Pools>], first: usize) -> Findings {
        let mut slopes: [Vec<Pools>; GROUPS] = array::from_fn(|_| Vec::with_capacity(inputs.len()));
        let (mut gradients, mut indices) = (Vec::new(), first..);
        for run in inputs.chunk_by(|a, b| a.output_bucket() == b.output_bucket()) {
            let bucket = run[0].output_bucket();
            let (head, mut total) = (&self.heads[bucket], Weights::zeroed());
            for (input, index) in run.iter().zip(&mut indices) {
                let (score, trace) = head.forward(gather(pools, index));
                let by_pool: [f32; HEAD_WIDTH] =
                    cast(head.backward(&trace, loss(score, input).1, &mut total));
                for (group, slopes) in slopes.iter_mut().enumerate() {
                    slopes.push(array::from_fn(|row| by_pool[row * GROUPS + group]));
                }
            }
            gradients.push((bucket, total));
        }
        Findings { slopes, gradients }
    }
}

/// One input's pools, in the head's order.
#[inline]
fn gather(pools: &[Vec<Pools>], input: usize) -> Signals {
    let groups: [Pools; GROUPS] = array::from_fn(|group| pools[group][input]);
    cast::<[f32; HEAD_WIDTH], _>(array::from_fn(|pool| groups[pool % GROUPS][pool / GROUPS]))
}

fn take<State: Pod>(bytes: &mut &[u8]) -> Result<Box<State>> {
    let taken = bytes.split_off(..size_of::<State>()).context("it holds a smaller network")?;
    let mut state = bytemuck::zeroed_box::<State>();
    bytemuck::bytes_of_mut(&mut *state).copy_from_slice(taken);
    Ok(state)
}

/// The squared error between the two scores' worths, and its slope up to a constant factor.
fn loss(score: f32, input: &Input) -> (f32, f32) {
    let (student, slope) = worth(score);
    let error = student - worth(input.teacher_score.into()).0;
    (error * error, error * slope)
}

/// Roughly the expected result for a score, and its slope. The second,
/// flatter sigmoid keeps won positions apart.
fn worth(score: f32) -> (f32, f32) {
    [(0.8, 200.0), (0.4, 800.0)].into_iter().fold((0.0, 0.0), |(worth, slope), (height, width)| {
        let sigmoid = 1.0 / (1.0 + (-score / width).exp());
        (worth + height * sigmoid, slope + height * sigmoid * (1.0 - sigmoid) / width)
    })
}
