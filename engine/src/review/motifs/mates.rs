//! The mates that have names. Each gives the squares of the mating piece and the king.

use super::Step;
use crate::chess::{Bitboard, Position, Role, Square, attacks};

/// A mate along the king's first rank, where only its own pieces keep it from leaving.
pub fn back_rank_mate(line: &[Step]) -> Option<Vec<Square>> {
    let (position, king) = mated(line)?;
    let home = Bitboard::rank(position.turn().rank(0));
    let checker = (position.checkers() & home).first().filter(|_| home.contains(king))?;
    let is_wall = |square| {
        position.side(position.turn()).contains(square)
            && !position.is_attacked(square, position.occupied())
    };
    (attacks::king(king) & !home).into_iter().all(is_wall).then(|| vec![checker, king])
}

/// A mate by a knight, with the king's own pieces all around it.
pub fn smothered_mate(line: &[Step]) -> Option<Vec<Square>> {
    let (position, king) = mated(line)?;
    let knight = (position.checkers() & position.role(Role::Knight)).first()?;
    (attacks::king(king) & !position.side(position.turn())).is_empty().then(|| vec![knight, king])
}

fn mated(line: &[Step]) -> Option<(&Position, Square)> {
    let position = &line.first()?.after;
    position.is_checkmate().then(|| (position, position.king(position.turn())))
}
