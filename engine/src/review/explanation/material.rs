//! The material that a line wins, and whether that is forced.

use super::branch::Branch;
use super::{A_PIECE, Finding, Kind};
use crate::chess::{Color, Piece, Position, Role, Square};
use crate::review::accuracy::Lead;
use crate::review::motifs::{Step, piece_value};

/// Gains count only within this many plies. A player cannot be expected to see further, and a
/// search is less sure of what comes later.
const HORIZON: usize = 9;
/// A single pawn that falls later than this is a symptom, and no cause.
const PAWN_HORIZON: usize = 5;
/// Material counts as won if it is still there this many plies later.
const HOLD: usize = 6;
/// The score must drop by this many centipawns for each pawn of material that is claimed.
const LEAST_DROP: f64 = 35.0;

/// Material that a branch wins.
#[derive(Clone, Copy)]
pub struct Claim {
    pub plies: usize,
    /// The material won, in pawns, less the branch's `debt`.
    net: i32,
    /// The part of that which the other line does not win too.
    pub size: i32,
}

/// The gains in a branch's line that are the error's fault, and that the score agrees with.
pub fn claims(branch: Branch) -> Vec<Claim> {
    let anyway = won_anyway(branch);
    let is_unavoidable = branch.kind == Kind::Allowed
        && branch.other.get(1).zip(branch.line.first()).is_some_and(|(answer, key)| {
            answer.mv == key.mv && answer.victim() == key.victim() && key.gain() >= A_PIECE
        });
    let (before, after) = branch.error.leads();
    // After a quiet move there are many defences, and the search may overlook one.
    let is_forcing = branch.line.first().is_some_and(|key| key.gain() > 0 || key.gives_check());
    let pawn_horizon = if is_forcing { PAWN_HORIZON } else { PAWN_HORIZON - 2 };
    // A pawn that can be taken back is not lost to a reader, even if the search declines to.
    let looks_even = |claim: &Claim| {
        claim.plies == 1 && best_capture(&branch.key().before, Some(branch.key().to())) == 0
    };
    let is_credible = |claim: &Claim| {
        claim.size > i32::from(is_unavoidable)
            && before.0 - after.0 >= LEAST_DROP * f64::from(claim.size)
            && (claim.size > 1 || claim.plies <= pawn_horizon && !looks_even(claim))
            && (claim.net >= A_PIECE || !is_gambit(branch, claim.plies))
    };
    let gains = gains(branch.line, debt(branch));
    gains.map(|(plies, net)| Claim { plies, net, size: net - anyway }).filter(is_credible).collect()
}

/// The earliest claim that every good defence concedes, and that is at least half of the greatest.
pub fn forced(branch: Branch) -> Option<Claim> {
    let conceded = defended_lines(branch)?.map(|line| held(&line) - debt(branch)).min();
    let mut claims = claims(branch);
    claims.retain(|claim| conceded.is_none_or(|conceded| conceded >= most_of(claim.net)));
    let greatest = claims.iter().map(|claim| claim.size).max()?;
    // A piece that falls at once is plainer than a promotion that follows.
    let promotes = branch.line.iter().take(HORIZON).any(|step| step.mv.promotion().is_some());
    let is_plain = |claim: &Claim| promotes && claim.plies == 1 && claim.size >= A_PIECE;
    claims.into_iter().find(|claim| 2 * claim.size >= greatest || is_plain(claim))
}

/// The key move with the good defence that keeps most material, if that is more than the branch's
/// own line keeps. A search is as happy to shed a rook for play as to lose a pawn, and a reader is not.
pub fn toughest_line(branch: Branch) -> Option<Vec<Step>> {
    let toughest = defended_lines(branch)?.min_by_key(|line| held(line))?;
    let claimed = forced(branch).map_or(held(branch.line), |claim| claim.net + debt(branch));
    let is_voluntary = |ply: usize| {
        branch.line.get(ply).is_some_and(|step| {
            step.to() != branch.line[ply - 1].to()
                && step.gain() > 0
                && best_capture(&step.after, Some(step.to())) > step.gain()
        })
    };
    let is_doubtful = forced(branch).is_none() || is_voluntary(1) || is_voluntary(3);
    (is_doubtful && held(&toughest) < claimed).then_some(toughest)
}

/// The key move, followed by each good defence, if the defences were searched.
fn defended_lines(branch: Branch) -> Option<impl Iterator<Item = Vec<Step>>> {
    let defences = branch.error.evidence.defences[branch.kind as usize].as_ref()?;
    Some(good(defences).map(move |defence| {
        let moves = [&[branch.key().mv], &defence.moves[..]].concat();
        // A line that was cut short is carried on by the branch's own, as far as they agree.
        let is_start = moves.len() < branch.line.len()
            && moves.iter().zip(branch.line).all(|(&mv, step)| mv == step.mv);
        if is_start { branch.line.to_vec() } else { Step::line(&branch.key().before, &moves) }
    }))
}

/// The defences that are not mated, and about as good as the best. The margin grows with the score,
/// as the search's error does.
fn good(defences: &[Finding]) -> impl Iterator<Item = &Finding> {
    let lead = |defence: &Finding| Lead::from(defence.score).0;
    let best = defences.iter().map(lead).fold(f64::MIN, f64::max);
    let least = best - 120.0 - 0.1 * best.abs();
    let is_good = move |defence: &&Finding| lead(defence).is_finite() && lead(defence) >= least;
    defences.iter().filter(is_good)
}

