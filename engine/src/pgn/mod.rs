//! Portable Game Notation: read as people save and paste it, and written in the export format.

mod clock;
mod comment;
mod error;
mod glyph;
mod read;
mod record;
mod split;
mod tags;
mod token;
mod word;
mod write;

pub use self::error::{Fault, PgnError};
pub use self::record::{MAX_GAME_BYTES, MAX_NESTING, Ply, Record};
pub use self::split::{GameText, games};
pub use self::tags::{MAX_TAGS, Tags};
pub use self::word::is_pass;
