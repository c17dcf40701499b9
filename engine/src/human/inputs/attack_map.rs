//! Which squares each side attacks, as a player sees it: pins do not count.

use super::one_hot::OneHot;
use crate::chess::{Bitboard, Color, Piece, Position, Role, Square, attacks};

#[derive(Default)]
pub struct AttackMap {
    by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
    /// The side's pieces that are attacked by a cheaper one, or more often than they are defended.
    pub en_prise: Bitboard,
}

impl AttackMap {
    /// The attacks of one side, and those of its opponent.
    pub fn of_both(position: &Position, us: Color) -> [Self; 2] {
        let [mut ours, mut theirs] = [us, !us].map(|color| Self::new(position, color));
        ours.en_prise = position.side(us) & ours.unsafe_against(&theirs, position);
        theirs.en_prise = position.side(!us) & theirs.unsafe_against(&ours, position);
        [ours, theirs]
    }

    fn new(position: &Position, color: Color) -> Self {
        let mut map = Self::default();
        for role in Role::ALL {
            for from in position.pieces(color, role) {
                let reach = attacks::of(Piece::new(color, role), from, position.occupied());
                map.by_role[role.index()] |= reach;
                map.twice |= map.once & reach;
                map.once |= reach;
            }
        }
        map
    }

    fn unsafe_against(&self, enemy: &Self, position: &Position) -> Bitboard {
        let [pawns, knights, bishops, rooks, ..] = enemy.by_role;
        let outnumbered =
            enemy.once & !self.once | enemy.twice & !self.twice & !self.by_role[Role::Pawn.index()];
        let by_cheaper = pawns & !position.role(Role::Pawn)
            | (knights | bishops) & position.straight_sliders()
            | rooks & position.role(Role::Queen);
        (outnumbered | by_cheaper) & !position.role(Role::King)
    }

    /// The role of the cheapest piece that attacks a square.
    pub fn cheapest(&self, square: Square) -> OneHot {
        OneHot::role(Role::ALL.into_iter().find(|role| self.by_role[role.index()].contains(square)))
    }

    /// Whether no piece attacks a square, or one, or several.
    pub fn count(&self, square: Square) -> OneHot {
        OneHot::of(u8::from(self.once.contains(square)) + u8::from(self.twice.contains(square)), 3)
    }
}
