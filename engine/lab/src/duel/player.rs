//! An engine in a duel.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use crosier::internal::bot::{Program, Supervision, UciClient};
use crosier::internal::matches::TimeControl;
use crosier::internal::search::UciScore;
use crosier::{Color, Game, Variant};

/// With one MiB for this many nodes, the hash table is as full as the default one is at 20+0.2.
const NODES_PER_MEBIBYTE: u64 = 30_000;
const MOVE_TIMEOUT: Duration = Duration::from_mins(10);

/// How long a player thinks.
#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// The nodes for each move
    #[arg(long, default_value_t = 120_000)]
    nodes: u64,
    /// A clock in place of the nodes, as SECONDS+INCREMENT
    #[arg(long, conflicts_with = "nodes")]
    tc: Option<TimeControl>,
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.tc {
            Some(tc) => write!(f, "tc {tc}"),
            None => write!(f, "nodes {}", self.nodes),
        }
    }
}

pub struct Player {
    client: UciClient,
    pace: Pace,
    remaining: Duration,
}

impl Player {
    pub fn start(program: &Program, pace: Pace) -> Result<Self> {
        let client = UciClient::start(program, Supervision::default())?;
        let mut player = Self { client, pace, remaining: Duration::ZERO };
        let hash = pace.nodes.div_ceil(NODES_PER_MEBIBYTE) as i32;
        // At the shortest clocks, the default overhead would take much of the time.
        player.set(&[("Hash".into(), hash), ("Move Overhead".into(), 0)])?;
        Ok(player)
    }

    pub fn set(&mut self, settings: &[(String, i32)]) -> Result<()> {
        for (name, value) in settings {
            self.client.set_option(name, &value.to_string())?;
        }
        match self.client.synchronize()? {
            Some(error) => bail!("the engine refused a setting: {error}"),
            None => Ok(()),
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.remaining = self.pace.tc.map_or(Duration::ZERO, |tc| tc.base);
        Ok(self.client.new_game()?)
    }

    /// Plays a move, and returns its score for White.
    pub fn play(&mut self, game: &mut Game) -> Result<i32> {
        let side = if game.position().turn() == Color::White { 1 } else { -1 };
        self.client.set_position(game, Variant::Standard)?;
        let started = Instant::now();
        let choice = self.client.go(&self.limits(), MOVE_TIMEOUT)?;
        if let Some(tc) = self.pace.tc {
            self.remaining = self.remaining.saturating_sub(started.elapsed()) + tc.increment;
        }
        game.play_text(&choice.text)?;
        Ok(match choice.score.context("the engine gave no score")? {
            UciScore::Centipawns(centipawns) => side * centipawns,
            UciScore::Mate(moves) => side * moves.signum() * i32::MAX,
        })
    }

    fn limits(&self) -> String {
        let Some(tc) = self.pace.tc else { return format!("nodes {}", self.pace.nodes) };
        let (time, increment) = (self.remaining.as_millis(), tc.increment.as_millis());
        format!("wtime {time} btime {time} winc {increment} binc {increment}")
    }
}
