//! The first move of each side. People play it by habit, and there are games enough to count it.

use crate::chess::{Move, Position};

/// Each side has this many first moves, and Black the same ones whatever White began with.
pub const MOVES: usize = 20;
/// Of 200 points each, from 800. The outer ones take all ratings beyond them.
pub const BANDS: usize = 10;
/// A logit of the table counts in this many parts of a `NAT`.
pub const STEPS_PER_NAT: i64 = 8;

/// Logits by band, position and move. The start comes first, and then what each move makes of it.
pub type FirstMoves = [[[i8; MOVES]; 1 + MOVES]; BANDS];

pub fn band(elo: i32) -> usize {
    ((elo / 200 - 4).max(0) as usize).min(BANDS - 1)
}

/// Where a position stands in the table, if it does.
pub fn position_index(position: &Position) -> Option<usize> {
    let start = Position::default();
    if position.key() == start.key() {
        return Some(0);
    }
    let first =
        start.legal_moves().into_iter().find(|&mv| start.after(mv).key() == position.key())?;
    Some(1 + move_index(&start, first))
}

/// It goes by the moves' bits, so that the order in which they are generated may change.
pub fn move_index(position: &Position, mv: Move) -> usize {
    position.legal_moves().iter().filter(|other| other.bits() < mv.bits()).count()
}
