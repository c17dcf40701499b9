//! Premoves: the moves that a side may choose while it is the opponent's turn.

use super::{Bitboard, Color, Move, MoveKind, Piece, Position, Role, Square, attacks};

#[doc(hidden)]
impl Position {
    /// The moves that some reply might make legal, which are those of each piece on an empty board.
    /// A pawn's move to the last rank names no promotion.
    pub fn premoves(&self, color: Color) -> impl Iterator<Item = Move> {
        let pieces = self.placement().filter(move |(_, piece)| piece.color() == color);
        let moves = pieces.flat_map(|(from, piece)| {
            reach(piece, from).into_iter().map(move |to| Move::new(from, to, MoveKind::Normal))
        });
        let rooks = (self.castling() & self.side(color)).into_iter();
        moves.chain(rooks.map(move |rook| Move::new(self.king(color), rook, MoveKind::Castle)))
    }
}

fn reach(piece: Piece, from: Square) -> Bitboard {
    let (color, mut reach) = (piece.color(), attacks::of(piece, from, Bitboard::EMPTY));
    if piece.role() == Role::Pawn {
        reach |= Bitboard::from(from.offset(color.forward()));
        if from.rank() == color.rank(1) {
            reach |= Bitboard::from(from.offset(2 * color.forward()));
        }
    }
    reach
}
