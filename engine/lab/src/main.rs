//! The lab makes training data and networks, and tunes the search. It is never shipped.

mod files;
mod generate;
mod progress;
mod sample;
mod selfplay;
mod teacher;
mod train;
mod trunk;
mod tune;

use clap::{Parser, Subcommand};

/// Trains and tunes Crosier. Run a stopped command again, and it goes on.
#[derive(Parser)]
struct Lab {
    /// How many threads to use, by default one a core; data and networks do not depend on it
    #[arg(long, global = true)]
    threads: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Plays quick games and writes their positions, labelled by the teacher
    Generate(generate::Options),
    /// Trains a network on generated positions
    Train(train::Options),
    /// Tunes the search's numbers by SPSA, in games of the engine against itself
    Tune(tune::Options),
}

fn main() -> anyhow::Result<()> {
    let lab = Lab::parse();
    rayon::ThreadPoolBuilder::new().num_threads(lab.threads.unwrap_or(0)).build_global()?;
    match lab.command {
        Command::Generate(options) => generate::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Tune(options) => tune::run(&options),
    }
}
