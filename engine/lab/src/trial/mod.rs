//! `cargo lab trial`: measures many changes to the search at once, in cheap games.

mod log;
mod plan;
mod regression;

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use crosier::internal::bot::Program;

use self::log::{Log, Pair};
use self::plan::{Factor, Plan};
use crate::duel;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// NAME=VALUE sets a tunable, and NAME=OLD/NEW is a switch. Commas join switches into one
    factors: Vec<Factor>,
    /// The file that gets a line for each pair of games
    #[arg(long)]
    log: PathBuf,
    /// An opponent that takes no factors. With none, the engine meets itself with each switch reversed
    #[arg(long)]
    against: Option<Program>,
    #[command(flatten)]
    games: duel::Options,
}

pub fn run(Options { factors, log, against, games }: &Options) -> Result<()> {
    let plan = Plan { factors, is_self_play: against.is_none() };
    let log = Log::open(log, &format!("{} seed {} {plan}", games.pace, games.seed))?;
    let waiting = log.missing(games.duels());
    let log = Mutex::new(log);
    if !waiting.is_empty() {
        let engine = games.engine()?;
        games.hold([&engine, against.as_ref().unwrap_or(&engine)], waiting, |mut duel| {
            let switches: Vec<_> = plan.switches().map(|_| duel.random.bool()).collect();
            let number = duel.number;
            let (points, plies) = duel.play(&plan.settings(&switches))?;
            log.lock().unwrap().add(Pair { number, points, plies, switches })
        })?;
    }
    print!("{}", regression::report(&plan, &log.lock().unwrap().pairs));
    Ok(())
}
