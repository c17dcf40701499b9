//! The UCI commands that need no position.

#![allow(clippy::unnecessary_wraps, reason = "all handlers have one signature")]

use super::Handled;
use crate::interface::words::{after_words, split_at_word};
use crate::interface::{CommandError, UciEngine};

pub fn identify(engine: &mut UciEngine, _: &str) -> Handled {
    engine.output.reply(format_args!("id name {}", engine.identity.name));
    engine.output.reply(format_args!("id author {}", engine.identity.author));
    engine.identity.options.iter().for_each(|option| engine.output.reply(option));
    engine.output.reply("uciok");
    Ok(())
}

pub fn is_ready(engine: &mut UciEngine, _: &str) -> Handled {
    engine.output.reply("readyok");
    Ok(())
}

pub fn set_option(engine: &mut UciEngine, arguments: &str) -> Handled {
    let usage = CommandError::Usage("setoption name NAME [value VALUE]");
    let named = after_words(arguments, "name").ok_or(usage)?;
    let (name, value) = split_at_word(named, "value").unwrap_or((named, ""));
    engine.set_option(&name.split_whitespace().collect::<Vec<_>>().join(" "), value)
}

pub fn new_game(engine: &mut UciEngine, _: &str) -> Handled {
    engine.forget_searches();
    Ok(())
}

pub fn debug(engine: &mut UciEngine, arguments: &str) -> Handled {
    engine.settings.is_debugging = match arguments {
        "on" => true,
        "off" => false,
        _ => return Err(CommandError::Usage("debug on, or debug off")),
    };
    Ok(())
}

pub fn stop(engine: &mut UciEngine, _: &str) -> Handled {
    engine.session.stop_before(engine.ticket);
    Ok(())
}

pub fn ponder_hit(engine: &mut UciEngine, _: &str) -> Handled {
    engine.session.ponder_hit_before(engine.ticket);
    Ok(())
}

/// `quit` stops the search, as a GUI expects. But if limited searches are still waiting, it is
/// taken to end a file of commands, and lets them run.
pub fn quit(engine: &mut UciEngine, _: &str) -> Handled {
    if !engine.queue.holds_limited_search() {
        engine.session.stop_before(engine.ticket);
    }
    engine.session.end_input();
    Ok(())
}
