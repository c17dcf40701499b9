//! Saving the games of a series, showing its progress, and noting what went wrong in it.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::MatchError;
use super::entrant::Entrant;
use super::game::{Ending, Offence, Played};
use super::host::Host;
use super::series::Pairing;
use crate::native::progress::ProgressLog;
use crate::pgn::Record;

pub struct Recorder<'a> {
    host: &'a Host<'a>,
    entrants: &'a [Entrant],
    games: usize,
    /// The number of forfeits, by player and offence.
    forfeits: BTreeMap<(usize, Offence), u32>,
    /// A hash of the players, the start and the moves of each game.
    distinct_games: HashSet<u64>,
    advice_given: HashSet<&'static str>,
    log: ProgressLog,
}

impl<'a> Recorder<'a> {
    pub fn new(host: &'a Host, entrants: &'a [Entrant], total: u64) -> Self {
        Self {
            host,
            entrants,
            games: 0,
            forfeits: BTreeMap::new(),
            distinct_games: HashSet::new(),
            advice_given: HashSet::new(),
            log: ProgressLog::counting(Some(total)),
        }
    }

    pub fn record(
        &mut self,
        pairing: Pairing,
        Played { record, ending }: &Played,
        status: String,
    ) -> Result<(), MatchError> {
        self.games += 1;
        self.distinct_games.insert(hash_of_game(pairing, record));
        if let Ending::Forfeit(forfeit) = ending {
            let player = pairing.players[forfeit.loser.index()];
            *self.forfeits.entry((player, forfeit.offence)).or_default() += 1;
            let name = &self.entrants[player].name;
            self.log.say(&format!("game {}, {name} as {}", pairing.number + 1, ending.reason()));
            if let Some(advice) = forfeit.advice.filter(|advice| self.advice_given.insert(advice)) {
                self.log.say(&format!("hint: {advice}"));
            }
        }
        self.log.advance(status);
        self.host.save(record)
    }

    pub fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.describe_repeats());
        for (&(player, offence), count) in &self.forfeits {
            lines.push(format!(
                "Lost {} by {}: {count}",
                offence.how(),
                self.entrants[player].name
            ));
        }
        lines.extend(self.forfeits.is_empty().then(|| "No game was forfeited".to_owned()));
        lines
    }

    fn describe_repeats(&self) -> Option<String> {
        let (games, distinct) = (self.games, self.distinct_games.len());
        let cause = "The sides play alike, or the openings are too few";
        (distinct < games).then(|| {
            format!("Different games: {distinct} of {games}. {cause}; a repeated game is no new evidence")
        })
    }
}

/// The same moves with the colours swapped are the same game.
fn hash_of_game(Pairing { mut players, .. }: Pairing, record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    players.sort_unstable();
    (players, &record.start).hash(&mut hasher);
    record.moves.iter().for_each(|ply| ply.played.hash(&mut hasher));
    hasher.finish()
}
