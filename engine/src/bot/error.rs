//! What can go wrong with a hosted program.

use std::io;
use std::time::Duration;

use crate::text::Excerpt;

/// Why a bot did not do as it was asked.
///
/// After `NoMove` and `BadText` the bot is still connected. After any other error the two sides
/// would be out of step, so it has been disconnected.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// The program is missing, or is not one that can be run.
    #[error("cannot start it: {0}")]
    Start(#[source] io::Error),
    /// The bot has exited or closed a stream, or was disconnected earlier.
    #[error("it has exited, or closed its connection")]
    Disconnected,
    /// No answer came within this time.
    #[error("it did not answer within {0:.1?}")]
    Timeout(Duration),
    /// The bot does not read what is sent to it.
    #[error("it does not read its input")]
    NotReading,
    /// The bot writes far more than it was asked for.
    #[error("it floods its output")]
    Flooding,
    /// The bot answered `0000`: the game is over, or it refused the position.
    #[error("it has no move")]
    NoMove,
    /// The bot answered with this line, which is not a move such as `e2e4`.
    #[error("its answer {} is not a move", Excerpt::from(.0.as_str()))]
    NotAMove(String),
    /// A FEN or a move was empty, had a line break or another control character, or was longer than
    /// 4,096 bytes. Nothing was sent.
    #[error("the text to send is not one short line")]
    BadText,
}
