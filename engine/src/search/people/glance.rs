//! What there is to see in each move at a glance. It uses none of the search's heuristics, so a change
//! to those leaves the model's inputs as they are.

use bytemuck::{Pod, Zeroable};

use crate::chess::{Move, MoveList, Position, Selection};
use crate::search::exchange::{immediate_gain, value, wins_at_least};
use crate::search::score::{DRAW, MAX_EVAL, Score};
use crate::search::{Path, Verdict};

/// How many captures are tried at each ply of an exchange.
const WIDTHS: [usize; 4] = [2, 2, 1, 1];

/// A move's static score and its short quiescence score, in centipawns for the mover.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Glance {
    /// As the pieces then stand, with no thought of a reply.
    pub hopeful: i16,
    /// Once the captures that win material are played out.
    pub settled: i16,
    reply: u16,
}

impl Glance {
    /// The score of a mate.
    pub const MATE: i32 = 10_000;

    /// The opponent's best capture or way out of check, if it gains by one.
    pub fn reply(self) -> Option<Move> {
        Move::from_bits(self.reply)
    }
}

/// One for each legal move at the end of the path, in their order.
pub fn glances(path: &mut Path) -> Vec<Glance> {
    path.position().legal_moves().into_iter().map(|mv| glance(path, mv)).collect()
}

fn glance(path: &mut Path, mv: Move) -> Glance {
    path.play(mv);
    let standing = standing(path);
    let (settled, reply) = exchange(path, standing, MAX_EVAL, &WIDTHS);
    let hopeful = if path.position().in_check() { settled } else { standing };
    path.take_back();
    let [hopeful, settled] = [hopeful, settled].map(|score| {
        Verdict::centipawns(-score, path.scale()).clamp(-Glance::MATE, Glance::MATE) as i16
    });
    Glance { hopeful, settled, reply: reply.map_or(0, Move::bits) }
}

/// Nobody has to capture, but a check must be answered.
fn standing(path: &mut Path) -> Score {
    let position = path.position();
    if position.in_check() {
        -MAX_EVAL
    } else if position.has_insufficient_material()
        || !position.mover_has_pieces() && position.count_moves() == 0
    {
        DRAW
    } else {
        path.evaluate()
    }
}

/// The highest score above `alpha` that the mover can force, and the move that has it.
fn exchange(
    path: &mut Path,
    mut alpha: Score,
    beta: Score,
    widths: &[usize],
) -> (Score, Option<Move>) {
    let mut best_move = None;
    let Some((&width, widths)) = widths.split_first().filter(|_| alpha < beta) else {
        return (alpha, None);
    };
    for &mv in &forcing_moves(path.position(), width) {
        path.play(mv);
        let standing = if widths.is_empty() { path.evaluate() } else { standing(path) };
        let score = -exchange(path, standing.max(-beta), -alpha, widths).0;
        path.take_back();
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
