//! A game with its annotations.

use std::time::Duration;

use super::Tags;
use crate::chess::{Move, Position};

/// How deep variations may lie within each other. Real files stay under 30.
pub const MAX_NESTING: usize = 200;
/// A whole opening repertoire, written as one game, takes about a megabyte.
pub const MAX_GAME_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tags: Tags,
    pub start: Position,
    /// Before the first move.
    pub comment: Option<String>,
    pub moves: Vec<Ply>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ply {
    /// Absent for a pass, with which annotators show a threat.
    pub legal: Option<Move>,
    /// Only the first move of a variation has one.
    pub comment_before: Option<String>,
    pub comment: Option<String>,
    /// Numeric annotation glyphs, such as 2 for "?".
    pub nags: Vec<u8>,
    /// The mover's time after the move.
    pub clock: Option<Duration>,
    /// Alternatives to this move.
    pub variations: Vec<Vec<Ply>>,
}

impl Ply {
    pub fn san(&self, before: &Position) -> String {
        self.legal.map_or_else(|| "--".to_owned(), |legal| before.to_san(legal))
    }

    pub fn play(&self, position: &mut Position) {
        match self.legal {
            Some(legal) => position.play(legal),
            None => position.pass(),
        }
    }
}
