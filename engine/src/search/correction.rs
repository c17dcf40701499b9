//! Correction history: correcting the static score by how wrong it has been in similar positions.

use bytemuck::Zeroable;

use super::history::{PieceTo, Tally};
use super::path::Path;
use super::placement::{pawn_slot, piece_slot};
use super::score::{Depth, MAX_EVAL, Score};
use super::tunable::tunables;
use crate::chess::{Color, Position};
use crate::eval::is_bare_king_hunt;

const SLOTS: usize = 1 << 14;
/// A lead that makes no progress would be worth nothing after this many plies.
const FADE_PLIES: Score = 260;

tunables! {
    /// Turns the sum of a position's tallies into a score.
    correction_divisor = 118;
}

type ErrorTally = Tally<8192>;

#[derive(Zeroable)]
struct Tables {
    /// By the pawns, by White's pieces and by Black's; then by the side to move.
    placement: [[[ErrorTally; 2]; SLOTS]; 3],
    /// By the last two moves.
    moves: [[ErrorTally; PieceTo::COUNT]; PieceTo::COUNT],
}

pub struct Corrections(Box<Tables>);

impl Default for Corrections {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Corrections {
    pub fn clear(&mut self) {
        bytemuck::write_zeroes(&mut *self.0);
    }

    /// What to add to the static score at the end of the path.
    #[inline]
    pub fn correction(&self, path: &Path) -> Score {
        let turn = path.position().turn().index();
        let tables = self.0.placement.iter().zip(placement_slots(path.position()));
        let by_placement: i32 = tables.map(|(table, slot)| table[slot][turn].get()).sum();
        let by_moves = last_moves(path).map_or(0, |(own, reply)| self.0.moves[own][reply].get());
        (by_placement + by_moves) / correction_divisor()
    }

    /// Notes that a search found the position better than its corrected score by `error`.
    pub fn learn(&mut self, path: &Path, error: Score, depth: Depth) {
        let (turn, bonus) = (path.position().turn().index(), error * depth);
        for (table, slot) in self.0.placement.iter_mut().zip(placement_slots(path.position())) {
            table[slot][turn].add(bonus);
        }
        if let Some((own, reply)) = last_moves(path) {
            self.0.moves[own][reply].add(bonus);
        }
    }
}

/// The network's score, faded as the fifty moves run out, and corrected.
#[inline]
pub fn corrected(position: &Position, raw_eval: Score, correction: Score) -> Score {
    if is_bare_king_hunt(position) {
        return raw_eval;
    }
    let plies_left = FADE_PLIES - Score::from(position.halfmove_clock().min(100));
    (raw_eval * plies_left / FADE_PLIES + correction).clamp(-MAX_EVAL, MAX_EVAL)
}

#[inline]
fn last_moves(path: &Path) -> Option<(usize, usize)> {
    Some((path.back(2).step?.piece_to.index(), path.back(1).step?.piece_to.index()))
}

#[inline]
fn placement_slots(position: &Position) -> [usize; 3] {
    let pieces = |color| piece_slot::<SLOTS>(position, color);
    [pawn_slot::<SLOTS>(position), pieces(Color::White), pieces(Color::Black)]
}
