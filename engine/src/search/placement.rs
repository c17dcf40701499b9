//! Hashes of a part of the position, under which similar positions share what has been learned.

use crate::chess::{Bitboard, Color, Position, Role};

/// An index below `SLOTS`, from where the pawns stand.
#[inline]
pub fn pawn_slot<const SLOTS: usize>(position: &Position) -> usize {
    let pawns = position.role(Role::Pawn);
    slot::<SLOTS>(pawns, pawns & position.side(Color::White))
}

/// An index below `SLOTS`, from where one side's pieces other than pawns stand.
#[inline]
pub fn piece_slot<const SLOTS: usize>(position: &Position, color: Color) -> usize {
    let side = position.side(color);
    slot::<SLOTS>(side & !position.role(Role::Pawn), side & position.straight_sliders())
}

/// An index below `SLOTS`, from the pieces that a move attacks and the move's own index.
#[inline(always)]
pub fn target_slot<const SLOTS: usize>(targets: Bitboard, index: usize) -> usize {
    ((mix(targets.0) >> (u64::BITS - SLOTS.ilog2())) as usize + index) % SLOTS
}

/// Hashes a set of squares together with a subset, which tells two kinds of piece apart.
#[inline]
fn slot<const SLOTS: usize>(all: Bitboard, part: Bitboard) -> usize {
    (mix(mix(all.0) ^ part.0) >> (u64::BITS - SLOTS.ilog2())) as usize
}

#[inline(always)]
fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
