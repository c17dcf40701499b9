//! The motifs that show in one move.

use super::Step;
use super::safety::{is_defended, is_en_prise, piece_value, reach, threats, value_on};
use crate::chess::{Bitboard, Position, Role, Square, attacks};

/// The line begins by taking an undefended piece, and keeps it. The squares are the capturer's and
/// that piece's.
pub fn hanging_piece(lead_in: Option<&Step>, line: &[Step]) -> Option<Vec<Square>> {
    let (capture, rest) = line.split_first()?;
    let victim = capture.victim().filter(|&role| role != Role::Pawn)?;
    let is_trade = lead_in.is_some_and(|last| {
        last.to() == capture.to() && last.victim().map_or(0, piece_value) >= piece_value(victim)
    });
    let is_given_back = matches!(rest, [reply, next, ..] if reply.gain() > next.gain());
    let is_free = !is_defended(&capture.before, capture.to()) && !is_trade && !is_given_back;
    is_free.then(|| vec![capture.from(), capture.to()])
}

/// A piece attacks two or more that it could win. The squares are its own, and then theirs.
pub fn fork(line: &[Step]) -> Option<Vec<Square>> {
    let step = line.first()?;
    let (position, forker) = (&step.after, step.to());
    if step.role() == Role::King || is_en_prise(position, forker) || position.is_checkmate() {
        return None;
    }
    let pieces = position.side(position.turn()) & !position.role(Role::Pawn);
    let is_in_danger = |&target: &Square| {
        value_on(position, target) > piece_value(step.role())
            || !is_defended(position, target) && !reach(position, target).contains(forker)
    };
    let mut squares = vec![forker];
    squares.extend((reach(position, forker) & pieces).into_iter().filter(is_in_danger));
    (squares.len() > 2).then_some(squares)
}

/// A piece that shields its king cannot flee, or cannot capture. The squares are those of the
/// pinning piece, the pinned one and the king.
pub fn pin(line: &[Step]) -> Option<Vec<Square>> {
    let position = &line.first()?.after;
    let king = position.king(position.turn());
    position.pinned().into_iter().find_map(|pinned| {
        let axis = attacks::line(king, pinned);
        let behind = |&enemy: &Square| attacks::between(king, enemy).contains(pinned);
        let sliders = position.diagonal_sliders() | position.straight_sliders();
        let slider = (threats(position, pinned) & sliders).into_iter().find(behind)?;
        let matters =
            would_capture(position, pinned, axis) || would_flee(position, pinned, slider, axis);
        matters.then(|| vec![slider, pinned, king])
    })
}

fn would_capture(position: &Position, pinned: Square, axis: Bitboard) -> bool {
    let prey = reach(position, pinned) & position.side(!position.turn()) & !axis;
    prey.into_iter().any(|enemy| {
        value_on(position, enemy) > value_on(position, pinned) || !is_defended(position, enemy)
    })
}

fn would_flee(position: &Position, pinned: Square, slider: Square, axis: Bitboard) -> bool {
    let reach = reach(position, pinned);
    let has_way_out = (reach & !position.side(position.turn()) & !axis).any();
    value_on(position, pinned) > value_on(position, slider)
        || !is_defended(position, pinned) && !reach.contains(slider) && has_way_out
}

/// The squares are those of the two checking pieces, and the king's.
pub fn double_check(line: &[Step]) -> Option<Vec<Square>> {
    let position = &line.first()?.after;
    let checkers = Some(position.checkers()).filter(|checkers| checkers.has_several())?;
    Some(vec![checkers.first()?, checkers.last()?, position.king(position.turn())])
}

/// The squares are where the pawn stood, and where it promotes.
pub fn promotion(line: &[Step]) -> Option<Vec<Square>> {
    let step = line.first()?;
    step.mv.promotion().map(|_| vec![step.from(), step.to()])
}
