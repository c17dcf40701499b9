//! Saying what material is won, and how.

use super::branch::Branch;
use super::cause::Cause;
use super::material::{self, Claim};
use super::{A_PIECE, Kind, Point, Wording, relevance, threats};
use crate::chess::{Piece, Role};
use crate::review::motifs::{Motif, Step, Theme, is_defended, piece_value};
use crate::review::sentence::Params;

/// A longer line is named by its first move.
const SPELT_OUT_PLIES: usize = 3;
/// The points of Win% that each pawn accounts for, short of a piece.
const REACH_PER_PAWN: f64 = 20.0;

pub fn cause(branch: Branch, claim: Claim) -> Cause {
    let line = &branch.line[..claim.plies];
    let point = Point::Material(material::balance(line));
    let motifs = relevance::motifs(branch, claim.plies, point);
    let cause = plain_capture(branch, line).unwrap_or_else(|| combination(branch, line, &motifs));
    // A pawn or two at the end of a long line may be only what an attack happens to bring.
    let pieces = |position| material::piece_lead(position, branch.winner);
    let is_pawns = pieces(&line[claim.plies - 1].after) <= pieces(branch.start());
    let is_remote = is_pawns && claim.size < A_PIECE && claim.plies > 2 * SPELT_OUT_PLIES;
    let reach = if is_remote { 0.0 } else { reach_of(claim.size) };
    let cause = Cause { point, motifs, ..cause.showing(claim.plies) }.up_to(reach);
    // A pawn or two do not explain a large drop in the score, so the drop is named too.
    let (before, after) = branch.error.standings();
    match cause.reach < branch.error.loss() && before != after {
        true => cause.with("before", before).with("after", after),
        false => cause,
    }
}

/// The greatest loss of Win% that this many pawns' worth account for.
pub fn reach_of(material: i32) -> f64 {
    if material < A_PIECE { REACH_PER_PAWN * f64::from(material) } else { f64::INFINITY }
}

/// A line that is one capture needs no motif.
fn plain_capture<'a>(branch: Branch<'a>, line: &[Step]) -> Option<Cause<'a>> {
    let [capture] = line else { return None };
    capture.victim().filter(|_| capture.mv.promotion().is_none())?;
    let square = capture.mv.victim_square();
    let has_just_moved = branch.lead_in().filter(|last| last.to() == square);
    let is_free = !is_defended(&capture.before, square);
    let wording = match (branch.kind, has_just_moved) {
        (Kind::Missed, Some(last)) if last.gain() > 0 => Wording::TakesBack,
        (Kind::Missed, _) if is_free => Wording::FreePiece,
        (Kind::Missed, _) => Wording::Takes,
        (Kind::Allowed, Some(_)) if is_free => Wording::Hangs,
        (Kind::Allowed, None) if threats::was_standing(branch, line) => Wording::LeavesAttacked,
        (Kind::Allowed, None) if is_free => Wording::LeavesUndefended,
        (Kind::Allowed, _) => Wording::Loses,
    };
    let taken = branch.played().victim();
    Some(branch.cause(wording).about(&capture.before, square).with_some("taken", taken))
}

