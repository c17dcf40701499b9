//! The squares that one side attacks.

use super::{Bitboard, Color, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub struct Control {
    pub by_role: [Bitboard; 6],
    pub all: Bitboard,
    pub twice: Bitboard,
}

impl Control {
    #[inline(always)]
    pub fn of(position: &Position, color: Color) -> Self {
        let mut control = Self::of_pawns(position, color);
        control.add_pieces(position, color, Role::Knight);
        control.add_pieces(position, color, Role::Bishop);
        control.add_pieces(position, color, Role::Rook);
        control.add_pieces(position, color, Role::Queen);
        control.add(Role::King, attacks::king(position.king(color)));
        control
    }

    #[inline(always)]
    pub fn of_pawns(position: &Position, color: Color) -> Self {
        let (pawns, mut control) = (position.pieces(color, Role::Pawn), Self::default());
        control.add(Role::Pawn, (pawns & !Bitboard::file(0)).offset(color.forward() - 1));
        control.add(Role::Pawn, (pawns & !Bitboard::file(7)).offset(color.forward() + 1));
        control
    }

    #[inline(always)]
    pub fn add(&mut self, role: Role, reach: Bitboard) {
        self.twice |= self.all & reach;
        self.all |= reach;
        self.by_role[role.index()] |= reach;
    }

    #[inline(always)]
    pub fn by_cheaper_than(&self, role: Role) -> Bitboard {
        let cheaper = if role == Role::Bishop { Role::Knight } else { role }.index();
        self.by_role[..cheaper].iter().fold(Bitboard::EMPTY, |all, &reach| all | reach)
    }

    #[inline(always)]
    fn add_pieces(&mut self, position: &Position, color: Color, role: Role) {
        for from in position.pieces(color, role) {
            self.add(role, attacks::of_role(color, role, from, position.occupied()));
        }
    }
}
