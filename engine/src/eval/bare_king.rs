//! Mating a bare king. The network sees all such positions as equally won, and would shuffle.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// Above the network's score for the same pieces, so that the last defender is taken gladly.
const WON: i32 = 3000;
const PIECE_VALUES: [i32; 6] = [200, 600, 600, 1000, 1800, 0];
const EDGE_STEP: i32 = 30;
const CORNER_STEP: i32 = 120;
const KING_APPROACH_STEP: i32 = 20;
const CAGE_STEP: i32 = 6;

/// The mover's score, if one side has a bare king and the other can force mate with its pieces.
#[inline]
pub fn score(position: &Position) -> Option<i32> {
    let us = position.turn();
    let loser = [us, !us].into_iter().find(|&color| !position.side(color).has_several())?;
    let (king, bishops) = (position.king(loser), position.role(Role::Bishop));
    let dark_bishops = bishops & Bitboard::DARK_SQUARES;
    let has_bishop_pair = dark_bishops.any() && dark_bishops != bishops;
    let cornered = if position.straight_sliders().any() || has_bishop_pair {
        EDGE_STEP * steps_from_centre(king) - CAGE_STEP * cage(position, loser).count() as i32
    } else if bishops.any() && position.role(Role::Knight).any() {
        // Bishop and knight mate only in a corner of the bishop's colour. On the way there the cage
        // must open for some moves, so its size does not count.
        let king = if dark_bishops.any() { king } else { king.flip_file() };
        CORNER_STEP * i32::from((king.file() + king.rank()).abs_diff(7))
    } else {
        return None;
    };
    let worth = |role: Role| PIECE_VALUES[role.index()] * position.role(role).count() as i32;
    let apart = KING_APPROACH_STEP * straight_steps(king, position.king(!loser));
    let score = WON + Role::ALL.map(worth).iter().sum::<i32>() + cornered - apart;
    Some(if loser == us { -score } else { score })
}

/// Whether a score is one of these, whose small steps nothing should blur.
#[inline]
pub fn is_bare_king_score(position: &Position, score: i32) -> bool {
    score.abs() >= WON && Color::ALL.iter().any(|&color| !position.side(color).has_several())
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
