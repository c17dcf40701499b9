//! The lab makes training data and networks. It is never shipped.

mod files;
mod generate;
mod progress;
mod sample;
mod selfplay;
mod teacher;
mod train;

use clap::{Parser, Subcommand};

/// Makes Crosier's training data and networks. Run a stopped command again, and it goes on.
#[derive(Parser)]
struct Lab {
    /// How many threads to use, by default one a core; the results do not depend on it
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
}

fn main() -> anyhow::Result<()> {
    let lab = Lab::parse();
    rayon::ThreadPoolBuilder::new().num_threads(lab.threads.unwrap_or(0)).build_global()?;
    match lab.command {
        Command::Generate(options) => generate::run(&options),
        Command::Train(options) => train::run(&options),
    }
}
