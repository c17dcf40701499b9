//! Threats: what a side would do with a free move.

use super::branch::{Branch, moves_of};
use super::cause::Cause;
use super::material::{best_capture, debt, gains};
use super::{A_PIECE, Finding, Kind, ReviewedError, Wording};
use crate::chess::{Bitboard, Piece, Position, Role, Square, attacks};
use crate::review::accuracy::Lead;
use crate::review::motifs::{Step, is_en_prise, is_trapped, piece_value, reach, value_on};
use crate::review::sentence::Params;

/// A free move is a threat if it gains this many points of Win% more than any other would.
const LEAST_THREAT: f64 = 5.0;

/// What a move does that calls for an answer.
pub struct Purpose {
    /// The `tactic`, and its pieces and squares.
    pub params: Params,
    pub targets: Bitboard,
    /// Whether it is more than one plain attack.
    pub is_grave: bool,
    /// The piece that it traps, if that is the tactic.
    trapped: Option<Role>,
}

/// The position after a pass in place of the error, if the reply could be played there too.
pub fn free_move(error: &ReviewedError) -> Option<Position> {
    let reply = error.played.get(1).filter(|reply| reply.to() != error.played[0].to())?;
    passed(error.game.position()).filter(|position| position.is_legal(reply.mv))
}

/// Whether the dearest piece that falls in a line would have fallen to the same key move, had the
/// mover passed.
pub fn was_standing(branch: Branch, line: &[Step]) -> bool {
    let (Some(threat), Some(passed)) = (standing(branch), free_move(branch.error)) else {
        return false;
    };
    let threat = Step::line(&passed, &threat.moves);
    let prize = line.iter().step_by(2).max_by_key(|step| step.gain()).and_then(Step::victim);
    let takes_the_mover = line.iter().step_by(2).any(|step| step.to() == branch.played().to());
    let has_prize = |plies| threat[..plies].iter().step_by(2).any(|step| step.victim() == prize);
    !takes_the_mover && gains(&threat, 0).any(|(plies, _)| has_prize(plies))
}

/// The error leaves in place a threat that the best move meets.
pub fn ignored(branch: Branch) -> Option<Cause> {
    let percent = |line: &Finding| Lead::from(line.score).win_percent();
    let edge = percent(standing(branch)?) - percent(branch.error.evidence.threats.get(1)?);
    let is_met = moves_of(branch.winner, branch.other).take(2).all(|it| it.mv != branch.key().mv);
    let purpose = purpose(branch.key()).filter(|_| branch.key().gain() == 0);
    let is_new = purpose.as_ref().is_some_and(|it| it.targets.contains(branch.played().to()));
    // A reader cannot see what a quiet move of a piece would threaten, unless it is said.
    let key = branch.key();
    let is_plain =
        purpose.is_some() || key.gain() > 0 || key.gives_check() || key.role() == Role::Pawn;
    let params = purpose.map(|purpose| purpose.params).unwrap_or_default();
    (edge >= LEAST_THREAT && is_met && is_plain && !is_new)
        .then(|| branch.cause(Wording::Ignores).with_all(params))
}

/// The key move threatens mate, traps or pins a piece, or attacks two at once.
pub fn grave(branch: Branch) -> Option<Cause> {
    made(branch, true)
}

/// The key move gains time by an attack.
pub fn tempo(branch: Branch) -> Option<Cause> {
    let comes_anyway = branch.other.iter().take(3).any(|step| step.mv == branch.key().mv);
    let is_quiet = branch.key().gain() == 0;
    made(branch, false).filter(|_| is_quiet && !comes_anyway).map(|cause| cause.up_to(24.0))
}

/// The error puts a piece where the reply gains time on it.
pub fn exposed(branch: Branch) -> Option<Cause> {
    let post = branch.only(Kind::Allowed)?.played().to();
    let has_to_move = branch.line.get(1)?.from() == post;
    let is_target = purpose(branch.key())?.targets.contains(post);
    let is_quiet = debt(branch) == 0 && branch.key().gain() == 0;
    let is_piece = branch.played().role() != Role::Pawn;
    let cause = made(branch, true).or_else(|| made(branch, false))?;
    (is_piece && has_to_move && is_target && is_quiet).then(|| cause.up_to(24.0))
}

/// The key move forces its reply, and the winner's next move makes a threat.
pub fn follow_up(branch: Branch) -> Option<Cause> {
    let [key, reply, next, rest @ ..] = branch.line else { return None };
    let is_forced = key.gives_check() || key.gain() > 0 && reply.to() == key.to();
    let is_taken = rest.first().is_some_and(|answer| answer.to() == next.to());
    let purpose = purpose(next).filter(|_| is_forced && next.gain() == 0 && !is_taken)?;
    let cause = branch.cause(Wording::Threatens).with_all(purpose.params);
    Some(cause.with("line", &branch.line[..3]).showing(3))
}

