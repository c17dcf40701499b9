//! `cargo lab people`: fits the model of people to Lichess games, and measures it.

mod engine;
mod examples;
mod first_moves;
mod games;
mod measure;
mod opening_book;
mod student;
mod train;
mod weights;

use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use crosier::internal::human::Model;

use self::games::{Part, RatedGame};
use crate::files;

const SHIPPED_MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../nets/people.model");
const SHIPPED_BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../nets/people.book");

#[derive(clap::Args)]
pub struct Options {
    /// The most games to take for each 200 points of rating, and a quarter as many of bullet
    #[arg(long, global = true, default_value_t = 4000)]
    games: usize,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Fits a model to the PGN on standard input, with the network that is built in
    Fit(Fit),
    /// Fits the opening book to the PGN on standard input, for the model that is built in
    Book(Book),
    /// Compares the model that is built in, and the levels, with the games that `fit` held out
    Measure(measure::Options),
}

#[derive(clap::Args)]
struct Fit {
    #[arg(long, default_value = SHIPPED_MODEL)]
    out: PathBuf,
    /// The folder that caches the moves' scores, for another run with the same network
    #[arg(long, default_value = "training/people")]
    cache: PathBuf,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
}

#[derive(clap::Args)]
struct Book {
    #[arg(long, default_value = SHIPPED_BOOK)]
    out: PathBuf,
    /// The most bytes that the book may have
    #[arg(long, default_value_t = 10_000)]
    bytes: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let games = games::read(io::stdin().lock(), options.games)?;
    eprintln!("{} games", games.len());
    match &options.command {
        Command::Fit(command) => fit(command, &games, options.seed),
        Command::Book(Book { out, bytes }) => {
            let known: Vec<_> = games.iter().filter(|game| game.part != Part::HeldOut).collect();
            files::write_whole(out, &opening_book::fit(&known, *bytes))
        }
        Command::Measure(command) => measure::run(command, &games, options.seed),
    }
}

fn fit(options: &Fit, games: &[RatedGame], seed: u64) -> Result<()> {
    let of_part = |part| games.iter().filter(|game| game.part == part).collect::<Vec<_>>();
    let (training, validation) = (of_part(Part::Training), of_part(Part::Validation));
    let training_set = examples::extract(&training, &options.cache, seed)?;
    let validation_set = examples::extract(&validation, &options.cache, seed)?;
    ensure!(
        !training_set.is_empty() && !validation_set.is_empty(),
        "there are too few rated games"
    );
    let rows = train::train(&training_set, &validation_set, options.epochs, seed);
    let (anchors, hidden, inputs) = student::layers(&rows);
    let model =
        Model { first_moves: &first_moves::fit(&training), anchors: &anchors, hidden, inputs };
    let anchors = &weights::fit(&model, &validation, seed);
    files::write_whole(&options.out, &Model { anchors, ..model }.to_file())
}
