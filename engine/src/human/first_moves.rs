//! The opening prior: how often people play each first move. There are enough games to count these
//! directly, so the policy network is not asked.

use crate::chess::{Move, Position};

/// Each side has this many first moves, and Black the same ones whatever White began with.
pub const MOVES: usize = 20;
/// The number of rating bands, of 200 points each from 800. The outer ones take all ratings beyond
/// them.
pub const BANDS: usize = 10;
/// The table's logits are in steps of which this many make a `NAT`.
pub const STEPS_PER_NAT: i64 = 8;

/// Logits by band, position and move. The positions are the start, and then the one after each of
/// White's first moves.
pub type FirstMoves = [[[i8; MOVES]; 1 + MOVES]; BANDS];

pub fn band(elo: i32) -> usize {
    ((elo / 200 - 4).max(0) as usize).min(BANDS - 1)
}

/// A position's index in the table, if it is there.
pub fn position_index(position: &Position) -> Option<usize> {
    let start = Position::default();
    if position.key() == start.key() {
        return Some(0);
    }
    let first =
        start.legal_moves().into_iter().find(|&mv| start.after(mv).key() == position.key())?;
    Some(1 + move_index(&start, first))
}

/// A move's index in the table. It goes by the moves' bits, so that the order in which they are
/// generated may change.
pub fn move_index(position: &Position, mv: Move) -> usize {
    position.legal_moves().iter().filter(|other| other.bits() < mv.bits()).count()
}
