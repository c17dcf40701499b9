//! The commands for a person at a terminal.

use super::Handled;
use crate::chess::{Bitboard, Color, Piece};
use crate::eval::{Evaluator, Kernel};
use crate::interface::UciEngine;
use crate::search::UciScore;

pub fn draw(engine: &mut UciEngine, _: &str) -> Handled {
    let position = engine.game()?.position().clone();
    for rank in (0..8).rev() {
        let letter = |square| position.piece_on(square).map_or('.', Piece::letter);
        let squares: String =
            Bitboard::rank(rank).into_iter().flat_map(|at| [' ', letter(at)]).collect();
        engine.output.reply(format_args!("{} {squares}", rank + 1));
    }
    engine.output.reply("   a b c d e f g h");
    engine.output.reply(format_args!("FEN notation: {position}"));
    engine.output.reply(format_args!("Zobrist hash: {:016x}", position.key()));
    Ok(())
}

pub fn eval(engine: &mut UciEngine, _: &str) -> Handled {
    let position = engine.game()?.position();
    let mut evaluator = Evaluator::new(engine.network.clone(), Kernel::best(), 0);
    evaluator.reset(position);
    let side = if position.turn() == Color::White { 1 } else { -1 };
    let centipawns = UciScore::centipawns(side * evaluator.evaluate(position), evaluator.scale());
    let sign = if centipawns < 0 { '-' } else { '+' };
    let (pawns, hundredths) = (centipawns.abs() / 100, centipawns.abs() % 100);
    engine
        .output
        .reply(format_args!("Static evaluation: {sign}{pawns}.{hundredths:02} (White's side)"));
    Ok(())
}

#[allow(clippy::unnecessary_wraps, reason = "all handlers have one signature")]
pub fn help(engine: &mut UciEngine, _: &str) -> Handled {
    engine.output.reply("Crosier is a chess engine. It speaks UCI, and a small bot protocol.");
    for command in engine.registry.commands() {
        let usage = format!("{} {}", command.name, command.arguments);
        engine.output.reply(format_args!("  {usage:41}{}", command.help));
    }
    engine
        .output
        .reply("LIMITS: depth, nodes, mate, movetime, wtime, btime, winc, binc or movestogo");
    engine.output.reply("with a number; searchmoves with moves; infinite; ponder.");
    Ok(())
}
