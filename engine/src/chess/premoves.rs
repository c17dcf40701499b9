//! Premoves: the moves that a side may choose while it is the opponent's turn.

use super::{Bitboard, Castling, Color, Move, MoveKind, Piece, Role, Setup, Square, attacks};

impl Setup {
    /// The moves that some reply might make legal, which are those of each piece on an empty board.
    /// A pawn promotes to a queen.
    pub fn premoves(&self, color: Color) -> Vec<Move> {
        let king = self.pieces(color, Role::King);
        let mut moves = Vec::new();
        for rook in self.castling_rooks(color) {
            moves.extend(king.first().map(|from| Move::new(from, rook, MoveKind::Castle)));
        }
        for from in Bitboard::FULL {
            let Some(piece) = self.board[from.index()].filter(|it| it.color() == color) else {
                continue;
            };
            for to in reach(piece, from) & !king {
                moves.push(if piece.role() == Role::Pawn && Bitboard::BACK_RANKS.contains(to) {
                    Move::promoting(from, to, Role::Queen)
                } else {
                    Move::new(from, to, MoveKind::Normal)
                });
            }
        }
        moves
    }

    /// Makes one of [`Self::premoves`]. The turn stays, and whatever stood in the way is removed.
    pub fn premove(&mut self, mv: Move) {
        let Some(piece) = self.board[mv.from().index()].take() else { return };
        let color = piece.color();
        self.castling &= !(Bitboard::from(mv.from()) | mv.to());
        if piece.role() == Role::King {
            self.castling &= !Bitboard::rank(color.rank(0));
        }
        if mv.kind() == MoveKind::Castle {
            let castling = Castling::of(mv);
            self.board[castling.rook_to.index()] = self.board[castling.rook_from.index()].take();
            self.board[castling.king_to.index()] = Some(piece);
        } else {
            let role = mv.promotion().unwrap_or(piece.role());
            self.board[mv.to().index()] = Some(Piece::new(color, role));
        }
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
