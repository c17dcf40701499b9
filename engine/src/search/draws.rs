//! Draws within the tree.

use super::stack::SearchStack;
use crate::chess::{Move, MoveKind};

const STALEMATE_PIECES: u32 = 5;

impl SearchStack {
    #[inline]
    pub fn is_draw(&self) -> bool {
        let position = self.position();
        position.halfmove_clock() >= 100 && !position.is_checkmate()
            || position.has_insufficient_material()
            || self.is_repetition()
            || self.is_stalemate_in_ending()
    }

    /// Quiescence search generates no quiet moves, so it would miss a stalemate. Many draws with
    /// few pieces depend on one.
    #[inline]
    fn is_stalemate_in_ending(&self) -> bool {
        let position = self.position();
        position.occupied().count() <= STALEMATE_PIECES
            && !position.in_check()
            && position.count_moves() == 0
    }

    /// Whoever repeats a position inside the tree can repeat it again, so once is enough there.
    /// Positions of the game itself must come a third time.
    #[inline]
    fn is_repetition(&self) -> bool {
        let (key, earlier) = (self.position().key(), self.earlier_keys());
        let reach = earlier.len().min(self.here().reversible_plies.into());
        let mut repeats =
            (4..reach + 1).step_by(2).filter(|back| earlier[earlier.len() - back] == key);
        repeats.next().is_some_and(|back| back < self.ply().into() || repeats.next().is_some())
    }

    /// Upcoming repetition: one move returns to a position inside the tree, so the mover can draw.
    #[inline]
    pub fn can_repeat(&self) -> bool {
        let reach = u16::from(self.ply()).min(self.here().reversible_plies.saturating_add(1)) as u8;
        let position = self.position();
        let (ours, theirs) = (position.side(position.turn()), position.side(!position.turn()));
        (3..reach).step_by(2).map(|back| &self.back(back).position).any(|earlier| {
            let ours_then = earlier.side(position.turn());
            let (left, entered) = (ours & !ours_then, ours_then & !ours);
            if earlier.side(!position.turn()) != theirs || left.has_several() {
                return false;
            }
            left.first().zip(entered.first()).is_some_and(|(from, to)| {
                let step_back = Move::new(from, to, MoveKind::Normal);
                position.likely_key_after(step_back) == earlier.key()
                    && position.is_legal(step_back)
            })
        })
    }
}
