//! The commands for a person at a terminal.

use super::Handled;
use crate::chess::{Color, Piece, Position, Square};
use crate::eval::{Evaluator, Kernel};
use crate::interface::UciEngine;
use crate::search::UciScore;

pub fn draw(engine: &mut UciEngine, _: &str) -> Handled {
    let position = engine.game()?.position().clone();
    for line in diagram(&position, Color::White) {
        engine.output.reply(line);
    }
    engine.output.reply(format_args!("FEN notation: {position}"));
    engine.output.reply(format_args!("Zobrist hash: {:016x}", position.key()));
    Ok(())
}

/// The lines that draw a position, with this side at the bottom.
pub fn diagram(position: &Position, side: Color) -> impl Iterator<Item = String> {
    let files = (0..8).map(move |file| if side == Color::White { file } else { 7 - file });
    let names: String = files.clone().flat_map(|file| [' ', char::from(b'a' + file)]).collect();
    let ranks = (0..8).rev().map(move |row| {
        let rank = side.rank(row);
        let letter = |file| position.piece_on(Square::new(file, rank)).map_or('.', Piece::letter);
        let squares: String = files.clone().flat_map(|file| [' ', letter(file)]).collect();
        format!("{} {squares}", rank + 1)
    });
    ranks.chain([format!("  {names}")])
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
