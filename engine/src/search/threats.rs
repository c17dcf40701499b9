//! What the opponent attacks, and from where the mover would give check.

use crate::chess::{Bitboard, Move, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub attacked: Bitboard,
    unsafe_for: [Bitboard; 6],
    checks_from: [Bitboard; 6],
}

impl Threats {
    pub fn find(&mut self, position: &Position) {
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
        self.attacked = rooks | queens | attacks::king(king);
        self.unsafe_for = [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY];
        self.checks_from = [
            attacks::pawn(them, king),
            attacks::knight(king),
            diagonal_checks,
            straight_checks,
            diagonal_checks | straight_checks,
            Bitboard::EMPTY,
        ];
    }

    /// The squares that a cheaper piece attacks.
    pub fn unsafe_for(&self, role: Role) -> Bitboard {
        self.unsafe_for[role.index()]
    }

    /// The squares from which a piece would attack the enemy king.
    pub fn checks_from(&self, role: Role) -> Bitboard {
        self.checks_from[role.index()]
    }

    /// Whether nothing can take the piece after its move, not even along the line that it leaves.
    pub fn is_out_of_reach(&self, mv: Move) -> bool {
        (self.attacked & (Bitboard::from(mv.from()) | mv.to())).is_empty()
    }
}
