//! Errors that make a draw, allow one or miss one.

use super::branch::Branch;
use super::cause::Cause;
use super::{Kind, ReviewedError, Wording, tactics};
use crate::chess::Outcome;
use crate::review::accuracy::Lead;
use crate::review::motifs::Step;

/// A line is drawn if its score is within this many centipawns of zero.
const DRAWN: f64 = 8.0;
/// A level game often ends in a repetition in the search's line. Only an early one is its point.
const REPETITION_PLIES: usize = 5;
/// This many checks running, in a line that is drawn, are a perpetual check.
const PERPETUAL_CHECKS: usize = 3;

/// The error ends the game in a draw, or plays on where a draw could be claimed.
pub fn at_once(error: &ReviewedError) -> Option<Cause<'_>> {
    let missed = error.branch(Kind::Missed);
    if missed.line.is_empty() {
        return Some(missed.cause(Wording::Unclaimed));
    }
    let wording = match error.branch(Kind::Allowed).game().outcome()? {
        Outcome::Stalemate => Wording::Stalemates,
        Outcome::Repetition => Wording::Repeats,
        Outcome::FiftyMoves => Wording::FiftiethMove,
        Outcome::InsufficientMaterial => Wording::LeavesTooLittle,
        Outcome::Checkmate { .. } => return None,
    };
    Some(Cause { wording, ..tactics::mate(missed).unwrap_or_else(|| missed.cause(wording)) })
}

/// The side that would otherwise stand worse can force a draw.
pub fn forced(error: &ReviewedError) -> Option<Cause<'_>> {
    let mut drawn = error.branches().filter(|branch| Lead::from(branch.score).0.abs() <= DRAWN);
    drawn.find_map(|branch| perpetual_check(branch).or_else(|| by_rule(branch)))
}

fn perpetual_check(branch: Branch) -> Option<Cause> {
    let moves = branch.line.iter().step_by(2);
    let checks = moves.clone().take_while(|step| step.gives_check()).count();
    // The search ends a line at the first repetition that it sees.
    let repeats = checks > 1 && branch.line[1..].iter().all(|step| step.gain() == 0);
    let is_perpetual = checks == moves.count() && (repeats || checks >= PERPETUAL_CHECKS);
    is_perpetual.then(|| branch.cause(Wording::PerpetualCheck).showing(2 * PERPETUAL_CHECKS - 1))
}

fn by_rule(branch: Branch) -> Option<Cause> {
    if let Some(ply) = first_repetition(branch).filter(|&ply| ply < REPETITION_PLIES) {
        return Some(branch.cause(Wording::Repetition).showing(ply + 1));
    }
    let last = &branch.line.last()?.after;
    let is_stalemate = last.count_moves() == 0 && !last.in_check();
    is_stalemate.then(|| branch.cause(Wording::Stalemate).showing(branch.line.len()))
}

/// The first ply that brings a position of the game a third time, or one of the line again.
fn first_repetition(branch: Branch) -> Option<usize> {
    let mut game = branch.game();
    branch.line.iter().enumerate().position(|(ply, step)| {
        game.play(step.mv);
        let is_the_same = |earlier: &Step| earlier.before.key() == step.after.key();
        game.outcome() == Some(Outcome::Repetition) || branch.line[..ply].iter().any(is_the_same)
    })
}
