//! The bot's side of the bot protocol.

use super::Handled;
use crate::chess::Position;
use crate::interface::reporter::BotReporter;
use crate::interface::{CommandError, JobKind, SearchRequest, UciEngine};
use crate::search::SearchLimits;

pub fn set_fen(engine: &mut UciEngine, fen: &str) -> Handled {
    engine.game = Ok(Position::from_fen(fen, engine.settings.variant)?.into());
    Ok(())
}

pub fn play(engine: &mut UciEngine, text: &str) -> Handled {
    let game = engine.game.as_mut().map_err(|cause| CommandError::NoPosition(cause.clone()))?;
    game.play(game.position().parse_uci(text)?);
    Ok(())
}

pub fn get_move(engine: &mut UciEngine, _: &str) -> Handled {
    let movetime = Some(engine.settings.bot_move_time);
    let kind = JobKind::to_play_at(engine.playing_level());
    let mut limits = SearchLimits { movetime, ..SearchLimits::default() };
    let game = engine.game()?.clone();
    engine.consult_book(&game, &mut limits);
    let reporter = BotReporter { variant: engine.settings.variant };
    engine.start(SearchRequest { kind, ..SearchRequest::new(game, limits, reporter) });
    Ok(())
}
