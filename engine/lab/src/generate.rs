//! `cargo lab generate`: writes labelled positions, in shards that each have their own seed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use crosier::internal::chess::Position;
use rayon::prelude::*;

use crate::selfplay::SelfPlay;
use crate::teacher::{Labeller, Teacher};
use crate::{files, progress};

pub const SHARD_EXTENSION: &str = "samples";
const SHARD_POSITIONS: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The network of Stockfish 15.1, as its `export_net` command writes it
    #[arg(long)]
    teacher: PathBuf,
    /// The folder for the shards; those already there are kept
    #[arg(long)]
    out: PathBuf,
    /// How many million positions to write
    #[arg(long)]
    millions: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let teacher = Teacher::load(&options.teacher)?;
    write_shards(options, SHARD_POSITIONS, || {
        let mut labeller = Labeller::new(&teacher);
        move |position: &Position| labeller.score(position)
    })
}

fn write_shards<Score: FnMut(&Position) -> i32>(
    options: &Options,
    shard_positions: usize,
    new_scorer: impl Fn() -> Score + Sync,
) -> Result<()> {
    let &Options { ref out, millions: shards, seed, .. } = options;
    fs::create_dir_all(out)?;
    let missing: Vec<_> = (0..shards).filter(|&n| !shard_path(out, seed, n).exists()).collect();
    let total = u64::from(shards) * shard_positions as u64;
    let bar = progress::bar("positions", total - (missing.len() * shard_positions) as u64, total);
    missing.into_iter().par_bridge().try_for_each(|shard| {
        let shard_seed = u64::from(seed) << 32 | u64::from(shard);
        let samples = SelfPlay::new(new_scorer(), shard_seed).collect(shard_positions);
        files::write_whole(&shard_path(out, seed, shard), bytemuck::cast_slice(&samples))?;
        bar.inc(shard_positions as u64);
        progress::log(&bar, &format!("shard {} of {shards} written", shard + 1));
        Ok(())
    })
}

fn shard_path(folder: &Path, seed: u32, shard: u32) -> PathBuf {
    folder.join(format!("seed{seed}-{shard:05}.{SHARD_EXTENSION}"))
}

#[cfg(test)]
pub mod tests {
    use crosier::internal::chess::Role;

    use super::*;

    /// A teacher that only counts material.
    pub fn material(position: &Position) -> i32 {
        let count = |color, role| position.pieces(color, role).count() as i32;
        let lead = |role| count(position.turn(), role) - count(!position.turn(), role);
        Role::ALL
            .into_iter()
            .zip([100, 300, 300, 500, 900, 0])
            .map(|(role, value)| value * lead(role))
            .sum()
    }

    pub fn write_small_shards(out: &Path, seed: u32) {
        let options = Options { teacher: PathBuf::new(), out: out.to_owned(), millions: 2, seed };
        write_shards(&options, 5000, || material).unwrap();
    }

    #[test]
    fn a_second_run_writes_the_missing_shard_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let read = || [0, 1].map(|shard| fs::read(shard_path(folder.path(), 7, shard)).unwrap());
        write_small_shards(folder.path(), 7);
        let shards = read();
        fs::remove_file(shard_path(folder.path(), 7, 1)).unwrap();
        write_small_shards(folder.path(), 7);
        assert!(read() == shards && shards[0] != shards[1]);
    }
}
