//! Correction history: correcting the static score by how wrong it has been in similar positions.

use bytemuck::Zeroable;

use super::history::{HistoryEntry, PieceTo};
use super::placement::{pawn_slot, piece_slot};
use super::score::{Depth, MAX_EVAL, Score};
use super::stack::SearchStack;
use super::tunable::tunables;
use crate::chess::{Color, Position};
use crate::eval::is_bare_king_hunt;

const SLOTS: usize = 1 << 14;
/// The static score fades with the halfmove clock, at a rate that would reach zero in this many
/// plies.
const FADE_PLIES: Score = 300;

tunables! {
    /// What each table adds to the score, per 4,096 points of its entry. The first two are indexed
    /// by pawns and by pieces, and the others by the pairs of moves in `Tables::moves`.
    pawn_correction = 34;
    piece_correction = 50;
    reply_correction = 55;
    plan_correction = 23;
}

type CorrectionEntry = HistoryEntry<8192>;

#[derive(Zeroable)]
struct Tables {
    /// Indexed by a hash of the pawns, of White's pieces or of Black's; then by the side to move.
    placement: [[[CorrectionEntry; 2]; SLOTS]; 3],
    /// Indexed by an earlier move and the last one. The earlier is two plies back, or three.
    moves: [[[CorrectionEntry; PieceTo::COUNT]; PieceTo::COUNT]; 2],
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

    /// What to add to the static score of the current position.
    #[inline(always)]
    pub fn correction(&self, stack: &SearchStack) -> Score {
        let turn = stack.position().turn().index();
        let (slots, pairs) = (placement_slots(stack.position()), move_pairs(stack));
        let by_placement = |table: usize| self.0.placement[table][slots[table]][turn].get();
        let by_moves = |table: usize| {
            pairs[table].map_or(0, |(earlier, last)| self.0.moves[table][earlier][last].get())
        };
        let sum = pawn_correction() * by_placement(0)
            + piece_correction() * (by_placement(1) + by_placement(2))
            + reply_correction() * by_moves(0)
            + plan_correction() * by_moves(1);
        sum / 4096
    }

    /// Notes that a search found the position better than its corrected score by `error`.
    pub fn learn(&mut self, stack: &SearchStack, error: Score, depth: Depth) {
        let (turn, bonus) = (stack.position().turn().index(), error * depth * 7 / 4);
        for (table, slot) in self.0.placement.iter_mut().zip(placement_slots(stack.position())) {
            table[slot][turn].add(bonus);
        }
        for (table, pair) in self.0.moves.iter_mut().zip(move_pairs(stack)) {
            if let Some((earlier, last)) = pair {
                table[earlier][last].add(bonus);
            }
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
fn move_pairs(stack: &SearchStack) -> [Option<(usize, usize)>; 2] {
    let index = |plies| stack.back(plies).step.map(|step| step.piece_to.index());
    [index(2).zip(index(1)), index(3).zip(index(1))]
}

#[inline]
fn placement_slots(position: &Position) -> [usize; 3] {
    let pieces = |color| piece_slot::<SLOTS>(position, color);
    [pawn_slot::<SLOTS>(position), pieces(Color::White), pieces(Color::Black)]
}
