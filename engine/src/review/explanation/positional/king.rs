//! Causes that concern a king: its safety while the queens are on, and its activity afterwards.

use super::board::{has_queen, is_ending, is_pawn_ending, king_zone, officers, pawns, rank_for};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::review::accuracy::Lead;
use crate::review::explanation::branch::{Branch, moves_of};
use crate::review::explanation::cause::Cause;
use crate::review::explanation::{Kind, Wording};
use crate::review::motifs::{Step, reach};

/// The `pressure` of a real attack, such as that of a queen and a knight with one check.
pub const ATTACK: u32 = 9;
/// What each role adds to the `pressure`, and what a check does.
const ATTACKER_WEIGHTS: [u32; 6] = [0, 2, 2, 3, 4, 0];
const CHECK_WEIGHT: u32 = 3;
/// A king that has not castled by this move has found another way.
const CASTLING_MOVES: u16 = 20;

/// How hard a side attacks the enemy king in a line: by its checks, and by the most pieces that
/// bear on the king at one time.
pub fn pressure(side: Color, line: &[Step]) -> u32 {
    let weigh = |position: &Position| -> u32 {
        let zone = king_zone(position, !side);
        let attackers = officers(position, side).into_iter();
        let attackers = attackers.filter(|&at| (reach(position, at) & zone).any());
        let pieces = attackers.filter_map(|at| position.piece_on(at));
        pieces.map(|piece| ATTACKER_WEIGHTS[piece.role().index()]).sum()
    };
    let checks = moves_of(side, line).filter(|step| is_blow(step) && step.gives_check()).count();
    let pieces = moves_of(side, line).map(|step| weigh(&step.after)).max().unwrap_or(0);
    CHECK_WEIGHT * checks as u32 + pieces
}

/// How much more pressure the winner has in this line than in the other.
fn extra_pressure(branch: Branch) -> u32 {
    pressure(branch.winner, branch.whole).saturating_sub(pressure(branch.winner, branch.other))
}

/// Whether a move gives check, or brings a piece to bear on more squares beside the king. A trade of
/// queens is no blow.
fn is_blow(step: &Step) -> bool {
    let zone = king_zone(&step.after, step.after.turn());
    let bearing = |position, square| (reach(position, square) & zone).count();
    let bears_on_more = bearing(&step.after, step.to()) > bearing(&step.before, step.from());
    let is_aimed = step.gives_check() || bears_on_more || zone.contains(step.to());
    is_aimed && step.victim() != Some(Role::Queen) && step.role() != Role::King
}

/// The ply of the winner's first blow from this ply on, within its first three moves.
fn blow_from(branch: Branch, first: usize) -> Option<usize> {
    (first..branch.line.len().min(5)).step_by(2).find(|&ply| is_blow(&branch.line[ply]))
}

/// The winner attacks the king, far harder than in the other line.
pub fn attack(branch: Branch) -> Option<Cause> {
    let has_force =
        has_queen(branch.outlooks().0, branch.winner) || !is_ending(branch.outlooks().0);
    let is_strong = pressure(branch.winner, branch.whole) >= ATTACK && extra_pressure(branch) >= 4;
    let is_telling = Lead::from(branch.score).0 > -100.0;
    blow_from(branch, 0).filter(|&ply| ply <= 2 && has_force && is_strong && is_telling)?;
    // One blow alone is no attack.
    let next = blow_from(branch, 2)?;
    let cause = branch.cause(Wording::Attack).with("next", &branch.line[next]);
    Some(cause.showing(next + 1))
}

/// The error moves a pawn that covers its king, and the opponent makes use of that.
pub fn loosened_cover(branch: Branch) -> Option<Cause> {
    let cause = weakened_cover(branch).filter(|_| extra_pressure(branch) >= 3)?;
    let takes_back = branch.key().to() == branch.played().to() && branch.played().gain() > 0;
    let ply = blow_from(branch, 0).filter(|&ply| ply <= 2 && !takes_back)?;
    Some(cause.with("next", &branch.line[ply]).showing(ply + 1).up_to(f64::INFINITY))
}

/// The error moves a pawn that covers its king.
pub fn weakened_cover(branch: Branch) -> Option<Cause> {
    let (played, side) = (branch.only(Kind::Allowed)?.played(), branch.loser());
    let king = branch.start().king(side);
    // A king that has yet to castle will want its knight's pawn at home.
    let is_lunge = played.from().file() == 6 && played.from().distance(played.to()) == 2;
    let is_cover = played.role() == Role::Pawn
        && (played.from().file().abs_diff(king.file()) <= 1
            || is_lunge && may_castle_short(branch.start(), side))
        && !(3..=4).contains(&played.from().file())
        && rank_for(side, played.from()) <= 2
        && rank_for(side, king) <= 1;
    // One step of a rook's pawn only gives the king air.
    let is_air = played.from().file() % 7 == 0 && rank_for(side, played.to()) == 2;
    let is_needless = branch.other[0].from() != played.from();
    let is_risky = has_queen(branch.outlooks().0, branch.winner);
    (is_cover && !is_air && is_needless && is_risky)
        .then(|| branch.cause(Wording::LoosensCover).up_to(20.0))
}

