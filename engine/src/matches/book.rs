//! The openings that a match's games start from.

use std::iter;

use fastrand::Rng;

use super::MatchError;
use super::options::SeriesOptions;
use crate::chess::{Game, Position, Variant};
use crate::native::openings;
use crate::{Engine, Limits, Score};

/// This many random plies give millions of openings, and still leave most of the opening to the
/// players.
const RANDOM_PLIES: u8 = 6;
const JUDGING_NODES: u64 = 5000;
const MAX_CENTIPAWNS: i32 = 100;

pub enum Book {
    /// A list of openings, which is never empty and starts over when it runs out.
    Listed(Vec<Game>),
    /// Random openings, since from one position most engines would play the same game again and
    /// again.
    Random { seed: u64 },
}

impl Book {
    pub fn load(options: &SeriesOptions) -> Result<Self, MatchError> {
        let (variant, mut seed) = (options.host.variant(), options.host.seed);
        let mut openings = match &options.book {
            Some(path) => openings::read(path, variant).map_err(|cause| MatchError::Book {
                path: path.clone(),
                cause: cause.to_string(),
            })?,
            None if variant == Variant::Chess960 => {
                seed.get_or_insert(0);
                (0..960).map(|number| Position::chess960(number).into()).collect()
            }
            None => return Ok(Self::Random { seed: seed.unwrap_or(0) }),
        };
        if let Some(seed) = seed {
            Rng::with_seed(seed).shuffle(&mut openings);
        }
        Ok(Self::Listed(openings))
    }

    /// The opening of a pair of games. It depends only on the pair's number, so both games get the
    /// same.
    pub fn opening(&self, pair: usize) -> Game {
        match self {
            Self::Listed(openings) => openings[pair % openings.len()].clone(),
            Self::Random { seed } => {
                // Scrambling the seed keeps the matches of neighbouring seeds from sharing openings.
                let first = Rng::with_seed(*seed).u64(..);
                balanced_opening(&mut Rng::with_seed(first.wrapping_add(pair as u64)))
            }
        }
    }
}

fn balanced_opening(random: &mut Rng) -> Game {
    let mut engine = Engine::with_hash(1).expect("out of memory");
    let limits = Limits::new().nodes(JUDGING_NODES);
    let is_balanced = |game: &Game| {
        let score = engine.search(game, &limits, |_| {}).lines[0].score;
        matches!(score, Score::Centipawns(lead) if lead.abs() <= MAX_CENTIPAWNS)
    };
    iter::repeat_with(|| openings::play_at_random(Game::default(), RANDOM_PLIES, random))
        .flatten()
        .find(is_balanced)
        .expect("the tries have no end")
}
