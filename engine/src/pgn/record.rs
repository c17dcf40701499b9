//! A game with its annotations.

use std::time::Duration;

use crate::chess::{Move, Position, Variant};

/// How deep variations may lie within each other. Real files stay under 30.
pub const MAX_NESTING: usize = 200;
/// A whole opening repertoire, written as one game, takes about a megabyte.
pub const MAX_GAME_BYTES: usize = 8 << 20;

/// Names and values, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| given.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(given, _)| given.eq_ignore_ascii_case(name)) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }

    /// The variant that the tags name, or that name if it is not supported.
    pub fn variant(&self) -> Result<Variant, &str> {
        let name = self.get("Variant").unwrap_or("");
        match name.to_ascii_lowercase().replace([' ', '-'], "").as_str() {
            "" | "?" | "standard" | "chess" | "normal" | "classical" | "fromposition" => {
                Ok(Variant::Standard)
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => {
                Ok(Variant::Chess960)
            }
            _ => Err(name),
        }
    }
}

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
