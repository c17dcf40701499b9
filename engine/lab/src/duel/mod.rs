//! Cheap games between two sets of tunables, for trials and for tuning.

mod game;
mod player;
mod tunable_engine;

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use crosier::internal::bot::Program;
use crosier::internal::openings;
use crosier::{Game, Variant};
use fastrand::Rng;

use self::player::{Pace, Player};
use crate::progress;

/// Tunables with their values.
pub type Settings = Vec<(String, i32)>;

#[derive(clap::Args)]
pub struct Options {
    /// The openings, as for `crosier match`
    #[arg(long)]
    book: PathBuf,
    #[arg(long, default_value_t = 4000)]
    games: usize,
    #[command(flatten)]
    pub pace: Pace,
    /// By default it is built from the source, with the feature `tune`
    #[arg(long)]
    engine: Option<Program>,
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

/// One opening, which two players play with both colours.
pub struct Duel<'a> {
    pub number: usize,
    pub random: Rng,
    opening: &'a Game,
    players: &'a mut [Player; 2],
}

impl Duel<'_> {
    /// Returns the first side's points, and the plies played.
    pub fn play(self, sides: &[Settings; 2]) -> Result<(f64, usize)> {
        for (player, settings) in self.players.iter_mut().zip(sides) {
            player.set(settings)?;
        }
        let [first, second] = self.players;
        let (as_white, plies) = game::play(self.opening.clone(), [first, second])?;
        let (against_white, more_plies) = game::play(self.opening.clone(), [second, first])?;
        Ok((as_white + 1.0 - against_white, plies + more_plies))
    }
}

impl Options {
    pub fn duels(&self) -> usize {
        self.games.div_ceil(2)
    }

    pub fn engine(&self) -> Result<Program> {
        self.engine.clone().map_or_else(tunable_engine::build, Ok)
    }

    /// Gives `host` each of the numbered duels between two programs, on all threads.
    pub fn hold(
        &self,
        programs: [&Program; 2],
        numbers: Vec<usize>,
        host: impl Fn(Duel) -> Result<()> + Sync,
    ) -> Result<()> {
        let book = self.read_book()?;
        let bar = progress::bar("games", 0, 2 * numbers.len() as u64);
        let waiting = Mutex::new(numbers.into_iter());
        let next = || waiting.lock().unwrap().next();
        let tables = rayon::broadcast(|_| {
            let [first, second] = programs.map(|program| Player::start(program, self.pace));
            let players = &mut [first?, second?];
            while let Some(number) = next() {
                let random = Rng::with_seed(u64::from(self.seed) << 32 | number as u64);
                host(Duel { number, random, opening: &book[number % book.len()], players })?;
                bar.inc(2);
            }
            Ok(())
        });
        tables.into_iter().collect()
    }

    fn read_book(&self) -> Result<Vec<Game>> {
        let mut book = openings::read(&self.book, Variant::Standard)
            .map_err(|cause| anyhow!("cannot read {}: {cause}", self.book.display()))?;
        Rng::with_seed(self.seed.into()).shuffle(&mut book);
        Ok(book)
    }
}
