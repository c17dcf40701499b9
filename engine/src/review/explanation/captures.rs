//! Causes that concern a capture, where nothing is surely won by force.

use super::branch::{Branch, moves_of};
use super::cause::Cause;
use super::material::{balance, best_capture, debt, is_gambit, piece_lead};
use super::spoils::{how, reach_of};
use super::{A_PIECE, Kind, Point, Wording, relevance, threats};
use crate::chess::Square;
use crate::review::motifs::{Step, Theme, is_trapped, reach};

/// A piece that falls explains an error only if the score drops by this many centipawns.
const LEAST_DROP: f64 = 130.0;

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
    // The line may give a pawn back at once, for something better.
    let kept = haul(branch.line, 0) + i32::from(key.gain() == 1 && haul(branch.line, 0) == 0);
    let taken = best_capture(&key.before, Some(key.to())).min(kept);
    // A capture elsewhere is no recapture, even if it only evens the count.
    let evens =
        taken == debt(branch) && branch.kind == Kind::Allowed && key.to() != branch.played().to();
    let won = if evens { taken.min(1) } else { taken - debt(branch) };
    let is_point = won >= A_PIECE || branch.kind == Kind::Allowed || !is_gambit(branch, 1);
    if key.victim().is_none() || won <= 0 || !is_point || is_taken_anyway(branch, key) {
        return None;
    }
    Some(taking(branch, 0)?.up_to(reach_of(won)))
}

/// The key move takes something that is not taken back. That is worth saying even where the loss
/// is greater.
pub fn any_capture(branch: Branch) -> Option<Cause> {
    let is_won = branch.key().victim().is_some() && haul(branch.line, 0) > debt(branch);
    taking(branch, 0).filter(|_| is_won && !is_taken_anyway(branch, branch.key()))
}

/// Names the capture at this ply, with the moves that lead to it. It must be more than a trade, and its
/// victim must not have stepped there on the way.
fn taking(branch: Branch, ply: usize) -> Option<Cause> {
    let (capture, played) = (&branch.line[ply], branch.played());
    let is_trade = branch.kind == Kind::Allowed
        && capture.to() == played.to()
        && capture.gain() <= played.gain();
    let is_guarded = ply == 0
        && capture.gain() > 1
        && capture.mv.promotion().is_none()
        && best_capture(&capture.before, Some(capture.to())) == 0;
    if is_trade || is_guarded || ply > 0 && branch.line[ply - 1].to() == capture.to() {
        return None;
    }
    let wording = if branch.kind == Kind::Allowed { Wording::LetsTake } else { Wording::PassesUp };
    let cause = branch.cause(wording).about(&capture.before, capture.mv.victim_square());
    Some(cause.with("line", &branch.line[..=ply]).showing(ply + 1))
}

/// Names the piece that the key move aims at, and the capture at this ply by which it falls.
fn aiming(branch: Branch, ply: usize) -> Cause {
    let (position, capture) = (&branch.key().after, &branch.line[ply]);
    let cause = match is_pinned(branch, capture.to()) {
        true => branch.cause(Wording::Threatens).with("tactic", "pin"),
        false => branch.cause(Wording::GoesAfter),
    };
    cause.about(position, capture.to()).with("next", capture).showing(ply + 1)
}

/// Whether the piece on a square is pinned after the key move.
fn is_pinned(branch: Branch, square: Square) -> bool {
    let position = &branch.key().after;
    let pins = |slider| threats::pin(position, slider).is_some_and(|(pinned, _)| pinned == square);
    position.side(branch.winner).into_iter().any(pins)
}

/// Whether the key move newly attacks what is taken at this ply.
fn is_aimed_at(branch: Branch, ply: usize) -> bool {
    let (key, capture) = (branch.key(), &branch.line[ply]);
    let aims = reach(&key.after, key.to()) & !reach(&key.before, key.from());
    let has_stood = key.after.piece_on(capture.to()) == capture.before.piece_on(capture.to());
    aims.contains(capture.to()) && has_stood && capture.victim().is_some()
}

/// A piece falls early in this line, and none in the other. Some defence may limit the damage, so
/// the sentence tells how it falls, and claims no gain.
pub fn fallen_piece(branch: Branch) -> Option<Cause> {
    let (before, after) = branch.error.leads();
    let (here, there) = branch.outlooks();
    let pieces = |position| piece_lead(position, branch.winner);
    let played = branch.played();
    // A piece that the best move takes too is as good as gone.
    let gone = if branch.kind == Kind::Allowed { played.gain() - debt(branch) } else { 0 };
    let least = pieces(there).max(pieces(branch.start()) - gone);
    let is_prize = |&ply: &usize| {
        let takes = branch.line[ply..].iter().take_while(|step| step.gain() > 0);
        let is_ahead = takes.last().is_some_and(|last| pieces(&last.after) >= least + 2);
        let is_offered = ply > 2 && branch.line[ply - 1].to() == branch.line[ply].to();
        branch.line[ply].gain() >= A_PIECE && haul(branch.line, ply) >= 2 && is_ahead && !is_offered
    };
    let ply = (0..branch.line.len().min(5)).step_by(2).find(is_prize)?;
    if before.0 - after.0 < LEAST_DROP || pieces(here) <= least {
        return None;
    }
    let line = &branch.line[..=ply];
    let mut motifs = relevance::motifs(branch, ply + 1, Point::Material(A_PIECE));
    motifs.retain(|motif| motif.ply == 0 || motif.theme != Theme::TrappedPiece);
    let tactic = how(line, &motifs).filter(|_| ply > 0 && !motifs.is_empty());
    match tactic {
        Some((plies, tactic)) => {
            let cause = branch.cause(Wording::Threatens).with_all(tactic);
            let next = line[plies..].last();
            Some(cause.with("line", &line[..plies]).with_some("next", next).showing(ply + 1))
        }
        None if ply > 0 && is_aimed_at(branch, ply) => Some(aiming(branch, ply)),
        None if branch.kind == Kind::Missed && line[ply].to() == played.to() => None,
        None if ply <= 2 => taking(branch, ply),
        None => None,
    }
}

/// A pawn falls after an exchange or a check.
pub fn later_pawn(branch: Branch) -> Option<Cause> {
    let [key, _, capture, ..] = branch.line else { return None };
    let is_won = capture.gain() == 1
        && haul(branch.line, 2) > 0
        && balance(&branch.line[..3]) > debt(branch);
    let is_forcing = key.gain() > 0 || key.gives_check();
    if !is_won || !is_forcing || is_taken_anyway(branch, capture) {
        return None;
    }
    Some(taking(branch, 2)?.up_to(reach_of(1)))
}

/// The key move aims at something, which then falls.
pub fn target(branch: Branch) -> Option<Cause> {
    let ply = (2..branch.line.len().min(5)).step_by(2).find(|&ply| {
        let is_won = || haul(branch.line, ply) > 0 && !is_taken_anyway(branch, &branch.line[ply]);
        is_aimed_at(branch, ply) && is_won()
    })?;
    // A piece that could step away is left to be taken only for some deeper reason.
    let (position, prey) = (&branch.key().after, branch.line[ply].to());
    let is_caught =
        branch.line[ply].gain() == 1 || is_trapped(position, prey) || is_pinned(branch, prey);
    (branch.key().gain() == 0 && is_caught)
        .then(|| aiming(branch, ply).up_to(reach_of(haul(branch.line, ply))))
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
