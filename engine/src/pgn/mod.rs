//! Portable Game Notation: read as people save and paste it, and written in the export form.

mod clock;
mod error;
mod read;
mod record;
mod split;
mod token;
mod word;
mod write;

pub use self::error::{Fault, PgnError};
pub use self::record::{MAX_GAME_BYTES, MAX_NESTING, Ply, Record, Tags};
pub use self::split::{GameText, games};
pub use self::word::is_pass;
