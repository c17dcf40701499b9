//! Correction history: correcting the static score by how wrong it has been in similar positions.

use bytemuck::Zeroable;

use super::history::HistoryEntry;
use super::placement::{moves_hash, pawn_hash, piece_hash, slot, wing_hash};
use super::score::{Depth, MAX_EVAL, Score};
use super::stack::SearchStack;
use super::tunable::tunables;
use crate::chess::{Bitboard, Color, Position};
use crate::eval::is_bare_king_hunt;

const SLOTS: usize = 1 << 14;
const QUEENSIDE: Bitboard = Bitboard(0x0f0f_0f0f_0f0f_0f0f);

tunables! {
    /// What each table adds to the score, per 4,096 points of its entry. They are indexed by the
    /// pawns, by a side's pieces, by a wing's, and by the pairs of moves in `Tables::moves`.
    pawn_correction = 34;
    piece_correction = 46;
    wing_correction = 20;
    reply_correction = 56;
    plan_correction = 23;
    /// What an entry gains for each point of error, in sixteenths: a base, and a part per ply.
    correction_rate = 8, 25;
    correction_rate_per_ply = 29;
    /// The static score fades with the halfmove clock, at a rate that would reach zero in this many
    /// plies.
    fade_plies = 200;
}

type CorrectionEntry = HistoryEntry<8192>;

#[derive(Zeroable)]
struct Tables {
    /// Indexed by one of the `placement_slots`, and then by the side to move.
    placement: [[[CorrectionEntry; 2]; SLOTS]; 5],
    /// Indexed by a hash of the last move and an earlier one, which is two plies back or three.
    moves: [[CorrectionEntry; 2 * SLOTS]; 2],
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
        let by_moves = |table: usize| self.0.moves[table][pairs[table]].get();
        let sum = pawn_correction() * by_placement(0)
            + piece_correction() * (by_placement(1) + by_placement(2))
            + wing_correction() * (by_placement(3) + by_placement(4))
            + reply_correction() * by_moves(0)
            + plan_correction() * by_moves(1);
        sum / 4096
    }

    /// Notes that a search found the position better than its corrected score by `error`.
    pub fn learn(&mut self, stack: &SearchStack, error: Score, depth: Depth) {
        let turn = stack.position().turn().index();
        let bonus = error * (correction_rate() + correction_rate_per_ply() * depth) / 16;
        for (table, slot) in self.0.placement.iter_mut().zip(placement_slots(stack.position())) {
            table[slot][turn].add(bonus);
        }
        for (table, pair) in self.0.moves.iter_mut().zip(move_pairs(stack)) {
            table[pair].add(bonus);
        }
    }
}

/// The network's score, faded as the fifty moves run out, and corrected.
#[inline]
pub fn corrected(position: &Position, raw_eval: Score, correction: Score) -> Score {
    if is_bare_king_hunt(position) {
        return raw_eval;
    }
    let plies_left = fade_plies() - Score::from(position.halfmove_clock().min(100));
    (raw_eval * plies_left / fade_plies() + correction).clamp(-MAX_EVAL, MAX_EVAL)
}

#[inline(always)]
fn move_pairs(stack: &SearchStack) -> [usize; 2] {
    let with_last = |plies| slot::<{ 2 * SLOTS }>(moves_hash(stack, [plies, 1]));
    [with_last(2), with_last(3)]
}

#[inline(always)]
fn placement_slots(position: &Position) -> [usize; 5] {
    let pieces = |color| slot::<SLOTS>(piece_hash(position, color));
    let wing = |squares| slot::<SLOTS>(wing_hash(position, squares));
    let pawns = slot::<SLOTS>(pawn_hash(position));
    [pawns, pieces(Color::White), pieces(Color::Black), wing(QUEENSIDE), wing(!QUEENSIDE)]
}
