//! `crosier match`: a round robin or a gauntlet, of which two players are the smallest case.

use std::str::FromStr;

use clap::value_parser;

use super::book::Book;
use super::entrant::{Entrant, tell_apart};
use super::head_to_head::HeadToHead;
use super::host::Host;
use super::options::{OptionValue, SeriesOptions};
use super::series::{Pairing, Schedule, Series};
use super::statistics::Sprt;
use super::{MatchError, standings};
use crate::bot::Cancel;
use crate::chess::Color;
use crate::rating::{Crosstable, GameResult};

const MAX_PLAYERS: usize = 500;

#[derive(clap::Args)]
pub struct Options {
    /// Two or more of: a UCI engine's path or command line, bot:COMMAND, or level:RATING
    #[arg(value_name = "[NAME=]PLAYER", required = true)]
    players: Vec<Entrant>,
    /// How many games each two players play; each opening is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The first player meets all the others, who do not meet each other
    #[arg(long)]
    gauntlet: bool,
    /// Stops once the first player's lead is shown to be nearer to one of two Elo figures, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    series: SeriesOptions,
    /// A UCI option for the first engine only
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<OptionValue>,
    /// A UCI option for the second engine only
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<OptionValue>,
    /// A UCI option for the engine that was given this name
    #[arg(long, value_name = "PLAYER:NAME=VALUE")]
    option_for: Vec<PlayerOption>,
}

#[derive(Clone)]
struct PlayerOption {
    player: String,
    setting: OptionValue,
}

impl FromStr for PlayerOption {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (player, setting) = text.split_once(':').ok_or("expected PLAYER:NAME=VALUE")?;
        Ok(Self { player: player.to_owned(), setting: setting.parse()? })
    }
}

/// Plays until all games are done, the SPRT decides or `cancel` is set, and returns the summary.
pub fn run(options: &Options, cancel: &Cancel) -> Result<String, MatchError> {
    let mut entrants = options.entrants().map_err(MatchError::Usage)?;
    let book = Book::load(&options.series)?;
    let host = &Host::new(&options.series.host, cancel)?;
    entrants.iter_mut().try_for_each(|entrant| host.admit(entrant))?;
    tell_apart(&mut entrants);

    let meetings = options.meetings();
    let games = meetings.len() as u64 * u64::from(options.games);
    let mut tournament = Tournament {
        pairings: Box::new(pairings(meetings, options.games as usize)),
        crosstable: Crosstable::new(entrants.len()),
        head_to_head: (entrants.len() == 2).then(|| HeadToHead::new(options.sprt)),
    };
    let (event, entrants) = ("Crosier match", &entrants);
    let series = Series { event, options: &options.series, host, entrants, book, games };
    let remarks = series.play(&mut tournament)?;

    let score =
        tournament.head_to_head.map(|two| two.summary(&entrants[0].name, &entrants[1].name));
    let table = standings::table(&tournament.crosstable, entrants);
    Ok([score.unwrap_or_default(), remarks, vec![String::new()], table].concat().join("\n"))
}

impl Options {
    /// The players, each with its own UCI options.
    fn entrants(&self) -> Result<Vec<Entrant>, String> {
        let mut entrants = self.players.clone();
        if !(2..=MAX_PLAYERS).contains(&entrants.len()) {
            return Err(format!(
                "a match needs from 2 to {MAX_PLAYERS} players, such as level:800"
            ));
        }
        if self.sprt.is_some() && entrants.len() > 2 {
            return Err("--sprt compares only two players".to_owned());
        }
        entrants[0].settings.clone_from(&self.first_option);
        entrants[1].settings.clone_from(&self.second_option);
        for PlayerOption { player, setting } in &self.option_for {
            let named = entrants.iter_mut().find(|one| one.given_name.as_ref() == Some(player));
            let missing = || format!("no player is named {player}; write {player}= before one");
            named.ok_or_else(missing)?.settings.push(setting.clone());
        }
        Ok(entrants)
    }

    /// Each two players that meet.
    fn meetings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let firsts = if self.gauntlet { 0..1 } else { 0..count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }
}

/// All players meet in one opening before any go on to the next, so that the standings are fair
/// whenever the tournament is stopped.
fn pairings(meetings: Vec<[usize; 2]>, games: usize) -> impl Iterator<Item = Pairing> {
    let with_opening = move |opening: usize| {
        let both_games = 2 * opening..games.min(2 * opening + 2);
        let meet = move |players| both_games.clone().map(move |nth| (players, nth));
        meetings.clone().into_iter().flat_map(meet)
    };
    let all = (0..games.div_ceil(2)).flat_map(with_opening).enumerate();
    all.map(|(number, (players, nth))| Pairing::between(players, nth, number))
}

struct Tournament {
    pairings: Box<dyn Iterator<Item = Pairing> + Send>,
    crosstable: Crosstable,
    head_to_head: Option<HeadToHead>,
}

impl Schedule for Tournament {
    fn next_pairing(&mut self) -> Option<Pairing> {
        self.pairings.next()
    }

    fn count(&mut self, pairing: Pairing, winner: Option<Color>) {
        let [white, black] = pairing.players;
        self.crosstable.count(white, black, GameResult::of(Color::White, winner));
        if let Some(head_to_head) = &mut self.head_to_head {
            head_to_head.count(pairing, winner);
        }
    }

    fn is_decided(&self) -> bool {
        self.head_to_head.as_ref().is_some_and(HeadToHead::is_decided)
    }

    fn status(&self) -> String {
        self.head_to_head.as_ref().map_or_else(|| "games".to_owned(), HeadToHead::status)
    }
}
