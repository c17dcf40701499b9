//! Crosier is a strong, small chess engine.
//!
//! [`UciEngine`] runs it on any streams, or on a list of commands:
//!
//! ```
//! let mut output = Vec::new();
//! crosier::UciEngine::run_commands(["position startpos moves f2f3 e7e5 g2g4", "go depth 5"], &mut output)?;
//! assert!(output.ends_with(b"bestmove d8h4\n"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! `BotConnector` hosts another program that speaks the bot protocol. Both need the default feature
//! `native`.

#[cfg(feature = "native")]
mod bot;
mod chess;
mod eval;
mod explanation;
mod interface;
#[cfg(feature = "native")]
mod matches;
#[cfg(feature = "native")]
mod native;
mod pgn;
mod search;
mod tactics;
mod text;

#[cfg(feature = "native")]
pub use bot::{BotConnector, BotError};
pub use interface::UciEngine;

/// What Crosier's own crates and tests share. It is not offered to users, and may change at any time.
#[doc(hidden)]
pub mod internal {
    macro_rules! share {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    share!(chess, eval, explanation, interface, pgn, search, tactics, text);
    #[cfg(feature = "native")]
    share!(bot, matches);
}