fn made(branch: Branch, is_grave: bool) -> Option<Cause> {
    let key = branch.key();
    let is_taken = branch.line.get(1).is_some_and(|reply| {
        let is_bait = branch.line.get(2).is_some_and(|next| next.gain() > reply.gain());
        reply.to() == key.to() && (!is_bait || key.gain() > 0 && key.role() == Role::Pawn)
    });
    let takes_back = branch.lead_in().is_some_and(|last| last.gain() > 0 && last.to() == key.to());
    let purpose = purpose(key).filter(|it| it.is_grave == is_grave && !wins_piece(key))?;
    let is_the_same = |other: Purpose| other.params == purpose.params;
    if branch.kind == Kind::Missed && self::purpose(branch.played()).is_some_and(is_the_same) {
        return None;
    }
    // A piece that cannot move may still be defended.
    let falls = |role| moves_of(branch.winner, branch.line).any(|step| step.victim() == Some(role));
    (!is_taken && !takes_back && purpose.trapped.is_none_or(falls))
        .then(|| branch.cause(Wording::Threatens).with_all(purpose.params))
}

/// What a move goes on to attack is beside the point if it has won a piece.
pub fn wins_piece(step: &Step) -> bool {
    step.gain() >= A_PIECE && step.gain() - best_capture(&step.after, Some(step.to())) >= 2
}

/// The opponent's line after a pass, if it begins as the reply to the error does.
fn standing(branch: Branch<'_>) -> Option<&Finding> {
    let threat = branch.only(Kind::Allowed)?.error.evidence.threats.first()?;
    (threat.moves.first() == Some(&branch.key().mv)).then_some(threat)
}

pub fn purpose(step: &Step) -> Option<Purpose> {
    let (position, targets) = (&step.after, new_targets(step));
    let mut dearest: Vec<_> = targets.into_iter().collect();
    dearest.sort_by_key(|&target| -value_on(position, target));
    let role = |square| position.piece_on(square).map(Piece::role);
    let grave = |params| Some(Purpose { params, targets, is_grave: true, trapped: None });
    if let Some(mate) = threatened_mate(position) {
        return grave(Params::default().with("tactic", "mateThreat").with("mate", &mate));
    }
    if let Some(&prey) =
        dearest.iter().find(|&&at| role(at) != Some(Role::Pawn) && is_trapped(position, at))
    {
        let purpose = grave(Params::piece(position, prey).with("tactic", "trappedPiece"))?;
        return Some(Purpose { trapped: role(prey), ..purpose });
    }
    if let [first, second, ..] = dearest[..] {
        let params =
            Params::piece(position, second).with("target", role(first)?).with("post", first);
        let is_check = role(first) == Some(Role::King);
        return grave(
            params.with("tactic", if is_check { "checkAndAttack" } else { "doubleAttack" }),
        );
    }
    if let Some((pinned, behind)) = pin(position, step.to()) {
        let params = Params::piece(position, pinned).with("target", role(behind)?);
        let purpose = grave(params.with("tactic", "pinning"))?;
        return Some(Purpose { targets: targets | pinned | behind, ..purpose });
    }
    let target = dearest.pop().filter(|_| !step.gives_check())?;
    let params = Params::piece(position, target).with("tactic", "attack");
    Some(Purpose { params, targets, is_grave: false, trapped: None })
}

/// The pieces that a move newly attacks, and that could then be won. A king in check is among them,
/// and a piece that is offered a trade is not.
fn new_targets(step: &Step) -> Bitboard {
    let (next, mover) = (passed(&step.after), step.before.turn());
    let attackers = |at: &Position, square| at.attackers(square, at.occupied()) & at.side(mover);
    let is_target = |&square: &Square| {
        let is_new = (attackers(&step.after, square) & !attackers(&step.before, square)).any();
        let is_offer = step.role() != Role::Pawn && step.after.role(step.role()).contains(square);
        let can_be_won = || match &next {
            Some(next) => best_capture(next, Some(square)) > 0,
            None => is_en_prise(&step.after, square),
        };
        is_new && !is_offer && can_be_won() && best_capture(&step.before, Some(square)) == 0
    };
    let targets = step.after.side(!mover).into_iter().filter(is_target);
    targets.fold(Bitboard::EMPTY, |all, square| all | square)
}

/// The mate in one that the side which has just moved would have with a free move.
fn threatened_mate(position: &Position) -> Option<Step> {
    let next = passed(position)?;
    let mate = next.legal_moves().into_iter().find(|&mv| next.after(mv).is_checkmate())?;
    Some(Step::new(next, mate))
}

/// A piece of the mover's that a slider pins to its king or queen, and what stands behind it.
pub fn pin(position: &Position, slider: Square) -> Option<(Square, Square)> {
    let (piece, enemies) = (position.piece_on(slider)?, position.side(position.turn()));
    let in_sight = reach(position, slider);
    (in_sight & enemies & !position.role(Role::Pawn)).into_iter().find_map(|shield| {
        let x_ray = attacks::of(piece, slider, position.occupied() ^ shield) & !in_sight;
        let behind = (x_ray & enemies).first()?;
        let least = value_on(position, shield).max(value_on(position, slider));
        let is_dear = value_on(position, behind) > least.max(piece_value(Role::Rook));
        (is_dear && !reach(position, shield).contains(slider)).then_some((shield, behind))
    })
}

pub fn passed(position: &Position) -> Option<Position> {
    let mut position = Some(position).filter(|position| !position.in_check())?.clone();
    position.pass();
    Some(position)
}
