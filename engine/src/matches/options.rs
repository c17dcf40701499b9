//! The arguments that `crosier match`, `rate` and `play` share.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::value_parser;

use crate::chess::Variant;

const DEFAULT_CLOCK: TimeControl =
    TimeControl { moves: None, base: Duration::from_secs(2), increment: Duration::from_millis(20) };
const MAX_SECONDS: f64 = 1e7;

/// What any game with a program needs.
#[derive(clap::Args)]
pub struct HostOptions {
    /// How long a bot may take for a move; bots have no clock
    #[arg(long, value_name = "MS", default_value_t = 3000)]
    pub bot_timeout: u32,
    /// A UCI option for every engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    pub option: Vec<OptionValue>,
    /// Makes the levels repeat their games, and chooses other random openings or shuffles the book
    #[arg(long)]
    pub seed: Option<u64>,
    /// Plays Chess960, from random starts if no others are given
    #[arg(long)]
    chess960: bool,
    /// Adds each game to this file as it ends
    #[arg(long, value_name = "FILE")]
    pub pgn: Option<PathBuf>,
    /// Adds every line that a program is sent or writes to this file
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

impl HostOptions {
    pub fn variant(&self) -> Variant {
        Variant::chess960_if(self.chess960)
    }
}

/// What a series of games between programs needs.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("limit").args(["tc", "movetime", "nodes", "depth"]))]
pub struct SeriesOptions {
    /// An engine's clock, in seconds: 60, 2+0.02 (the default), or 40/60 or 40/1:00 for 40 moves
    #[arg(long, value_name = "CLOCK")]
    tc: Option<TimeControl>,
    /// A fixed time for each move, instead of a clock
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// A fixed number of nodes for each move
    #[arg(long)]
    nodes: Option<u64>,
    /// A fixed depth for each move
    #[arg(long)]
    depth: Option<u32>,
    /// How far an engine may overstep its clock
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pub margin: u32,
    /// Openings: a .pgn file, or any other with one FEN or EPD a line
    #[arg(long, value_name = "FILE")]
    pub book: Option<PathBuf>,
    /// How many games to play at once
    #[arg(long, value_name = "GAMES", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    pub concurrency: u16,
    /// Ends a game when both engines see this lead for one side, for 3 moves
    #[arg(long, value_name = "CENTIPAWNS")]
    pub resign: Option<u16>,
    /// Draws a game after move 35 when both scores stay within this of zero, for 6 moves
    #[arg(long, value_name = "CENTIPAWNS")]
    pub draw: Option<u16>,
    /// Draws a game after this many moves, not counting the opening
    #[arg(long, value_name = "MOVES")]
    pub max_moves: Option<u16>,
    #[command(flatten)]
    pub host: HostOptions,
}

impl SeriesOptions {
    pub fn limit(&self) -> Limit {
        let movetime =
            self.movetime.map(|time| Limit::MoveTime(Duration::from_millis(time.into())));
        let fixed = movetime.or(self.nodes.map(Limit::Nodes)).or(self.depth.map(Limit::Depth));
        fixed.unwrap_or(Limit::Clock(self.tc.unwrap_or(DEFAULT_CLOCK)))
    }
}

#[derive(Clone, Copy)]
pub enum Limit {
    Clock(TimeControl),
    MoveTime(Duration),
    Nodes(u64),
    Depth(u32),
}

#[derive(Clone)]
pub struct OptionValue {
    pub name: String,
    pub value: String,
}

impl FromStr for OptionValue {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let one_line = Some(text).filter(|text| !text.contains(char::is_control));
        let (name, value) = one_line
            .and_then(|text| text.split_once('='))
            .ok_or("expected NAME=VALUE, on one line")?;
        Ok(Self { name: name.trim().to_owned(), value: value.trim().to_owned() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// After this many moves the base time is added again.
    pub moves: Option<u16>,
    pub base: Duration,
    pub increment: Duration,
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = |text: &str| {
            let mut parts =
                text.split(':').map(|part| part.parse().ok().filter(|&part: &f64| part >= 0.0));
            let time = parts.try_fold(0.0, |total, part| Some(60.0 * total + part?))?;
            (time <= MAX_SECONDS).then(|| Duration::from_secs_f64(time))
        };
        let read = || {
            let (moves, times) = match text.split_once('/') {
                Some((moves, times)) => {
                    (Some(moves.parse().ok().filter(|&moves| moves > 0)?), times)
                }
                None => (None, text),
            };
            let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
            Some(Self {
                moves,
                base: seconds(base).filter(|base| !base.is_zero())?,
                increment: seconds(increment)?,
            })
        };
        read().ok_or("expected [MOVES/][MINUTES:]SECONDS[+INCREMENT], such as 2+0.02")
    }
}

/// Writes the time control as PGN's `TimeControl` tag has it.
impl std::fmt::Display for TimeControl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let moves = self.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
        write!(f, "{moves}{}+{}", self.base.as_secs_f64(), self.increment.as_secs_f64())
    }
}
