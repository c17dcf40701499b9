//! What all the games of one command share.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use fastrand::Rng;

use super::MatchError;
use super::contestant::Contestant;
use super::entrant::Entrant;
use super::options::HostOptions;
use crate::bot::{Cancel, Supervision};
use crate::chess::{Color, Variant};
use crate::native::{Transcript, file};
use crate::pgn::{Record, Tags};

pub struct Host<'a> {
    pub options: &'a HostOptions,
    pub cancel: &'a Cancel,
    seed: u64,
    log: Option<Transcript>,
    pgn: Option<File>,
}

impl<'a> Host<'a> {
    pub fn new(options: &'a HostOptions, cancel: &'a Cancel) -> Result<Self, MatchError> {
        let open_log = |path: &Path| {
            Transcript::open(path).map_err(|cause| MatchError::Log { path: path.into(), cause })
        };
        let log = options.log.as_deref().map(open_log).transpose()?;
        let pgn = options.pgn.as_deref().map(file::append_to).transpose();
        let pgn = pgn.map_err(|cause| pgn_error(options, cause))?;
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Ok(Self { options, cancel, seed, log, pgn })
    }

    /// Starts a player once, to learn its name, and to refuse it before any game if it cannot play.
    pub fn admit(&self, entrant: &mut Entrant) -> Result<(), MatchError> {
        let name = Contestant::new(self, entrant, entrant.name.clone()).introduce();
        let refusal = |cause| MatchError::Contestant { name: entrant.name.clone(), cause };
        if let Some(name) = name.map_err(refusal)? {
            entrant.call(&name);
        }
        Ok(())
    }

    /// `label` marks the program's lines in the log.
    pub fn supervision(&self, label: &str) -> Supervision {
        Supervision { cancel: self.cancel.clone(), log: self.log.as_ref().map(|log| log.of(label)) }
    }

    /// A seed that differs for each side of each game.
    pub fn seed_for(&self, game: usize, side: Color) -> u64 {
        Rng::with_seed(self.seed).u64(..).wrapping_add((2 * game + side.index()) as u64)
    }

    /// The tags that a game has from its start. Each player has a name, and a level has a rating.
    pub fn tags(&self, event: &str, players: [(&str, Option<i32>); 2]) -> Tags {
        let mut tags = Tags::default();
        tags.set("Event", event);
        tags.set("Date", &jiff::Timestamp::now().strftime("%Y.%m.%d").to_string());
        for (side, (name, elo)) in Color::ALL.into_iter().zip(players) {
            tags.set(&side.to_string(), name);
            if let Some(elo) = elo {
                tags.set(&format!("{side}Elo"), &elo.to_string());
            }
        }
        if self.options.variant() == Variant::Chess960 {
            tags.set("Variant", "Chess960");
        }
        tags
    }

    pub fn save(&self, record: &Record) -> Result<(), MatchError> {
        let Some(mut pgn) = self.pgn.as_ref() else { return Ok(()) };
        pgn.write_all(record.to_string().as_bytes()).map_err(|cause| pgn_error(self.options, cause))
    }
}

fn pgn_error(options: &HostOptions, cause: io::Error) -> MatchError {
    MatchError::Pgn { path: options.pgn.clone().unwrap_or_default(), cause }
}
