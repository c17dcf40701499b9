//! Games between engines, bots, levels and people: `crosier match`, `rate` and `play`.

mod adjudication;
mod book;
mod contestant;
mod entrant;
mod error;
mod game;
mod head_to_head;
mod host;
mod options;
pub mod play;
pub mod rate;
mod recorder;
mod series;
mod standings;
mod statistics;
pub mod tournament;

pub use self::error::MatchError;
pub use self::options::TimeControl;
