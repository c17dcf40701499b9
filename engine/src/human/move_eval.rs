//! A quick score for each move. It uses none of the search's heuristics, so a change to those
//! leaves the policy's inputs as they are.

use bytemuck::{Pod, Zeroable};

use crate::chess::{Move, MoveList, Position, Selection};
use crate::search::exchange::{immediate_gain, value, wins_at_least};
use crate::search::score::{DRAW, MAX_EVAL, Score};
use crate::search::{SearchStack, UciScore};

/// How many captures are tried at each ply of an exchange.
const WIDTHS: [usize; 4] = [2, 2, 1, 1];

/// A move's static score and its short quiescence score, in centipawns for the mover.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct MoveEval {
    /// The score right after the move, ignoring any reply.
    pub static_eval: i16,
    /// The score once the captures that win material are played out.
    pub qsearch: i16,
    reply: u16,
}

impl MoveEval {
    /// The score of a mate.
    pub const MATE: i32 = 10_000;

    /// The opponent's best capture or way out of check, if it gains by one.
    pub fn reply(self) -> Option<Move> {
        Move::from_bits(self.reply)
    }
}

/// Scores each legal move of the stack's current position, in the order of `legal_moves`.
pub fn move_evals(stack: &mut SearchStack) -> Vec<MoveEval> {
    stack.position().legal_moves().into_iter().map(|mv| move_eval(stack, mv)).collect()
}

fn move_eval(stack: &mut SearchStack, mv: Move) -> MoveEval {
    stack.play(mv);
    let stand_pat = stand_pat(stack);
    let (qsearch, reply) = quiesce(stack, stand_pat, MAX_EVAL, &WIDTHS);
    let static_eval = if stack.position().in_check() { qsearch } else { stand_pat };
    stack.take_back();
    let [static_eval, qsearch] = [static_eval, qsearch].map(|score| {
        UciScore::centipawns(-score, stack.scale()).clamp(-MoveEval::MATE, MoveEval::MATE) as i16
    });
    MoveEval { static_eval, qsearch, reply: reply.map_or(0, Move::bits) }
}

/// The score if the mover makes no capture. In check it is the lowest, since a check must be
/// answered.
fn stand_pat(stack: &mut SearchStack) -> Score {
    let position = stack.position();
    if position.in_check() {
        -MAX_EVAL
    } else if position.has_insufficient_material()
        || !position.mover_has_pieces() && position.count_moves() == 0
    {
        DRAW
    } else {
        stack.evaluate()
    }
}

/// The highest score above `alpha` that the mover can force, and the move that has it.
fn quiesce(
    stack: &mut SearchStack,
    mut alpha: Score,
    beta: Score,
    widths: &[usize],
) -> (Score, Option<Move>) {
    let mut best_move = None;
    let Some((&width, widths)) = widths.split_first().filter(|_| alpha < beta) else {
        return (alpha, None);
    };
    for &mv in &forcing_moves(stack.position(), width) {
        stack.play(mv);
        let stand_pat = if widths.is_empty() { stack.evaluate() } else { stand_pat(stack) };
        let score = -quiesce(stack, stand_pat.max(-beta), -alpha, widths).0;
        stack.take_back();
        if score > alpha {
            (alpha, best_move) = (score, Some(mv));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best_move)
}

/// The captures that win most; or in check, twice as many of the ways out that lose least.
fn forcing_moves(position: &Position, width: usize) -> MoveList {
    let (mut moves, in_check) = (MoveList::new(), position.in_check());
    position.for_each_move(if in_check { Selection::All } else { Selection::Noisy }, |mv| {
        if in_check || wins_at_least(position, mv, 1) {
            moves.push(mv);
        }
    });
    moves.sort_by_key(|&mv| {
        let is_unsound = in_check && !wins_at_least(position, mv, 0);
        (is_unsound, -immediate_gain(position, mv), value(position.mover(mv).role()))
    });
    moves.truncate(if in_check { 2 * width } else { width });
    moves
}
