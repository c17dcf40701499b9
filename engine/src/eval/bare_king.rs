//! Mop-up evaluation, to mate a bare king. The network sees all such wins as equal, and would shuffle.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// With this, a win stands above the network's score for the positions that lead to it.
const WON: i32 = 500;
/// Two minor pieces alone mate so slowly that other wins are to be preferred.
const SLOW_MATE_DISCOUNT: i32 = 550;
const PIECE_VALUES: [i32; 6] = [300, 300, 300, 500, 900, 0];
const EDGE_STEP: i32 = 15;
const CORNER_STEP: i32 = 40;
const KNIGHT_CENTRE_STEP: i32 = 5;
const KNIGHT_APPROACH_STEP: i32 = 4;
const KING_APPROACH_STEP: i32 = 10;
const CAGE_STEP: i32 = 3;

/// Where a bare king is driven.
#[derive(Clone, Copy)]
enum Goal {
    Edge,
    /// Bishop and knight mate only in a corner of the bishop's colour.
    Corner,
}

/// The side with a bare king, if the other can force mate with its pieces.
#[inline]
fn hunt(position: &Position) -> Option<(Color, Goal)> {
    let loser = Color::ALL.into_iter().find(|&color| !position.side(color).has_several())?;
    let bishops = position.role(Role::Bishop);
    let dark_bishops = bishops & Bitboard::DARK_SQUARES;
    if position.straight_sliders().any() || dark_bishops.any() && dark_bishops != bishops {
        Some((loser, Goal::Edge))
    } else {
        (bishops.any() && position.role(Role::Knight).any()).then_some((loser, Goal::Corner))
    }
}

/// Whether the position gets a mop-up score, whose steps are too small to be adjusted.
#[inline]
pub fn is_bare_king_hunt(position: &Position) -> bool {
    hunt(position).is_some()
}

/// The mover's score, where a bare king is hunted.
#[inline]
pub fn score(position: &Position) -> Option<i32> {
    let (loser, goal) = hunt(position)?;
    let king = position.king(loser);
    let cornered = match goal {
        Goal::Edge => -CAGE_STEP * cage(position, loser).count() as i32,
        // On the way there the cage must open for some moves, so its size does not count.
        Goal::Corner => {
            let is_dark = (position.role(Role::Bishop) & Bitboard::DARK_SQUARES).any();
            let knight_cost = |knight| {
                KNIGHT_CENTRE_STEP * steps_from_centre(knight)
                    + KNIGHT_APPROACH_STEP * straight_steps(knight, king)
            };
            let king = if is_dark { king } else { king.flip_file() };
            let astray: i32 = position.role(Role::Knight).into_iter().map(knight_cost).sum();
            CORNER_STEP * i32::from((king.file() + king.rank()).abs_diff(7)) - astray
        }
    };
    let worth = |role: Role| PIECE_VALUES[role.index()] * position.role(role).count() as i32;
    let is_slow = position.straight_sliders().is_empty() && position.occupied().count() == 4;
    let apart = KING_APPROACH_STEP * straight_steps(king, position.king(!loser));
    let progress = EDGE_STEP * steps_from_centre(king) + cornered - apart;
    let score = WON + Role::ALL.map(worth).iter().sum::<i32>() + progress
        - SLOW_MATE_DISCOUNT * i32::from(is_slow);
    Some(if loser == position.turn() { -score } else { score })
}

/// The squares that the bare king could walk to, if nothing else moved.
#[cold]
fn cage(position: &Position, loser: Color) -> Bitboard {
    let hunters = position.side(!loser);
    let reach = |from| Some(attacks::of(position.piece_on(from)?, from, hunters));
    let walls = hunters.into_iter().filter_map(reach).fold(hunters, |all, one| all | one);
    let (mut cage, mut edge) = (Bitboard::EMPTY, position.side(loser));
    while edge.any() {
        cage |= edge;
        let steps = edge.into_iter().map(attacks::king).fold(cage, |all, one| all | one);
        edge = steps & !cage & !walls;
    }
    cage
}

fn straight_steps(from: Square, to: Square) -> i32 {
    i32::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}

fn steps_from_centre(square: Square) -> i32 {
    [square.file(), square.rank()].map(|line| i32::from(line.max(7 - line) - 4)).iter().sum()
}
