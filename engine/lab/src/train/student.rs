//! The network in training, and its loss.

use std::array;

use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable, cast};
use crosier::internal::eval::features::OUTPUT_BUCKETS;
use crosier::internal::eval::network::{GROUPS, HEAD_WIDTH, Network, POOL_SHIFT, POOLS_PER_GROUP};
use fastrand::Rng;
use rayon::prelude::*;

use super::activity::{self, Activity, Neurons};
use super::adam::Rate;
use super::block::{BLOCK_SIZE, Block, Example};
use super::head::{self, Head, Signals, Weights};
use super::importance::ImportanceSampler;
use super::input::Input;
use super::loss::Loss;
use super::shape;
use super::slice::{self, Slice};
use crate::sample::FAMILY_SIZE;

pub struct Student {
    slices: Vec<Slice>,
    activity: Activity,
    /// One head for each output bucket.
    heads: Vec<Head>,
}

/// Which weights learn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layers {
    All,
    /// Only the pools and the heads, of which each output bucket has its own.
    AfterFirst,
}

/// The totals of the slices' pools: by group, then by input.
type Totals = [Vec<[i32; POOLS_PER_GROUP]>];

/// The gradients that one block of a batch gives the heads and the activity neurons.
struct BlockGradients {
    /// The gradients of each output bucket's head.
    heads: Vec<Weights>,
    activity: Box<activity::Weights>,
}

impl Student {
    pub fn random(seed: u32) -> Self {
        let (mut network, mut random) =
            (shape::empty_network(Network::embedded().scale), Rng::with_seed(seed.into()));
        slice::randomise(&mut network, &mut random);
        activity::randomise(&mut network.activity, &mut random);
        network.heads.fill(head::random_weights(&mut random));
        Self::from_network(&network)
    }

    pub fn from_network(network: &Network) -> Self {
        // A file of version 1 has no activity, and weights that are all zero would never learn.
        let mut activity = network.activity.clone();
        if bytemuck::bytes_of(&*activity).iter().all(|&weight| weight == 0) {
            activity::randomise(&mut activity, &mut Rng::with_seed(1));
        }
        Self {
            activity: Activity::import(&activity),
            slices: (0..GROUPS).map(|group| Slice::import(network, group)).collect(),
            heads: network.heads.iter().map(Head::import).collect(),
        }
    }

