//! Hashes of a part of the position, or of the moves that led to it. Under them, similar positions
//! share what has been learned.

use super::stack::SearchStack;
use crate::chess::{Bitboard, Color, Position, Role};

/// A hash of where the pawns stand.
#[inline(always)]
pub fn pawn_hash(position: &Position) -> u64 {
    let pawns = position.role(Role::Pawn);
    hash_with_part(pawns, pawns & position.side(Color::White))
}

/// A hash of where one side's pieces other than pawns stand.
#[inline(always)]
pub fn piece_hash(position: &Position, color: Color) -> u64 {
    let side = position.side(color);
    hash_with_part(side & !position.role(Role::Pawn), side & position.straight_sliders())
}

/// A hash of where both sides' pieces stand on one half of the board.
#[inline(always)]
pub fn wing_hash(position: &Position, wing: Bitboard) -> u64 {
    hash_with_part(position.occupied() & wing, position.side(Color::White) & wing)
}

/// A hash of the moves that were played these numbers of plies ago.
#[inline(always)]
pub fn moves_hash<const N: usize>(stack: &SearchStack, plies: [u8; N]) -> u64 {
    let index = |plies| stack.back(plies).step.map_or(0, |step| step.piece_to.index() as u64);
    mix(plies.into_iter().fold(0, |bits, plies| bits << 10 | index(plies)))
}

/// An index below `SLOTS`, from a hash's upper bits, which are mixed best.
#[inline(always)]
pub fn slot<const SLOTS: usize>(hash: u64) -> usize {
    (hash >> (u64::BITS - SLOTS.ilog2())) as usize
}

#[inline(always)]
pub fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Hashes a set of squares together with a subset, which tells two kinds of piece apart.
#[inline(always)]
fn hash_with_part(all: Bitboard, part: Bitboard) -> u64 {
    mix(mix(all.0) ^ part.0)
}
