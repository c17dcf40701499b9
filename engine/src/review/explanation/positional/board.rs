//! The terms in which players describe a position.

use crate::chess::{Bitboard, Color, Control, Position, Role, Square, attacks};
use crate::review::motifs::{reach, value_on};

/// With at most this many pawns' worth of pieces on each side, it is an ending.
const ENDING_MATERIAL: i32 = 13;

/// A square's rank, counted from a side's own end, from 0 to 7.
pub fn rank_for(side: Color, square: Square) -> u8 {
    side.rank(square.rank())
}

pub fn file_name(square: Square) -> &'static str {
    &"abcdefgh"[square.file().into()..][..1]
}

pub fn pawns(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Pawn)
}

/// A side's knights, bishops, rooks and queens.
pub fn officers(position: &Position, side: Color) -> Bitboard {
    position.side(side) & !position.role(Role::Pawn) & !position.role(Role::King)
}

pub fn has_queen(position: &Position, side: Color) -> bool {
    position.pieces(side, Role::Queen).any()
}

pub fn is_ending(position: &Position) -> bool {
    let worth = |side| officers(position, side).into_iter().map(|at| value_on(position, at));
    Color::ALL.into_iter().all(|side| worth(side).sum::<i32>() <= ENDING_MATERIAL)
}

pub fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| officers(position, side).is_empty())
}

/// The files on both sides of a square.
pub fn neighbouring_files(square: Square) -> Bitboard {
    let files = (0..8_u8).filter(|file| file.abs_diff(square.file()) == 1);
    files.fold(Bitboard::EMPTY, |all, file| all | Bitboard::file(file))
}

/// The ranks that lie ahead of a square, for a side.
pub fn ahead(side: Color, square: Square) -> Bitboard {
    let ranks = rank_for(side, square) + 1..8;
    ranks.fold(Bitboard::EMPTY, |all, rank| all | Bitboard::rank(side.rank(rank)))
}

/// Whether no enemy pawn can stop or take a side's pawn on this square.
pub fn is_passed(position: &Position, side: Color, pawn: Square) -> bool {
    let files = neighbouring_files(pawn) | Bitboard::file(pawn.file());
    (pawns(position, !side) & files & ahead(side, pawn)).is_empty()
}

/// The number of squares to which a side's piece can go without meeting a cheaper enemy.
pub fn mobility(position: &Position, side: Color, square: Square) -> u32 {
    let Some(piece) = position.piece_on(square) else { return 0 };
    let guarded = Control::of(position, !side).by_cheaper_than(piece.role());
    (reach(position, square) & !position.side(side) & !guarded).count()
}

/// A king's square, and those around it.
pub fn king_zone(position: &Position, side: Color) -> Bitboard {
    attacks::king(position.king(side)) | position.king(side)
}
