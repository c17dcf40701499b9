//! How large a game may be. Reading and writing share these, so what is written can be read again.

use super::{Fault, Ply, Record, Tags};

/// How deeply variations may be nested. Real files stay under 30.
pub const MAX_NESTING: usize = 200;
/// The most bytes in a game. A whole opening repertoire, written as one game, takes about a
/// megabyte with its comments.
pub const MAX_GAME_BYTES: usize = 8 << 20;
/// The most plies in a game, counting its variations. The longest game that the rules allow has
/// under 18,000.
pub const MAX_PLIES: usize = 50_000;
/// The most tags in a game, not counting those that the export format adds. Real games have under
/// 40.
pub const MAX_TAGS: usize = 500;

/// Checks the limits that are known without playing through the game.
pub fn check_size(text: &str, tags: &Tags) -> Result<(), Fault> {
    if text.len() > MAX_GAME_BYTES {
        Err(Fault::TooLong)
    } else if tags.has_too_many() {
        Err(Fault::TooManyTags)
    } else {
        Ok(())
    }
}

#[doc(hidden)]
impl Record {
    /// The game as PGN, unless it is too large to be read again.
    pub fn to_readable_string(&self) -> Result<String, Fault> {
        if count_plies(&self.moves) > MAX_PLIES {
            return Err(Fault::TooManyPlies);
        }
        let text = self.to_string();
        check_size(&text, &self.tags)?;
        Ok(text)
    }
}

fn count_plies(line: &[Ply]) -> usize {
    let variations = line.iter().flat_map(|ply| &ply.variations);
    line.len() + variations.map(|variation| count_plies(variation)).sum::<usize>()
}