fn combination<'a>(branch: Branch<'a>, line: &[Step], motifs: &[Motif]) -> Cause<'a> {
    let promotion = line.iter().step_by(2).position(|step| step.mv.promotion().is_some());
    // A new queen is no piece of the opponent's, so it is named as a promotion.
    let cause = match how(line, motifs).filter(|_| promotion.is_none_or(|ply| ply == 0)) {
        Some((1, tactic)) if threats::was_standing(branch, line) => {
            branch.cause(Wording::IgnoresTactic).with_all(tactic)
        }
        Some((plies, tactic)) => {
            branch.cause(Wording::Tactic).with_all(tactic).with("line", &line[..plies])
        }
        None if let Some(ply) = promotion => branch
            .cause(Wording::Promotes)
            .with("moves", ply + 1)
            .with("square", line[2 * ply].to()),
        None if threats::was_standing(branch, line) => branch.cause(Wording::IgnoresLoss),
        // The opponent's last recapture goes without saying.
        None if line.len() <= SPELT_OUT_PLIES + 1 => {
            branch.cause(Wording::Wins).with("line", &line[..(line.len() - 1) | 1])
        }
        // If the first move takes the prize, the rest is only trades.
        None if line[0].gain() >= material::balance(line) && line[1].to() != line[0].to() => {
            branch.cause(Wording::Wins)
        }
        None => {
            let prize = line.iter().step_by(2).max_by_key(|step| step.gain());
            // A capture means little to a reader unless its victim is already on that square.
            let is_in_sight =
                |it: &&Step| line[0].after.piece_on(it.to()) == it.before.piece_on(it.to());
            match prize.filter(|it| it.mv == line[0].mv || is_in_sight(it)) {
                Some(prize) => {
                    let next = Some(prize).filter(|it| it.mv != line[0].mv);
                    branch.cause(Wording::WinsLater).with_some("next", next)
                }
                None => branch.cause(Wording::WinsLater).with("line", &line[..SPELT_OUT_PLIES]),
            }
        }
    };
    // What the error took is part of the bargain.
    let first = branch.lead_in().filter(|_| branch.kind == Kind::Allowed);
    let (won, given) = traded_pieces(first.into_iter().chain(line), branch);
    let (won, given) =
        if won.is_empty() { traded_pieces(line.iter(), branch) } else { (won, given) };
    cause.with("won", &won[..]).with_some("given", Some(&given[..]).filter(|_| !given.is_empty()))
}

/// The tactic that wins the material, and the plies up to the move that begins it.
pub fn how(line: &[Step], motifs: &[Motif]) -> Option<(usize, Params)> {
    let early = motifs.iter().filter(|motif| motif.ply < SPELT_OUT_PLIES);
    let mut named = early.filter_map(|motif| Some((motif.ply + 1, name(motif, &line[motif.ply])?)));
    let plain = || {
        let is_exchange = line.get(1).is_none_or(|reply| reply.to() == line[0].to());
        let prizes: Vec<_> = line[1..].iter().skip(1).step_by(2).map(Step::to).collect();
        let purpose = threats::purpose(&line[0])
            .filter(|_| !is_exchange && !threats::wins_piece(&line[0]))?;
        let is_carried_out = purpose.targets.into_iter().any(|target| prizes.contains(&target));
        (purpose.is_grave && !line[0].gives_check() || is_carried_out)
            .then_some((1, purpose.params))
    };
    named.next().or_else(plain)
}

/// What the move that begins a motif does.
fn name(motif: &Motif, step: &Step) -> Option<Params> {
    let role = |index: usize| step.after.piece_on(motif.squares[index]).map(Piece::role);
    let piece = |index: usize| Params::piece(&step.after, motif.squares[index]);
    let params = match motif.theme {
        Theme::HangingPiece => Params::piece(&step.before, step.to()),
        Theme::Fork => {
            let targets: Vec<_> = (1..motif.squares.len()).filter_map(role).collect();
            Params::default().with("targets", &targets[..])
        }
        Theme::Skewer => piece(1).with("target", role(2)?),
        Theme::DiscoveredAttack => Params::default().with("target", role(2)?),
        Theme::TrappedPiece => Params::default().with("piece", role(0)?),
        Theme::CapturingDefender => Params::default().with("square", motif.squares[1]),
        Theme::Deflection => piece(0).with("square", motif.squares[1]),
        Theme::Pin => piece(1),
        Theme::DoubleCheck | Theme::Promotion => Params::default(),
        Theme::BackRankMate | Theme::SmotheredMate => return None,
    };
    Some(params.with("tactic", motif.theme.name()))
}

/// The pieces that are won, and those given for them. Even trades are left out, and a promotion
/// trades a pawn for a piece.
fn traded_pieces<'a>(
    line: impl Iterator<Item = &'a Step>,
    branch: Branch,
) -> (Vec<Role>, Vec<Role>) {
    let mut hauls: [Vec<Role>; 2] = Default::default();
    for step in line {
        let side = usize::from(step.before.turn() != branch.winner);
        hauls[side].extend(step.victim().into_iter().chain(step.mv.promotion()));
        hauls[1 - side].extend(step.mv.promotion().map(|_| Role::Pawn));
    }
    let [mut won, mut given] = hauls;
    // The earliest capture of the same worth is the trade, and a later one is the prize.
    given.retain(|&lost| {
        let traded = won.iter().position(|&taken| piece_value(taken) == piece_value(lost));
        traded.map(|index| won.remove(index)).is_none()
    });
    (won, given)
}