/// The error steps out of the way of an enemy piece, which then bears on the king.
pub fn opened_line(branch: Branch) -> Option<Cause> {
    let played = branch.only(Kind::Allowed)?.played();
    if played.role() != Role::Pawn || is_ending(&played.after) {
        return None;
    }
    let around = attacks::king(played.after.king(branch.loser()));
    officers(&played.after, branch.winner).into_iter().find_map(|slider| {
        let opened = reach(&played.after, slider) & !reach(&played.before, slider);
        let weakness = (opened & around).first()?;
        let stays = branch.line.iter().take(3).all(|step| step.to() != slider);
        let cause = branch.cause(Wording::OpensLine).about(&played.after, slider);
        (stays && extra_pressure(branch) > 0).then(|| cause.with("weakness", weakness).up_to(25.0))
    })
}

fn may_castle(position: &Position, side: Color) -> bool {
    (position.castling() & position.side(side)).any()
}

fn may_castle_short(position: &Position, side: Color) -> bool {
    let rooks = position.castling() & position.side(side);
    rooks.into_iter().any(|rook| rook.file() > position.king(side).file())
}

/// A king has to move before it has castled, while the enemy queen is still there.
pub fn lost_castling(branch: Branch) -> Option<Cause> {
    let side = branch.loser();
    let forfeits = |step: &Step| {
        let loses =
            |may: fn(&Position, Color) -> bool| may(&step.before, side) && !may(&step.after, side);
        (loses(may_castle)
            || step.role() == Role::Rook && step.before.turn() == side && loses(may_castle_short))
            && !step.castles()
    };
    let key_ply = branch.whole.len() - branch.line.len();
    let ply = branch.whole.iter().take(key_ply + 4).position(forfeits)?;
    let matters = has_queen(branch.outlooks().0, branch.winner)
        && branch.start().fullmove_number() <= CASTLING_MOVES;
    if !matters || branch.other.iter().take(4).any(forfeits) {
        return None;
    }
    let cause = match (branch.kind, ply) {
        (Kind::Allowed, 0) if may_castle(&branch.played().after, side) => {
            branch.cause(Wording::GivesUpShortCastling)
        }
        (Kind::Allowed, 0) => branch.cause(Wording::GivesUpCastling),
        _ if may_castle(&branch.whole[ply].after, side) => return None,
        _ if ply > key_ply && branch.whole[ply - 1].gives_check() => {
            let line = &branch.whole[key_ply..ply];
            branch.cause(Wording::StopsCastling).with("line", line).showing(line.len() + 1)
        }
        _ => return None,
    };
    Some(cause.up_to(25.0))
}

/// The best move castles, and after the error the king stays where it is.
pub fn delayed_castling(branch: Branch) -> Option<Cause> {
    let castles = branch.only(Kind::Missed)?.key().castles();
    let stays = !branch.other.iter().step_by(2).take(2).any(Step::castles);
    (castles && stays).then(|| branch.cause(Wording::DelaysCastling).up_to(25.0))
}

/// In a pawn ending, the key move puts the kings face to face.
pub fn opposition(branch: Branch) -> Option<Cause> {
    let key = branch.key();
    let (own, enemy) = (key.to(), key.after.king(branch.loser()));
    let is_facing = own.distance(enemy) == 2 && attacks::rook_rays(own).contains(enemy);
    let is_open = (attacks::between(own, enemy) & key.after.occupied()).is_empty();
    (key.role() == Role::King && is_pawn_ending(&key.after) && is_facing && is_open)
        .then(|| branch.cause(Wording::Opposition))
}

/// In an ending, the winner's king comes nearer to the enemy pawns or the centre than in the other
/// line.
pub fn march(branch: Branch) -> Option<Cause> {
    const CENTRE: Bitboard = Bitboard(0x18_1800_0000);
    let (key, side) = (branch.key(), branch.winner);
    let goals = pawns(&key.before, !side) | CENTRE;
    let (here, there) = branch.outlooks();
    let reached = here.king(side);
    let goal = goals.into_iter().min_by_key(|goal| goal.distance(reached))?;
    let distance = |position: &Position| position.king(side).distance(goal);
    let steps = |at: Square| at.file().abs_diff(goal.file()) + at.rank().abs_diff(goal.rank());
    let is_march = key.role() == Role::King && steps(key.to()) < steps(key.from());
    let is_faster = distance(here) < distance(there) && distance(here) <= 1;
    (is_ending(&key.before) && is_march && is_faster)
        .then(|| branch.cause(Wording::KingMarch).with("square", goal))
}
