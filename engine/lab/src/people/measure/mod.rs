//! `cargo lab people measure`: prints the tables of `docs/levels.md`.

mod common_positions;
mod errors;
mod openings;
mod predictions;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use crosier::internal::human::opening_book::OpeningBook;
use fastrand::Rng;

use super::games::{Part, RatedGame, Turn};

/// A person counts for a rating that is at most this far from theirs.
const RATING_REACH: i32 = 100;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Figure {
    Predictions,
    Openings,
    CommonPositions,
    Errors,
}

#[derive(clap::Args)]
pub struct Options {
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "predictions,openings,common-positions,errors"
    )]
    figures: Vec<Figure>,
    #[arg(long, value_delimiter = ',', default_value = "1100,1500,1900")]
    ratings: Vec<i32>,
    /// The most moves at each rating to predict
    #[arg(long, default_value_t = 8000)]
    predictions: usize,
    /// The moves at each rating to judge: of people, of the level in their place, and in its own games
    #[arg(long, default_value_t = 3000)]
    judgements: usize,
    /// The nodes for each search that judges a move
    #[arg(long, default_value_t = 15_000)]
    nodes: u64,
    /// The opening book to measure in the common positions
    #[arg(long, default_value = super::SHIPPED_BOOK)]
    book: PathBuf,
}

/// The held-out turns of people near one rating, in a random order.
struct Band<'a> {
    elo: i32,
    turns: Vec<Turn<'a>>,
}

impl Band<'_> {
    fn sample(&self, count: usize) -> &[Turn<'_>] {
        &self.turns[..count.min(self.turns.len())]
    }
}

pub fn run(options: &Options, games: &[RatedGame], seed: u64) -> Result<()> {
    let mut bands = Vec::new();
    for &elo in &options.ratings {
        let held_out = games.iter().filter(|game| game.part == Part::HeldOut);
        let mut turns: Vec<_> = held_out.flat_map(RatedGame::considered_turns).collect();
        turns.retain(|turn| is_near(turn.elo(), elo));
        ensure!(!turns.is_empty(), "no game near {elo} is held out");
        Rng::with_seed(seed).shuffle(&mut turns);
        bands.push(Band { elo, turns });
    }
    for figure in &options.figures {
        match figure {
            Figure::Predictions => predictions::print(&bands, options.predictions),
            Figure::Openings => openings::print(games, &options.ratings),
            Figure::CommonPositions => {
                common_positions::print(games, OpeningBook(&fs::read(&options.book)?), seed);
            }
            Figure::Errors => errors::print(&bands, options, seed),
        }
    }
    Ok(())
}

fn is_near(rating: i32, elo: i32) -> bool {
    (rating - elo).abs() <= RATING_REACH
}

fn print_head(cells: &[&str]) {
    println!("\n| {} |\n|{}", cells.join(" | "), " --- |".repeat(cells.len()));
}

/// The percentage of the items that are true.
fn percent(items: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(items.map(f64::from))
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), one| (sum + one, count + 1.0));
    sum / count
}
