//! The checks that the mover has in hand.

use super::one_hot::OneHot;
use crate::chess::{Move, MoveKind, Piece, Position, Role, attacks};
use crate::search::exchange::wins_at_least;

/// The most dangerous one: a check that loses nothing, or a mate. Discovered ones are not seen.
pub fn best_check(position: &Position) -> OneHot {
    let (us, occupied) = (position.turn(), position.occupied());
    let king = position.king(!us);
    let mut danger = None;
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        let piece = Piece::new(us, role);
        let posts = attacks::of(piece, king, occupied) & !position.side(us);
        for from in position.pieces(us, role) {
            for to in attacks::of(piece, from, occupied) & posts {
                let check = Move::new(from, to, MoveKind::Normal);
                if wins_at_least(position, check, 0) && position.is_legal(check) {
                    danger = danger.max(Some(usize::from(position.after(check).is_checkmate())));
                }
            }
        }
    }
    OneHot::maybe(danger, 2)
}

/// The same for the opponent, if the mover passed.
pub fn threatened_check(position: &Position) -> OneHot {
    if position.in_check() {
        return OneHot::maybe(None, 2);
    }
    let mut passed = position.clone();
    passed.pass();
    best_check(&passed)
}
