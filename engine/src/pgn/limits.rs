//! How large a game may be. Reading and writing share these, so what is written can be read again.

use super::{Fault, Ply, Record, Tags};

/// How deep variations may lie within each other. Real files stay under 30.
pub const MAX_NESTING: usize = 200;
/// A whole opening repertoire, written as one game, takes about a megabyte with its comments.
pub const MAX_GAME_BYTES: usize = 8 << 20;
/// With those of the variations. The longest game that the rules allow has under 18,000.
pub const MAX_PLIES: usize = 50_000;
/// Real games have under 40. The tags that the export format adds do not count.
pub const MAX_TAGS: usize = 500;

/// What can be told of a game's size without playing through it.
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
    /// As it displays, unless that is too large to be read again.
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
