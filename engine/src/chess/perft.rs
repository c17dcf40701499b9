//! Counting the move tree, to check move generation against published numbers.

use super::{Position, Selection};

/// The number of move sequences of `depth` plies.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves().into(),
        _ => {
            let mut leaves = 0;
            position.for_each_move(Selection::All, |mv| {
                leaves += perft(&position.after(mv), depth - 1);
            });
            leaves
        }
    }
}
