//! The checks that each side could give.

use super::one_hot::OneHot;
use crate::chess::{Move, MoveKind, Piece, Position, Role, attacks};
use crate::search::exchange::wins_at_least;

/// The mover's most dangerous check: none, one that loses nothing, or a mate. Discovered checks are
/// left out.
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

/// The opponent's most dangerous check, if the mover passed.
pub fn threatened_check(position: &Position) -> OneHot {
    if position.in_check() {
        return OneHot::maybe(None, 2);
    }
    let mut passed = position.clone();
    passed.pass();
    best_check(&passed)
}
