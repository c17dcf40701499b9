//! The motifs that take three plies: a move that sets them up, the reply, and the follow-up.

use super::Step;
use super::safety::{is_defended, is_en_prise, piece_value, reach, value_on};
use crate::chess::{MoveKind, Position, Role, Square, attacks};

/// A piece steps out of the line of attack, and a lesser one behind it is taken. The squares are
/// those of the attacker, the piece in front and the one behind.
pub fn skewer(line: &[Step]) -> Option<Vec<Square>> {
    let [_, reply, follow_up, ..] = line else { return None };
    let is_skewer = piece_value(reply.role()) > piece_value(follow_up.victim()?)
        && attacks::between(follow_up.from(), follow_up.to()).contains(reply.from())
        && reply.to() != follow_up.to()
        && is_en_prise(&follow_up.before, follow_up.to())
        && !follow_up.after.is_checkmate();
    is_skewer.then(|| vec![follow_up.from(), reply.from(), follow_up.to()])
}

/// A move uncovers a check, or an attack that then captures. The squares are those of the uncovered
/// piece, the piece that moved away and the target. A double check is a motif of its own.
pub fn discovered_attack(line: &[Step]) -> Option<Vec<Square>> {
    let setup = line.first().filter(|setup| setup.mv.kind() != MoveKind::Castle)?;
    let checkers = setup.after.checkers();
    if let Some(checker) = checkers.first().filter(|_| !checkers.contains(setup.to())) {
        let king = setup.after.king(setup.after.turn());
        // A capture en passant may open the line by the pawn that it takes.
        let is_by_mover = attacks::between(checker, king).contains(setup.from());
        let opened = if is_by_mover { setup.from() } else { setup.mv.victim_square() };
        return Some(vec![checker, opened, king]);
    }
    let [_, reply, follow_up, ..] = line else { return None };
    let is_uncovered = follow_up.victim().is_some()
        && attacks::between(follow_up.from(), follow_up.to()).contains(setup.from())
        && follow_up.from() != setup.to()
        && follow_up.to() != reply.to();
    is_uncovered.then(|| vec![follow_up.from(), setup.from(), follow_up.to()])
}

/// A piece under attack has nowhere safe to go, and is taken. The square is that piece's.
pub fn trapped_piece(line: &[Step]) -> Option<Vec<Square>> {
    let [_, reply, follow_up, ..] = line else { return None };
    follow_up.victim().filter(|&role| role != Role::Pawn)?;
    let square = if reply.to() == follow_up.to() { reply.from() } else { follow_up.to() };
    is_trapped(&reply.before, square).then(|| vec![square])
}

pub fn is_trapped(position: &Position, square: Square) -> bool {
    // In check or pinned, the piece is lost for that reason, and not for a lack of squares.
    if position.in_check() || position.pinned().contains(square) {
        return false;
    }
    let value = value_on(position, square);
    let escapes = position.legal_moves().into_iter().filter(|mv| mv.from() == square);
    let mut escapes = escapes.map(|mv| Step::new(position.clone(), mv));
    is_en_prise(position, square)
        && escapes.all(|step| step.gain() < value && is_en_prise(&step.after, step.to()))
}

/// A defender is taken, and then what it guarded. The squares are the defender's and the guarded
/// one.
pub fn capturing_defender(line: &[Step]) -> Option<Vec<Square>> {
    let [setup, reply, follow_up, ..] = line else { return None };
    let takes_what_is_left = follow_up.role() != Role::King
        && follow_up
            .victim()
            .is_some_and(|victim| piece_value(victim) <= piece_value(follow_up.role()))
        && follow_up.to() != reply.to()
        && !is_defended(&follow_up.before, follow_up.to());
    let is_removal = setup.victim().is_some()
        && reach(&setup.before, setup.to()).contains(follow_up.to())
        && follow_up.from() != setup.to()
        && !setup.before.in_check()
        && !setup.after.in_check()
        && (takes_what_is_left || follow_up.after.is_checkmate());
    is_removal.then(|| vec![setup.to(), follow_up.to()])
}

/// A check or a sacrifice draws a defender away. The squares are the defender's and the guarded
/// one.
pub fn deflection(line: &[Step]) -> Option<Vec<Square>> {
    let [setup, reply, follow_up, ..] = line else { return None };
    let (guarded, target) = (reach(&reply.before, reply.from()), follow_up.to());
    let promotes = follow_up.mv.promotion().is_some();
    // A rook that stands behind a passed pawn guards its promotion through it.
    let was_guarded = guarded.contains(target)
        || promotes && guarded.contains(follow_up.from()) && reply.from().file() == target.file();
    let needed_no_guard = follow_up.victim().map_or(0, piece_value) > piece_value(follow_up.role());
    let is_trade = setup.victim().map_or(0, piece_value) >= piece_value(setup.role());
    let is_deflection = follow_up.gain() > 0
        && (reply.to() == setup.to() || setup.after.in_check())
        && was_guarded
        && !reach(&reply.after, reply.to()).contains(target)
        && ![setup.to(), reply.to()].contains(&target)
        && !needed_no_guard
        && !is_trade;
    is_deflection.then(|| vec![reply.from(), target])
}
