//! `cargo lab trial`: measures many changes to the search at once, in cheap games.

mod game;
mod log;
mod plan;
mod regression;

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use crosier::internal::bot::Program;
use crosier::internal::openings;
use crosier::{Game, Variant};
use fastrand::Rng;

use self::game::Player;
use self::log::{Log, Pair};
use self::plan::{Factor, Plan};
use crate::{progress, tunable_engine};

#[derive(clap::Args)]
pub struct Options {
    /// NAME=VALUE sets a tunable, and NAME=OLD/NEW is a switch. Commas join switches into one
    factors: Vec<Factor>,
    /// The openings, as for `crosier match`
    #[arg(long)]
    book: PathBuf,
    /// The file that gets a line for each pair of games
    #[arg(long)]
    log: PathBuf,
    #[arg(long, default_value_t = 4000)]
    games: usize,
    /// The nodes for each move
    #[arg(long, default_value_t = 120_000)]
    nodes: u64,
    /// By default it is built from the source, with the feature `tune`
    #[arg(long)]
    engine: Option<Program>,
    /// An opponent that takes no factors. With none, the engine meets itself with each switch reversed
    #[arg(long)]
    against: Option<Program>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { nodes, seed, .. } = *options;
    let plan = Plan { factors: &options.factors, is_self_play: options.against.is_none() };
    let log = Log::open(&options.log, &format!("nodes {nodes} seed {seed} {plan}"))?;
    let waiting = log.missing(options.games.div_ceil(2));
    let log = Mutex::new(log);
    if !waiting.is_empty() {
        play(options, &plan, waiting, &log)?;
    }
    print!("{}", regression::report(&plan, &log.lock().unwrap().pairs));
    Ok(())
}

fn play(options: &Options, plan: &Plan, waiting: Vec<usize>, log: &Mutex<Log>) -> Result<()> {
    let book = read_book(options)?;
    let engine = options.engine.clone().map_or_else(tunable_engine::build, Ok)?;
    let programs = [&engine, options.against.as_ref().unwrap_or(&engine)];
    let bar = progress::bar("games", 0, 2 * waiting.len() as u64);
    let waiting = Mutex::new(waiting.into_iter());
    let next = || waiting.lock().unwrap().next();
    let tables = rayon::broadcast(|_| {
        let [first, second] = programs.map(|program| Player::start(program, options.nodes));
        let mut players = [first?, second?];
        while let Some(number) = next() {
            let mut random = Rng::with_seed(u64::from(options.seed) << 32 | number as u64);
            let switches: Vec<_> = plan.switches().map(|_| random.bool()).collect();
            for (player, settings) in players.iter_mut().zip(plan.settings(&switches)) {
                player.set(&settings)?;
            }
            let (points, plies) = game::play_pair(&book[number % book.len()], &mut players)?;
            log.lock().unwrap().add(Pair { number, points, plies, switches })?;
            bar.inc(2);
        }
        Ok(())
    });
    tables.into_iter().collect()
}

fn read_book(options: &Options) -> Result<Vec<Game>> {
    let mut book = openings::read(&options.book, Variant::Standard)
        .map_err(|cause| anyhow!("cannot read {}: {cause}", options.book.display()))?;
    Rng::with_seed(options.seed.into()).shuffle(&mut book);
    Ok(book)
}
