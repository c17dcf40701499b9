//! Causes that concern the pawns.

use super::board::{file_name, is_ending, is_passed, neighbouring_files, pawns, rank_for};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::review::explanation::branch::{Branch, moves_of};
use crate::review::explanation::cause::Cause;
use crate::review::explanation::{Kind, Wording, threats};
use crate::review::motifs::Step;

/// The most advanced of a side's passed pawns.
fn best_passer(position: &Position, side: Color) -> Option<Square> {
    let passers = pawns(position, side).into_iter().filter(|&at| is_passed(position, side, at));
    passers.max_by_key(|&at| rank_for(side, at))
}

/// How far a side's best passed pawn has come by the outlook of a line. A promotion counts as 7.
fn progress(side: Color, line: &[Step], outlook: &Position) -> u8 {
    let promotes = moves_of(side, line).any(|step| step.mv.promotion().is_some());
    if promotes { 7 } else { best_passer(outlook, side).map_or(0, |at| rank_for(side, at)) }
}

/// The winner gets a passed pawn, or gets further with one than in the other line.
pub fn passed_pawn(branch: Branch) -> Option<Cause> {
    let (side, (here, there)) = (branch.winner, branch.outlooks());
    let (reached, otherwise) =
        (progress(side, branch.whole, here), progress(side, branch.other, there));
    let is_far = reached >= if is_ending(here) { 4 } else { 5 };
    let was_pushed = branch.kind == Kind::Missed
        && best_passer(branch.start(), side) == Some(branch.played().from());
    if !is_far || reached <= otherwise || was_pushed {
        return None;
    }
    let start = &branch.key().before;
    let runs = |pawn: Square| {
        let follow = |at, step: &Step| if step.from() == at { step.to() } else { at };
        Some((pawn, moves_of(side, branch.line).fold(pawn, follow)))
    };
    let passers = pawns(start, side).into_iter().filter(|&at| is_passed(start, side, at));
    let runner =
        passers.filter_map(runs).find(|&(from, to)| from != to && rank_for(side, to) >= reached);
    if let Some((from, to)) = runner {
        moves_of(side, branch.line).take(2).find(|step| step.from() == from)?;
        let plies = branch.line.iter().position(|step| step.to() == to)? + 1;
        let cause = branch.cause(Wording::PasserRuns).with("square", from).with("goal", to);
        return Some(cause.showing(plies).up_to(if reached > 4 { f64::INFINITY } else { 20.0 }));
    }
    let is_new = |step: &Step| {
        let passer = best_passer(&step.after, side).filter(|&at| rank_for(side, at) >= 3)?;
        let file = pawns(branch.start(), side) & Bitboard::file(passer.file());
        file.into_iter().all(|at| !is_passed(branch.start(), side, at)).then_some(passer)
    };
    let early = branch.line.iter().take(3).enumerate();
    let (ply, passer) = early.rev().find_map(|(ply, step)| Some((ply, is_new(step)?)))?;
    let cause = branch.cause(Wording::MakesPasser).with("square", passer).showing(ply + 1);
    Some(cause.up_to(if is_ending(here) { f64::INFINITY } else { 25.0 }))
}

/// The key move pushes a passed pawn, which gets much further than in the other line.
pub fn second_passer(branch: Branch) -> Option<Cause> {
    let (key, side) = (branch.key(), branch.winner);
    let follow = |at, step: &Step| if step.from() == at { step.to() } else { at };
    let [here, there] =
        [branch.line, branch.other].map(|line| moves_of(side, line).fold(key.from(), follow));
    let is_passer = key.role() == Role::Pawn && is_passed(&key.before, side, key.from());
    let is_further = rank_for(side, here) >= (rank_for(side, there) + 2).max(5);
    let plies = branch.line.iter().position(|step| step.to() == here)? + 1;
    let cause = branch.cause(Wording::PasserRuns).with("square", key.from()).with("goal", here);
    (is_passer && is_further).then(|| cause.showing(plies))
}

/// The best move takes a passed pawn that has come far, and after the error it lives on.
pub fn unstopped_passer(branch: Branch) -> Option<Cause> {
    let (key, side) = (branch.only(Kind::Missed)?.key(), branch.loser());
    let passer = best_passer(branch.start(), side)
        .filter(|&at| at == key.to() && at != branch.played().to())?;
    (rank_for(side, passer) >= 4).then(|| branch.cause(Wording::StopsPasser).with("square", passer))
}

