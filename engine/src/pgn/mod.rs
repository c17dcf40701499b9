//! Portable Game Notation: read as people save and paste it, and written in the export format.

mod clock;
mod comment;
mod error;
mod glyph;
mod limits;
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
    error::Fault,
    limits::{MAX_GAME_BYTES, MAX_NESTING, MAX_PLIES, MAX_TAGS},
    word::is_pass,
};
