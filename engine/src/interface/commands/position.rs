//! The `position` command.

use super::Handled;
use crate::chess::{Game, Position};
use crate::interface::words::{split_at_word, split_word};
use crate::interface::{CommandError, UciEngine};

pub fn set(engine: &mut UciEngine, arguments: &str) -> Handled {
    let (start, moves) = split_at_word(arguments, "moves").unwrap_or((arguments, ""));
    let mut game = Game::from(match split_word(start) {
        ("startpos", "") => Position::default(),
        ("fen", fen) => Position::from_fen(fen, engine.settings.variant)?,
        _ => return Err(CommandError::Usage("position startpos|fen FEN [moves MOVE...]")),
    });
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        let mv = game.position().parse_uci(text);
        game.play(mv.map_err(|cause| CommandError::MoveInList { ply, cause })?);
    }
    engine.game = Ok(game);
    Ok(())
}

pub fn forget(engine: &mut UciEngine, cause: &CommandError) {
    if !matches!(cause, CommandError::NoPosition(_)) {
        engine.game = Err(cause.to_string());
    }
}
