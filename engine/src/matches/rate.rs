//! `crosier rate`: one player's games against the levels that suit it.

use std::iter;
use std::ops::Range;

use clap::value_parser;

use super::MatchError;
use super::book::Book;
use super::entrant::Entrant;
use super::host::Host;
use super::options::SeriesOptions;
use super::series::{Pairing, Schedule, Series};
use crate::bot::Cancel;
use crate::chess::{Color, Game};
use crate::human::Level;
use crate::rating::{GameResult, RatingEstimate, Results};

/// The player's place among the entrants. The levels follow it.
const PLAYER: usize = 0;

#[derive(clap::Args)]
pub struct Options {
    /// A UCI engine's path or command line, bot:COMMAND, or level:RATING
    #[arg(value_name = "[NAME=]PLAYER")]
    player: Entrant,
    /// The most games to play; four times as many halve the interval
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    series: SeriesOptions,
}

/// Plays until the games are done, the player proves to be beyond the levels or `cancel` is set,
/// and returns the summary.
pub fn run(options: &Options, cancel: &Cancel) -> Result<String, MatchError> {
    let book = match Book::load(&options.series)? {
        // A level varies its own openings, and they are part of its strength.
        Book::Random { .. } => Book::Listed(vec![Game::default()]),
        listed @ Book::Listed(_) => listed,
    };
    let host = &Host::new(&options.series.host, cancel)?;
    let levels = Level::ELO.step_by(RatingEstimate::LEVEL_STEP as usize).map(Entrant::level);
    let mut entrants: Vec<_> = iter::once(options.player.clone()).chain(levels).collect();
    host.admit(&mut entrants[PLAYER])?;

    let (event, entrants, games) = ("Crosier rating", &entrants, options.games.into());
    let mut ladder = Ladder {
        entrants,
        unplayed: 0..options.games as usize,
        estimate: RatingEstimate::default(),
        results: Results::default(),
    };
    let series = Series { event, options: &options.series, host, entrants, book, games };
    let remarks = series.play(&mut ladder)?;

    let Ladder { estimate, results, .. } = ladder;
    if results.games() == 0 {
        return Err(MatchError::Usage("no game was finished, so there is no rating".to_owned()));
    }
    let score = vec![
        format!("{} against the levels", entrants[PLAYER].name),
        format!("Games: {} ({results})", results.games()),
    ];
    let rating = vec!["Rating:".to_owned(), estimate.rating().to_string()];
    Ok([score, remarks, rating].concat().join("\n"))
}

struct Ladder<'a> {
    entrants: &'a [Entrant],
    unplayed: Range<usize>,
    estimate: RatingEstimate,
    results: Results,
}

impl Schedule for Ladder<'_> {
    fn next_pairing(&mut self) -> Option<Pairing> {
        let elo = self.estimate.next_level()?;
        let level = self.entrants.iter().rposition(|entrant| entrant.elo() == Some(elo))?;
        self.unplayed.next().map(|number| Pairing::between([PLAYER, level], number, number))
    }

    fn count(&mut self, pairing: Pairing, winner: Option<Color>) {
        let side = pairing.color_of(PLAYER);
        let level = &self.entrants[pairing.players[(!side).index()]];
        let result = GameResult::of(side, winner);
        self.estimate.count(level.elo().expect("every opponent is a level"), result);
        self.results.count(result);
    }

    fn is_decided(&self) -> bool {
        self.estimate.next_level().is_none()
    }

    fn status(&self) -> String {
        format!("{}, so far {}", self.results, self.estimate.rating())
    }
}
