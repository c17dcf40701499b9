//! What the opponent attacks, and from where the mover would give check.

use crate::chess::{Bitboard, Move, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub attacked: Bitboard,
    /// For each role, the squares that a cheaper piece attacks.
    unsafe_for: [Bitboard; 6],
    /// For each role, the squares from which it attacks the enemy king.
    checks_from: [Bitboard; 6],
}

impl Threats {
    pub fn new(position: &Position) -> Self {
        let (them, occupied) = (!position.turn(), position.occupied());
        let reach = |pieces: Bitboard, attacks: &dyn Fn(_) -> Bitboard| {
            pieces.into_iter().fold(Bitboard::EMPTY, |reached, from| reached | attacks(from))
        };
        let diagonally = |from| attacks::bishop(from, occupied);
        let straight = |from| attacks::rook(from, occupied);
        let theirs = |role| position.pieces(them, role);
        let king = position.king(them);

        let pawns = attacks::pawns(them, theirs(Role::Pawn));
        let minors = pawns
            | reach(theirs(Role::Knight), &attacks::knight)
            | reach(theirs(Role::Bishop), &diagonally);
        let rooks = minors | reach(theirs(Role::Rook), &straight);
        let queens = reach(theirs(Role::Queen), &|from| diagonally(from) | straight(from));
        let (diagonal_checks, straight_checks) = (diagonally(king), straight(king));
        Self {
            attacked: rooks | queens | attacks::king(king),
            unsafe_for: [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY],
            checks_from: [
                attacks::pawn(them, king),
                attacks::knight(king),
                diagonal_checks,
                straight_checks,
                diagonal_checks | straight_checks,
                Bitboard::EMPTY,
            ],
        }
    }

    /// 1 for fleeing from a cheaper piece, -1 for walking into one, and otherwise 0.
    pub fn escape(&self, role: Role, legal: Move) -> i32 {
        let danger = self.unsafe_for[role.index()];
        i32::from(danger.contains(legal.from())) - i32::from(danger.contains(legal.to()))
    }

    /// Whether the piece that moves gives check itself.
    pub fn is_direct_check(&self, role: Role, legal: Move) -> bool {
        self.checks_from[role.index()].contains(legal.to())
    }
}
