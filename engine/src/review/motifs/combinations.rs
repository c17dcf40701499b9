//! The motifs that take three plies: a move that sets them up, the reply, and the blow.

use super::Step;
use super::safety::{is_defended, is_en_prise, reach, worth, worth_on};
use crate::chess::{MoveKind, Position, Role, Square, attacks};

/// A piece steps out of the line of attack, and a lesser one behind it falls: the attacker, the piece
/// in front, the one behind.
pub fn skewer(line: &[Step]) -> Option<Vec<Square>> {
    let [_, reply, blow, ..] = line else { return None };
    let is_skewer = worth(reply.role()) > worth(blow.victim()?)
        && attacks::between(blow.from(), blow.to()).contains(reply.from())
        && reply.to() != blow.to()
        && is_en_prise(&blow.before, blow.to())
        && !blow.after.is_checkmate();
    is_skewer.then(|| vec![blow.from(), reply.from(), blow.to()])
}

/// A move uncovers a check, or an attack that then captures: the uncovered piece, the square that
/// was left, the target. A double check is a motif of its own.
pub fn discovered_attack(line: &[Step]) -> Option<Vec<Square>> {
    let setup = line.first().filter(|setup| setup.mv.kind() != MoveKind::Castle)?;
    let checkers = setup.after.checkers();
    if let Some(checker) = checkers.first().filter(|_| !checkers.contains(setup.to())) {
        return Some(vec![checker, setup.from(), setup.after.king(setup.after.turn())]);
    }
    let [_, reply, blow, ..] = line else { return None };
    let is_uncovered = blow.victim().is_some()
        && attacks::between(blow.from(), blow.to()).contains(setup.from())
        && blow.from() != setup.to()
        && blow.to() != reply.to();
    is_uncovered.then(|| vec![blow.from(), setup.from(), blow.to()])
}

/// A piece under attack has nowhere safe to go, and is taken: the piece.
pub fn trapped_piece(line: &[Step]) -> Option<Vec<Square>> {
    let [_, reply, blow, ..] = line else { return None };
    blow.victim().filter(|&role| role != Role::Pawn)?;
    let square = if reply.to() == blow.to() { reply.from() } else { blow.to() };
    is_trapped(&reply.before, square).then(|| vec![square])
}

fn is_trapped(position: &Position, square: Square) -> bool {
    // A check or a pin would be the reason, and not the lack of squares.
    if position.in_check() || position.pinned().contains(square) {
        return false;
    }
    let value = worth_on(position, square);
    let escapes = position.legal_moves().into_iter().filter(|mv| mv.from() == square);
    let mut escapes = escapes.map(|mv| Step::new(position.clone(), mv));
    is_en_prise(position, square)
        && escapes.all(|step| step.gain() < value && is_en_prise(&step.after, step.to()))
}

/// A defender is taken, and then what it guarded: the defender, and that square.
pub fn capturing_defender(line: &[Step]) -> Option<Vec<Square>> {
    let [setup, reply, blow, ..] = line else { return None };
    let takes_what_is_left = blow.role() != Role::King
        && blow.victim().is_some_and(|victim| worth(victim) <= worth(blow.role()))
        && blow.to() != reply.to()
        && !is_defended(&blow.before, blow.to());
    let is_removal = setup.victim().is_some()
        && reach(&setup.before, setup.to()).contains(blow.to())
        && blow.from() != setup.to()
        && !setup.before.in_check()
        && !setup.after.in_check()
        && (takes_what_is_left || blow.after.is_checkmate());
    is_removal.then(|| vec![setup.to(), blow.to()])
}

/// A check or a bait draws a defender away: the defender, and the square that it guarded.
pub fn deflection(line: &[Step]) -> Option<Vec<Square>> {
    let [setup, reply, blow, ..] = line else { return None };
    let (guarded, target) = (reach(&reply.before, reply.from()), blow.to());
    let promotes = blow.mv.promotion().is_some();
    // A rook that stands behind a passed pawn guards its promotion through it.
    let was_guarded = guarded.contains(target)
        || promotes && guarded.contains(blow.from()) && reply.from().file() == target.file();
    let needed_no_guard = blow.victim().map_or(0, worth) > worth(blow.role());
    let is_trade = setup.victim().map_or(0, worth) >= worth(setup.role());
    let is_deflection = blow.gain() > 0
        && (reply.to() == setup.to() || setup.after.in_check())
        && was_guarded
        && !reach(&reply.after, reply.to()).contains(target)
        && ![setup.to(), reply.to()].contains(&target)
        && !needed_no_guard
        && !is_trade;
    is_deflection.then(|| vec![reply.from(), target])
}
