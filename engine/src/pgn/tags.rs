//! A game's tags, and the start that they describe.

use super::{Fault, MAX_TAGS};
use crate::chess::{Position, Variant};

/// The Seven Tag Roster, each with the value that says it is unknown.
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
/// Writing adds these where a reader needs them to find the start.
const START_TAGS: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// A game's tags, as names and values in their order.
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

    /// The tags that writing may add do not count, or a game could be read but not written.
    pub(super) fn has_too_many(&self) -> bool {
        let added = ROSTER.map(|(name, _)| name).into_iter().chain(START_TAGS);
        self.0.len() > MAX_TAGS + added.filter(|name| self.get(name).is_some()).count()
    }

    /// Whether there are too many tags, whichever they are, so that no more need to be kept.
    pub(super) fn is_full(&self) -> bool {
        self.0.len() > MAX_TAGS + ROSTER.len() + START_TAGS.len()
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