    /// Exports the network. It has the embedded network's scale, until its own has been fitted to
    /// games.
    pub fn to_network(&self) -> Box<Network> {
        let mut network = shape::empty_network(Network::embedded().scale);
        for (group, slice) in self.slices.iter().enumerate() {
            slice.export(&mut network, group);
        }
        self.activity.export(&mut network.activity);
        network.heads = array::from_fn(|bucket| self.heads[bucket].export());
        network
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self> {
        let slices =
            (0..GROUPS).map(|_| take(&mut bytes).map(Slice::new)).collect::<Result<_>>()?;
        let heads = (0..OUTPUT_BUCKETS).map(|_| take(&mut bytes).map(Head::new));
        let heads = heads.collect::<Result<_>>()?;
        let activity = Activity::new(take(&mut bytes)?);
        ensure!(bytes.is_empty(), "it holds a larger network");
        Ok(Self { slices, activity, heads })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let slices = self.slices.iter().map(|slice| bytemuck::bytes_of(&*slice.state));
        let heads = self.heads.iter().map(|head| bytemuck::bytes_of(&*head.state));
        slices
            .chain(heads)
            .chain([bytemuck::bytes_of(&*self.activity.state)])
            .collect::<Vec<_>>()
            .concat()
    }

    /// The engine's score for each input, before it drops the fraction.
    pub fn scores(&mut self, batch: &[Input]) -> Vec<f32> {
        let totals = self.totals(batch);
        let score = |(index, input): (usize, &Input)| {
            self.heads[input.output_bucket()].forward(self.pools(&totals, index, input).0).0
        };
        batch.iter().enumerate().map(score).collect()
    }

    pub fn total_loss(&mut self, batch: &[Input]) -> f32 {
        let scores = self.scores(batch);
        let families = scores.as_chunks().0.iter().zip(batch.as_chunks().0);
        families.map(|(&scores, family)| Loss::new(scores, family).total).sum()
    }

    /// Takes one step on a batch, whose inputs lie family by family.
    pub fn learn(&mut self, batch: &[Input], rate: Rate, layers: Layers) {
        let totals = self.totals(batch);
        let (blocks, gradients): (Vec<_>, Vec<_>) = (batch.par_chunks(BLOCK_SIZE).enumerate())
            .map(|(n, inputs)| self.backpropagate(inputs, &totals, n * BLOCK_SIZE))
            .unzip();
        self.slices.par_iter_mut().enumerate().for_each(|(group, slice)| {
            slice.backward(&blocks, group);
            if layers == Layers::All {
                slice.descend_inputs(rate);
            }
            slice.descend_pools(rate);
        });
        let parts: Vec<_> = gradients.iter().map(|part| &*part.activity).collect();
        self.activity.descend(&parts, rate, layers);
        for (bucket, head) in self.heads.iter_mut().enumerate() {
            let mut total = Weights::zeroed();
            for part in &gradients {
                total.add(&part.heads[bucket]);
            }
            head.descend(&total, Rate { size_penalty: 0.0, ..rate });
        }
    }

    fn totals(&mut self, batch: &[Input]) -> Box<Totals> {
        self.slices.par_iter_mut().map(|slice| slice.forward(batch)).collect()
    }

    /// The pools of a batch's input, in the head's order, and its activity neurons.
    #[inline]
    fn pools(&self, totals: &Totals, index: usize, input: &Input) -> (Signals, Neurons) {
        let (of_activity, neurons) = self.activity.forward(input);
        let groups: [_; GROUPS] = array::from_fn(|group| totals[group][index]);
        let pool =
            |n: usize| ((groups[n % GROUPS][n / GROUPS] + of_activity[n]) >> POOL_SHIFT) as f32;
        (cast::<[f32; HEAD_WIDTH], _>(array::from_fn(pool)), neurons)
    }

    /// Runs some of a batch's inputs, of which `first` is the first index, forward and backward
    /// through the heads.
    #[inline(never)]
    fn backpropagate<'a>(
        &self,
        inputs: &'a [Input],
        totals: &Totals,
        first: usize,
    ) -> (Block<'a>, BlockGradients) {
        let (mut examples, mut sampler) =
            (Vec::with_capacity(inputs.len()), ImportanceSampler::new());
        let heads = vec![Weights::zeroed(); OUTPUT_BUCKETS];
        let mut gradients = BlockGradients { heads, activity: bytemuck::zeroed_box() };
        for (first, family) in (first..).step_by(FAMILY_SIZE).zip(inputs.as_chunks().0) {
            let passes: [_; FAMILY_SIZE] = array::from_fn(|n| {
                let (pools, neurons) = self.pools(totals, first + n, &family[n]);
                let (score, trace) = self.heads[family[n].output_bucket()].forward(pools);
                (score, trace, neurons)
            });
            let loss = Loss::new(passes.each_ref().map(|&(score, ..)| score), family);
            for (n, (input, (_, trace, neurons))) in family.iter().zip(&passes).enumerate() {
                let Some(slope) = sampler.sample(loss.slopes[n]) else { continue };
                let bucket = input.output_bucket();
                let slopes =
                    cast(self.heads[bucket].backward(trace, slope, &mut gradients.heads[bucket]));
                self.activity.backward(input, neurons, slopes, &mut gradients.activity);
                examples.push(Example { input, index: first + n, slopes });
            }
        }
        (Block::new(examples), gradients)
    }
}

fn take<State: Pod>(bytes: &mut &[u8]) -> Result<Box<State>> {
    let taken = bytes.split_off(..size_of::<State>()).context("it holds a smaller network")?;
    let mut state = bytemuck::zeroed_box::<State>();
    bytemuck::bytes_of_mut(&mut *state).copy_from_slice(taken);
    Ok(state)
}
