//! The samples in memory, and the order in which training visits them.

use std::f64::consts::GOLDEN_RATIO;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::input::Input;
use crate::generate::SHARD_EXTENSION;
use crate::sample::Sample;

/// The contents of some folders of shards.
pub struct Dataset(Vec<u8>);

impl Dataset {
    pub fn load(folders: &[impl AsRef<Path>]) -> Result<Self> {
        let mut shards = Vec::new();
        for folder in folders.iter().map(AsRef::as_ref) {
            let context = || format!("cannot read samples in {}", folder.display());
            shards.extend(shards_in(folder).with_context(context)?);
        }
        let sizes = shards.iter().map(|shard| Ok(shard.metadata()?.len() as usize));
        let mut bytes = Vec::with_capacity(sizes.sum::<Result<usize>>()?);
        for shard in shards {
            let length = File::open(&shard)?.read_to_end(&mut bytes)?;
            ensure!(length % size_of::<Sample>() == 0, "{} is cut short", shard.display());
        }
        Ok(Self(bytes))
    }

    pub fn samples(&self) -> &[Sample] {
        bytemuck::cast_slice(&self.0)
    }

    /// The batch of a training step. It depends on nothing else, so a run can resume anywhere.
    ///
    /// Each pass strides through all samples once. Neighbours in a file come from one game, and a
    /// stride near the golden section spreads a batch most evenly over the games.
    pub fn batch(&self, seed: u32, step: u64, size: usize) -> Vec<Input> {
        let samples = self.samples();
        let count = samples.len() as u64;
        let first = step * size as u64;
        let mut random = Rng::with_seed(u64::from(seed) << 32 | (first / count));
        let stride =
            (count as f64 / GOLDEN_RATIO) as u64 + random.u64(..=count / size.pow(2) as u64 + 64);
        let stride = (stride..=stride + count).find(|&n| are_coprime(n, count));
        let stride = stride.expect("some number is coprime");
        let start = (u128::from(first) * u128::from(stride) % u128::from(count)) as u64;
        let index = |n: usize| ((start + n as u64 * stride) % count) as usize;
        // Fetching first lets the cache misses overlap.
        let mut picked: Vec<Sample> = (0..size).map(|n| samples[index(n)]).collect();
        // Loops over the pieces are predictable when neighbours have equally many.
        picked.sort_unstable_by_key(Sample::piece_count);
        picked.par_iter().map(Input::new).collect()
    }
}

fn shards_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut shards = entries.collect::<Result<Vec<_>>>()?;
    shards.retain(|path| path.extension().is_some_and(|end| end == SHARD_EXTENSION));
    ensure!(!shards.is_empty(), "there are none");
    shards.sort();
    Ok(shards)
}

fn are_coprime(a: u64, b: u64) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}
