//! `cargo lab scale`: writes into a network what its scores mean.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use crosier::internal::eval::Scale;

use crate::files;

#[derive(clap::Args)]
pub struct Options {
    /// The file to change
    network: PathBuf,
    /// The score at which half of the games are won, in the centipawns that it shows now
    #[arg(long)]
    even_chance: u16,
    /// The width of the curve through that point, likewise
    #[arg(long)]
    spread: u16,
}

pub fn run(options: &Options) -> Result<()> {
    let mut network = files::read_network(&options.network)?;
    let points = |centipawns: u16| {
        (f32::from(centipawns) * f32::from(network.scale.even_chance) / 100.0).round() as u16
    };
    let scale = Scale { even_chance: points(options.even_chance), spread: points(options.spread) };
    ensure!(scale.even_chance > 0 && scale.spread > 0, "both numbers must be above zero");
    network.scale = scale;
    files::write_whole(&options.network, &network.to_file())
}