/// About a third of a gain may be given back, since winning a piece often costs a pawn later.
fn most_of(gain: i32) -> i32 {
    gain - (gain + 1) / 3
}

/// The part of a gain that does not count: what the error itself took. If the best move takes the
/// same piece, that is no gain for either line.
pub fn debt(branch: Branch) -> i32 {
    let (played, best) = (branch.played(), &branch.error.best);
    let takes_the_same = |step: &&Step| step.gain() > 0 && step.to() == played.to();
    let taken_anyway = |moves| {
        let same = best.iter().step_by(2).take(moves).find(takes_the_same);
        same.map_or(0, |step| step.gain().min(played.gain()))
    };
    match branch.kind {
        Kind::Allowed => played.gain() - taken_anyway(1),
        Kind::Missed => taken_anyway(3),
    }
}

/// What the winner also wins in the other line.
fn won_anyway(branch: Branch) -> i32 {
    let Some((first, rest)) = branch.other.split_first() else { return 0 };
    let gains = match branch.kind {
        Kind::Allowed => gains(rest, first.gain() - (branch.played().gain() - debt(branch))),
        Kind::Missed => gains(branch.other, debt(branch)),
    };
    gains.map(|(_, net)| net).max().unwrap_or(0)
}

/// Whether the winner scores far less than its material after these plies would suggest.
pub fn is_gambit(branch: Branch, plies: usize) -> bool {
    let expected = match lead(&branch.line[plies - 1].after, branch.winner) {
        1.. => 30.0,
        behind => 170.0 * f64::from(behind) - 120.0,
    };
    Lead::from(branch.score).0 < expected
}

/// Each lasting gain of a line: the plies that it takes, and its size less the debt.
pub fn gains(line: &[Step], debt: i32) -> impl Iterator<Item = (usize, i32)> {
    (1..=line.len().min(HORIZON))
        .map(move |plies| (plies, balance(&line[..plies]) - debt))
        .filter(|&(plies, net)| net > 0 && ends_exchange(line, plies))
        .filter(move |&(plies, net)| kept(line, plies) - debt >= most_of(net))
}

/// The most that a line's first side is ahead after three of the opponent's moves running.
fn held(line: &[Step]) -> i32 {
    let last = final_balance(line);
    let after = |moves: usize| line.get(..=2 * moves).map_or(last, |_| balance(&line[..2 * moves]));
    let window = |first: usize| (first..first + 3).map(after).min().unwrap_or(0);
    (1..=HORIZON.div_ceil(2)).map(window).max().unwrap_or(0)
}

/// Whether the winner comes out of a branch's first exchanges well ahead, by force or not.
pub fn is_decisive(branch: Branch) -> bool {
    let plies =
        (1..=branch.line.len().min(PAWN_HORIZON)).filter(|&at| ends_exchange(branch.line, at));
    plies.map(|plies| balance(&branch.line[..plies])).any(|won| won - debt(branch) >= 2)
}

/// How many pawns' worth of material a side is ahead.
pub fn lead(position: &Position, side: Color) -> i32 {
    let signed =
        |piece: Piece| piece_value(piece.role()) * if piece.color() == side { 1 } else { -1 };
    position.placement().map(|(_, piece)| signed(piece)).sum()
}

/// How far a side is ahead, leaving out the pawns.
pub fn piece_lead(position: &Position, side: Color) -> i32 {
    let pawns = |side| position.pieces(side, Role::Pawn).count() as i32;
    lead(position, side) - pawns(side) + pawns(!side)
}

/// What the side that begins the line has won by its end.
pub fn balance(line: &[Step]) -> i32 {
    line.iter().rev().fold(0, |later, step| step.gain() - later)
}

/// Whether the last of these plies takes something, and the next does not.
fn ends_exchange(line: &[Step], plies: usize) -> bool {
    line[plies - 1].gain() > 0 && line.get(plies).is_none_or(|next| next.gain() == 0)
}

/// The lowest balance after any of the side's moves in the next `HOLD` plies.
fn kept(line: &[Step], plies: usize) -> i32 {
    let left_after = |end: usize| match line.get(..end + 1) {
        Some(_) => balance(&line[..end]),
        None => final_balance(line),
    };
    (plies | 1..=plies + HOLD).step_by(2).map(left_after).min().unwrap_or(0)
}

/// The balance at the end of a line, including a capture that the line breaks off before.
fn final_balance(line: &[Step]) -> i32 {
    let pending = line.last().map_or(0, |last| best_capture(&last.after, None));
    balance(line) + if line.len().is_multiple_of(2) { pending } else { -pending }
}

/// What the mover wins by an exchange on this square, or on the best square if none is given.
pub fn best_capture(position: &Position, square: Option<Square>) -> i32 {
    let moves = position.legal_moves().into_iter();
    let captures = moves.filter(|&mv| !position.is_quiet(mv));
    let steps = captures.map(|mv| Step::new(position.clone(), mv));
    let result = |step: Step| step.gain() - best_capture(&step.after, Some(step.to()));
    let best = match square {
        // Only the cheapest piece recaptures, which keeps this quick on a square with many
        // attackers.
        Some(_) => {
            steps.filter(|step| Some(step.to()) == square).min_by_key(Step::role).map(result)
        }
        None => steps.map(result).max(),
    };
    best.unwrap_or(0).max(0)
}
