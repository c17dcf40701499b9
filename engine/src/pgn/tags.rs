//! A game's tags, and the start that they describe.

use super::Fault;
use crate::chess::{Position, Variant};

/// Real games have under 40.
pub const MAX_TAGS: usize = 500;

/// Names and values, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// The value of a tag, whose name may be in either case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| given.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Replaces a tag's value, or adds the tag.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(given, _)| given.eq_ignore_ascii_case(name)) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }
}

#[doc(hidden)]
impl Tags {
    /// The variant that the tags name, or else that their FEN shows.
    pub fn variant(&self) -> Result<Variant, Fault> {
        self.variant_from(self.fen())
    }

    /// As `variant`, for a game that starts from this FEN.
    pub fn variant_from(&self, fen: Option<&str>) -> Result<Variant, Fault> {
        let name = self.get("Variant").unwrap_or("");
        match name.to_ascii_lowercase().replace([' ', '-'], "").as_str() {
            "" | "?" => Ok(fen.map(Variant::shown_by).unwrap_or_default()),
            "standard" | "chess" | "normal" | "classical" | "fromposition" => Ok(Variant::Standard),
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => {
                Ok(Variant::Chess960)
            }
            _ => Err(Fault::Variant(name.into())),
        }
    }

    pub(super) fn fen(&self) -> Option<&str> {
        self.get("FEN").filter(|fen| !fen.trim().is_empty())
    }

    pub fn start(&self) -> Result<Position, Fault> {
        let variant = self.variant()?;
        let read = |fen| Position::from_fen(fen, variant).map_err(Fault::Fen);
        self.fen().map_or_else(|| Ok(Position::default()), read)
    }

    /// Names Chess960 if the start needs it, so that no reader has to work that out.
    pub fn name_variant_of(&mut self, start: &Position) {
        if start.needs_chess960() && self.variant_from(None) != Ok(Variant::Chess960) {
            self.set("Variant", "Chess960");
        }
    }
}
