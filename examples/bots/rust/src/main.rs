//! A bot that takes the most valuable piece that it can.

use std::error::Error;
use std::io;

use crosier::{Game, Move, Piece, Position, Variant};

/// Change this function to make a better bot.
fn choose_move(position: &Position) -> Option<Move> {
    let mut moves = position.legal_moves();
    fastrand::shuffle(&mut moves);
    // Roles are ordered from the pawn up. A castling king moves onto its own rook.
    let is_enemy = |piece: &Piece| piece.color() != position.turn();
    moves.into_iter().max_by_key(|mv| position.piece_on(mv.to()).filter(is_enemy).map(Piece::role))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::default();
    for line in io::stdin().lines() {
        let line = line?;
        match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
            ("fen", fen) => game = Position::from_fen(fen, Variant::Standard)?.into(),
            ("move", text) => _ = game.play_text(text)?,
            ("get", "move") => match choose_move(game.position()) {
                Some(mv) => println!("{}", mv.to_uci(Variant::Standard)),
                None => println!("0000"),
            },
            ("quit", _) => break,
            _ => {}
        }
    }
    Ok(())
}
