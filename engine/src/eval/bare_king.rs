//! Mop-up evaluation, to mate a bare king. The network sees all such wins as equal, and would shuffle.

use crate::chess::{Bitboard, Color, Control, Position, Role, Square, attacks};

/// With this, a win stands above the network's score for the positions that lead to it.
const WON: i32 = 500;
/// Two minor pieces alone mate so slowly that other wins are to be preferred.
const SLOW_MATE_DISCOUNT: i32 = 550;
const PIECE_VALUES: [i32; 6] = [300, 300, 300, 500, 900, 0];
const KING_APPROACH_STEP: i32 = 10;
const EDGE_STEP: i32 = 15;
const CAGE_STEP: i32 = 3;

// The weights for bishop and knight follow a fit to the distance to mate.
const CORNER_STEP: i32 = 40;
const ANY_CORNER_STEP: i32 = 10;
const FLIGHT_SQUARE: i32 = 12;
const KING_CENTRE_STEP: i32 = 9;
const KNIGHT_CENTRE_STEP: i32 = 5;
const KNIGHT_APPROACH_STEP: i32 = 4;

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
        Goal::Edge => {
            EDGE_STEP * steps_from_centre(king) - CAGE_STEP * cage(position, loser).count() as i32
        }
        Goal::Corner => corner_progress(position, loser),
    };
    let worth = |role: Role| PIECE_VALUES[role.index()] * position.role(role).count() as i32;
    let is_slow = position.straight_sliders().is_empty() && position.occupied().count() == 4;
    let apart = KING_APPROACH_STEP * straight_steps(king, position.king(!loser));
    let score = WON + Role::ALL.map(worth).iter().sum::<i32>() + cornered
        - apart
        - SLOW_MATE_DISCOUNT * i32::from(is_slow);
    Some(if loser == position.turn() { -score } else { score })
}

/// How near bishop and knight are to mate. The cage must open for some moves on the way, so only
/// the king's next steps count.
#[cold]
fn corner_progress(position: &Position, loser: Color) -> i32 {
    let king = position.king(loser);
    let is_dark = (position.role(Role::Bishop) & Bitboard::DARK_SQUARES).any();
    let on_dark = if is_dark { king } else { king.flip_file() };
    let flights = attacks::king(king) & !Control::of(position, !loser).all;
    let knight_cost = |knight| {
        KNIGHT_CENTRE_STEP * steps_from_centre(knight)
            + KNIGHT_APPROACH_STEP * straight_steps(knight, king)
    };
    CORNER_STEP * i32::from((on_dark.file() + on_dark.rank()).abs_diff(7))
        + ANY_CORNER_STEP * steps_from_centre(king)
        - FLIGHT_SQUARE * flights.count() as i32
        - KING_CENTRE_STEP * steps_from_centre(position.king(!loser))
        - position.role(Role::Knight).into_iter().map(knight_cost).sum::<i32>()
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
