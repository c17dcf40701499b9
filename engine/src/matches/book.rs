//! The openings that a match's games start from.

use super::{MatchError, MatchOptions};
use crate::chess::{Game, Position, Variant};
use crate::native::openings;

/// Never empty. It starts over when it runs out.
pub struct Book(Vec<Game>);

impl Book {
    pub fn load(options: &MatchOptions) -> Result<Self, MatchError> {
        let (variant, mut seed) = (options.variant(), options.seed);
        let mut openings = match &options.book {
            Some(path) => openings::read(path, variant).map_err(|cause| MatchError::Book {
                path: path.clone(),
                cause: cause.to_string(),
            })?,
            None if variant == Variant::Chess960 => {
                seed.get_or_insert(0);
                (0..960).map(|number| Position::chess960(number).into()).collect()
            }
            None => vec![Game::default()],
        };
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed).shuffle(&mut openings);
        }
        Ok(Self(openings))
    }

    pub fn opening(&self, pair: usize) -> &Game {
        &self.0[pair % self.0.len()]
    }
}
