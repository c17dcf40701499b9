#![doc = include_str!("../README.md")]

#[cfg(feature = "native")]
mod bot;
mod chess;
#[cfg(not(target_os = "unknown"))]
mod embedding;
mod eval;
mod explanation;
mod interface;
#[cfg(feature = "cli")]
mod matches;
#[cfg(feature = "native")]
mod native;
pub mod pgn;
mod search;
mod tactics;
mod text;

#[cfg(feature = "native")]
pub use bot::{BotConnector, BotError};
pub use chess::{
    Color, FenError, Game, Move, MoveError, Outcome, Piece, Position, Role, Square, Variant,
};
#[cfg(not(target_os = "unknown"))]
pub use embedding::{Analysis, Engine, Limits, Line, Score};
#[cfg_attr(not(feature = "native"), doc(hidden))]
pub use interface::UciEngine;

/// What Crosier's own crates and tests share. It is not offered to users, and may change at any time.
#[doc(hidden)]
pub mod internal {
    macro_rules! share {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    share!(chess, eval, explanation, interface, search, tactics, text);
    #[cfg(feature = "cli")]
    share!(bot, matches);
    #[cfg(feature = "cli")]
    pub use crate::native::openings;
    #[cfg(all(feature = "native", any(target_arch = "x86_64", target_os = "macos")))]
    pub use crate::native::syzygy::open_tables;
}
