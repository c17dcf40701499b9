//! The lab trains networks, and tunes the search. It is never shipped.
//!
//! In training, the student is our own network, and the teacher is the larger one whose scores it
//! learns.

mod book;
mod datagen;
mod duel;
mod files;
mod label;
mod people;
mod progress;
mod rescale;
mod sample;
mod selfplay;
mod teacher;
mod theory;
mod train;
mod trial;
mod tune;

use clap::{Parser, Subcommand};

/// Trains and tunes Crosier. Run a stopped command again, and it goes on.
#[derive(Parser)]
struct Lab {
    /// How many threads to use, by default one a core; networks do not depend on it
    #[arg(long, global = true)]
    threads: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the teacher's score, in its own units, for each FEN on standard input
    Label(label::Options),
    /// Trains a network on the positions of quick games, labelled by the teacher
    Train(train::Options),
    /// Teaches a network the draws of three and four pieces that it takes for wins
    #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
    Endings(train::endings::Options),
    /// Writes into a network the curve of winning chances that was fitted to its games
    Scale(rescale::Options),
    /// Fits and measures the model of how people play
    People(people::Options),
    /// Writes the review's book of known theory
    Theory(theory::Options),
    /// Measures changes to the search, many at once, in short games
    Trial(trial::Options),
    /// Tunes the search's numbers by SPSA, in games of the engine against itself
    Tune(tune::Options),
}

fn main() -> anyhow::Result<()> {
    let lab = Lab::parse();
    rayon::ThreadPoolBuilder::new().num_threads(lab.threads.unwrap_or(0)).build_global()?;
    match lab.command {
        Command::Label(options) => label::run(&options),
        Command::Train(options) => train::run(&options),
        #[cfg(any(target_arch = "x86_64", target_os = "macos"))]
        Command::Endings(options) => train::endings::run(&options),
        Command::Scale(options) => rescale::run(&options),
        Command::People(options) => people::run(&options),
        Command::Theory(options) => theory::run(&options),
        Command::Trial(options) => trial::run(&options),
        Command::Tune(options) => tune::run(&options),
    }
}
