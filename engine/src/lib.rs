#![doc = include_str!("../README.md")]
// Rustdoc does not see `internal`, so it asks for the docs of exactly what users are offered.
#![cfg_attr(doc, deny(missing_docs))]

#[cfg(feature = "native")]
mod bot;
mod chess;
#[cfg(not(target_os = "unknown"))]
mod embedding;
mod eval;
mod human;
mod interface;
#[cfg(feature = "json")]
#[doc(hidden)]
pub mod json;
#[cfg(feature = "cli")]
mod matches;
#[cfg(feature = "native")]
mod native;
pub mod pgn;
#[doc(hidden)]
pub mod rating;
pub mod review;
mod search;
mod text;

#[cfg(feature = "native")]
pub use bot::{BotConnector, BotError};
pub use chess::{
    Color, FenError, Game, Move, MoveError, Outcome, Piece, Position, Role, Square, Variant,
};
#[cfg(feature = "native")]
pub use embedding::TablesError;
#[cfg(not(target_os = "unknown"))]
pub use embedding::{Analysis, Engine, Limits};
#[cfg_attr(not(feature = "native"), doc(hidden))]
pub use interface::UciEngine;
pub use search::{ScoredLine as Line, UciScore as Score, WdlChances};

/// What Crosier's own crates and tests share. It is not offered to users, and may change at any time.
#[cfg(not(doc))]
pub mod internal {
    macro_rules! share {
        ($parent:ident: $($module:ident),*) => {
            $(pub mod $module { pub use crate::$parent::$module::*; })*
        };
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    share!(chess, eval, human, interface, search, text);
    pub mod review {
        share!(review: accuracy, annotation, explanation, motifs, reviewer, theory);
    }
    #[cfg(feature = "cli")]
    share!(bot, matches);
    #[cfg(all(feature = "native", any(target_arch = "x86_64", target_os = "macos")))]
    pub use crate::native::syzygy::open_tables;
    #[cfg(feature = "cli")]
    pub use crate::native::{analyse as analyse_command, openings, review as review_command};
}
