//! Zobrist keys: a position's key is the XOR of a random number for each fact about it.

use super::{Bitboard, Piece, Square};

const CASTLING_ROW: usize = Piece::COUNT;
const EN_PASSANT_ROW: usize = Piece::COUNT + 1;
const ROWS: usize = Piece::COUNT + 2;

pub const BLACK_TO_MOVE: u64 = random(ROWS * Square::COUNT);

static KEYS: [[u64; Square::COUNT]; ROWS] = {
    let mut keys = [[0; Square::COUNT]; ROWS];
    let mut index = 0;
    while index < ROWS * Square::COUNT {
        keys[index / Square::COUNT][index % Square::COUNT] = random(index);
        index += 1;
    }
    keys
};

/// A pseudorandom number: the index, mixed by rounds of a multiplication and a xorshift.
const fn random(index: usize) -> u64 {
    let (mut bits, mut round) = (index as u64 + 1, 0);
    while round < 4 {
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits ^= bits >> 29;
        round += 1;
    }
    bits
}

/// The table does not compress, so a build that has to be small works each key out instead.
#[inline]
fn key(row: usize, square: Square) -> u64 {
    if cfg!(feature = "small") {
        random(row * Square::COUNT + square.index())
    } else {
        KEYS[row][square.index()]
    }
}

#[inline]
pub fn piece(piece: Piece, square: Square) -> u64 {
    key(piece.index(), square)
}

#[inline]
pub fn castling(rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |all, rook| all ^ key(CASTLING_ROW, rook))
}

#[inline]
pub fn en_passant(square: Square) -> u64 {
    key(EN_PASSANT_ROW, square)
}