/// A weak pawn that the loser gets in the first exchange and keeps, and does not get in the other
/// line. It comes with the ply of the whole line that makes it.
fn new_weakness(branch: Branch, is_weak: fn(Bitboard, Square) -> bool) -> Option<(usize, Square)> {
    let side = branch.loser();
    let weak_on = |position: &Position, file: u8| {
        let all = pawns(position, side);
        (all & Bitboard::file(file)).into_iter().find(|&pawn| is_weak(all, pawn))
    };
    let (here, there) = branch.outlooks();
    let mut files = (0..8).filter(|&file| {
        weak_on(here, file).is_some()
            && weak_on(branch.start(), file).or(weak_on(there, file)).is_none()
    });
    let exchange =
        &branch.whole[..branch.whole.len().min(branch.whole.len() - branch.line.len() + 2)];
    files.find_map(|file| {
        exchange.iter().enumerate().find_map(|(ply, step)| Some((ply, weak_on(&step.after, file)?)))
    })
}

pub fn doubled(branch: Branch) -> Option<Cause> {
    let is_doubled =
        |all: Bitboard, pawn: Square| (all & Bitboard::file(pawn.file())).has_several();
    let (ply, pawn) = new_weakness(branch, is_doubled)?;
    let wording = if ply == 0 { Wording::DoublesOwn } else { Wording::Doubles };
    // Only a recapture counts, since a capture that wins something is no fault of structure.
    let is_recapture = match ply {
        0 => branch.other[0].to() == branch.played().to(),
        _ => branch.key().gain() > 0 && branch.whole[ply].to() == branch.key().to(),
    };
    is_recapture.then(|| branch.cause(wording).with("file", file_name(pawn)).showing(2).up_to(18.0))
}

pub fn isolated(branch: Branch) -> Option<Cause> {
    let is_isolated = |all: Bitboard, pawn| (all & neighbouring_files(pawn)).is_empty();
    let (_, pawn) = new_weakness(branch, is_isolated).filter(|_| branch.key().gain() > 0)?;
    Some(branch.cause(Wording::Isolates).with("square", pawn).showing(2).up_to(11.0))
}

/// The key move, if it pushes a pawn, and does not come soon in the other line too.
fn timely_push(branch: Branch<'_>) -> Option<&Step> {
    let key = branch.key();
    let comes_anyway = moves_of(branch.winner, branch.other).take(2).any(|step| step.mv == key.mv);
    (key.role() == Role::Pawn && key.gain() == 0 && !comes_anyway).then_some(key)
}

/// The key move sets a pawn against an enemy pawn.
pub fn pawn_break(branch: Branch) -> Option<Cause> {
    let key = timely_push(branch)?;
    let target = attacks::pawn(branch.winner, key.to()) & pawns(&key.after, branch.loser());
    Some(branch.cause(Wording::Break).with("square", target.first()?).up_to(30.0))
}

/// The key move takes a central pawn to the middle of the board, or beyond it, and attacks nothing.
pub fn space(branch: Branch) -> Option<Cause> {
    let to = timely_push(branch)?.to();
    let is_central = (2..=5).contains(&to.file()) && (3..=4).contains(&rank_for(branch.winner, to));
    let is_all = threats::purpose(branch.key()).is_none();
    (is_central && is_all && !is_ending(branch.start()))
        .then(|| branch.cause(Wording::Space).up_to(20.0))
}

/// The error pushes a pawn that could have captured, and locks it against another.
pub fn closed_position(branch: Branch) -> Option<Cause> {
    let (played, side) = (branch.only(Kind::Allowed)?.played(), branch.loser());
    let enemies = pawns(&played.after, branch.winner);
    let passed_by = (attacks::pawn(side, played.from()) & enemies).first()?;
    let is_locked = (Bitboard::from(played.to()).offset(side.forward()) & enemies).any();
    let stays = pawns(branch.outlooks().0, side).contains(played.to());
    (played.role() == Role::Pawn && played.gain() == 0 && is_locked && stays)
        .then(|| branch.cause(Wording::ClosesCentre).with("square", passed_by).up_to(25.0))
}
