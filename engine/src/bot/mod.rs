//! Hosting bots and UCI engines as child processes.

mod bridge;
mod connector;
mod error;
mod link;
mod player;
mod process;
mod uci_client;

pub use self::bridge::bridge;
pub use self::connector::BotConnector;
pub use self::error::BotError;
pub use self::player::BotPlayer;
pub use self::process::{Cancel, Program};
pub use self::uci_client::{Choice, UciClient};
