//! Causes that concern a capture, where nothing is surely won by force.

use super::branch::{Branch, moves_of};
use super::cause::Cause;
use super::material::{balance, best_capture, debt, is_gambit};
use super::spoils::reach_of;
use super::{A_PIECE, Kind, Wording};
use crate::review::motifs::{Step, reach};

/// What a line's move wins in the exchange that it begins or carries on, as the line plays it.
fn haul(line: &[Step], ply: usize) -> i32 {
    let square = line[ply].to();
    let first = ply - line[..ply].iter().rev().take_while(|step| step.to() == square).count();
    let exchange = line[first..].iter().take_while(|step| step.to() == square).count();
    let won = balance(&line[first..first + exchange]);
    if (ply - first).is_multiple_of(2) { won } else { -won }
}

/// Whether the winner takes the same piece in the other line too.
fn is_taken_anyway(branch: Branch, capture: &Step) -> bool {
    moves_of(branch.winner, branch.other)
        .take(3)
        .any(|step| step.to() == capture.to() && step.victim() == capture.victim())
}

/// The key move takes something that was not guarded enough.
pub fn loose_piece(branch: Branch) -> Option<Cause> {
    let key = branch.key();
    let taken = haul(branch.line, 0).min(best_capture(&key.before, Some(key.to())));
    // A capture elsewhere is no recapture, even if it only evens the count.
    let evens =
        taken == debt(branch) && branch.kind == Kind::Allowed && key.to() != branch.played().to();
    let won = if evens { taken.min(1) } else { taken - debt(branch) };
    let is_point = won >= A_PIECE || branch.kind == Kind::Allowed || !is_gambit(branch, 1);
    if key.victim().is_none() || won <= 0 || !is_point || is_taken_anyway(branch, key) {
        return None;
    }
    let wording = if branch.kind == Kind::Allowed { Wording::LetsTake } else { Wording::PassesUp };
    Some(branch.cause(wording).about(&key.before, key.mv.victim_square()).up_to(reach_of(won)))
}

/// The key move aims at something, which then falls.
pub fn target(branch: Branch) -> Option<Cause> {
    let key = branch.key();
    let aims = reach(&key.after, key.to()) & !reach(&key.before, key.from());
    let ply = (2..branch.line.len().min(5)).step_by(2).find(|&ply| {
        let step = &branch.line[ply];
        let has_stood = key.after.piece_on(step.to()) == step.before.piece_on(step.to());
        let is_aimed_at = aims.contains(step.to()) && has_stood && step.victim().is_some();
        is_aimed_at && haul(branch.line, ply) > 0 && !is_taken_anyway(branch, step)
    })?;
    let cause = branch.cause(Wording::GoesAfter).about(&key.after, branch.line[ply].to());
    (key.gain() == 0).then(|| cause.up_to(reach_of(haul(branch.line, ply))))
}

/// A check or a capture comes before a move that was expected at once: the error itself, or the
/// recapture.
pub fn in_between(branch: Branch) -> Option<Cause> {
    let ([key, _, then, ..], played) = (branch.line, branch.played()) else { return None };
    if !key.gives_check() && key.gain() == 0 || key.to() == played.to() || played.gain() == 0 {
        return None;
    }
    let cause = match branch.kind {
        Kind::Missed if then.mv == played.mv => branch.cause(Wording::TooSoon),
        Kind::Allowed if then.to() == played.to() => branch.cause(Wording::InBetween),
        _ => return None,
    };
    Some(cause.with("square", played.to()).showing(3))
}
