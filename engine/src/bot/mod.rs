//! Hosting bots and UCI engines as child processes.

#[cfg(feature = "cli")]
pub mod advice;
#[cfg(feature = "cli")]
mod bridge;
mod connector;
mod error;
mod link;
#[cfg(feature = "cli")]
mod player;
mod process;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod uci_client;

pub use self::connector::BotConnector;
pub use self::error::BotError;
pub use self::process::Supervision;
#[cfg(feature = "cli")]
pub use self::{
    bridge::bridge, player::BotPlayer, process::Cancel, program::Program, uci_client::GoResult,
    uci_client::UciClient,
};
