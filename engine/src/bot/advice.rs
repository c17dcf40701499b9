//! The usual cause of each failure, for someone who writes a first bot.

use std::io::ErrorKind;

use super::BotError;

pub const ILLEGAL_MOVE: &str = "After `get move` a bot must not play its move, since the host sends \
    it back with `move`. A new game begins with `fen`. --log FILE shows what the bot was sent";

pub const IGNORES_UCI: &str =
    "A UCI engine answers `uci` with `uciok`. If this is a bot, write bot: before its command";

pub fn for_bot(error: &BotError) -> &'static str {
    match error {
        BotError::Start(cause) if cause.kind() == ErrorKind::NotFound => {
            "Check the path, and the interpreter that a script's first line names"
        }
        BotError::Start(_) => "A script needs its interpreter, as in \"bot:python3 bot.py\"",
        BotError::Timeout(_) => {
            "A bot must end its move with a newline and flush its output, as print(move, \
             flush=True) or fflush(stdout) do. If it needs more time, raise --bot-timeout"
        }
        BotError::NotAMove(_) | BotError::Flooding => {
            "A bot's standard output is only for answers to `get move`, such as e2e4, e1g1 or \
             f7f8q. Print everything else to standard error"
        }
        BotError::NoMove => ILLEGAL_MOVE,
        BotError::Disconnected | BotError::NotReading | BotError::BadText => {
            "A bot must keep reading lines until `quit`. If it has crashed, its own message is above"
        }
    }
}
