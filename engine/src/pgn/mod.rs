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

pub use self::error::PgnError;
pub use self::record::{Ply, Record};
pub use self::split::{GameText, games};
pub use self::tags::Tags;
#[doc(hidden)]
pub use self::{
    error::Fault, record::MAX_GAME_BYTES, record::MAX_NESTING, tags::MAX_TAGS, word::is_pass,
};
