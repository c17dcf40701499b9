//! Makes the review's book of known theory.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use crosier::internal::review::theory::encode;
use crosier::pgn;

#[derive(clap::Args)]
pub struct Options {
    /// Lichess's tables of openings, whose last column has the moves
    #[arg(required = true)]
    tables: Vec<PathBuf>,
    #[arg(long, default_value = "engine/nets/theory.book")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let mut games = Vec::new();
    for path in &options.tables {
        let table =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for row in table.lines().skip(1) {
            let moves = row.rsplit('\t').next().unwrap_or(row);
            let game = pgn::games(moves).next().with_context(|| format!("no moves in {row}"))?;
            games.push(game.read()?.to_game());
        }
    }
    Ok(fs::write(&options.out, encode(&games))?)
}
