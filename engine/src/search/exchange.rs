//! Static exchange evaluation (SEE): who gains when both sides keep capturing on one square.

use crate::chess::{Bitboard, Move, MoveKind, Position, Role, attacks};

/// What a piece is worth in an exchange, in centipawns. The king is never traded.
pub fn value(role: Role) -> i32 {
    static VALUES: [i32; 6] = [100, 320, 320, 500, 950, 0];
    VALUES[role.index()]
}

/// The material that a move wins before any reply.
#[inline(always)]
pub fn immediate_gain(position: &Position, mv: Move) -> i32 {
    let promotion = mv.promotion().map_or(0, |role| value(role) - value(Role::Pawn));
    position.victim(mv).map_or(0, value) + promotion
}

/// Whether a move wins at least `threshold`, if each side may recapture with its cheapest piece or
/// stop.
pub fn wins_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let surplus = immediate_gain(position, mv) - threshold;
    if surplus < 0 || mv.kind() == MoveKind::Castle {
        return surplus >= 0;
    }
    // How far the side that captured last would miss its goal, if it lost the capturing piece.
    let mut shortfall = value(mv.promotion().unwrap_or(position.mover(mv).role())) - surplus;
    if shortfall <= 0 {
        return true;
    }

    let target = mv.to();
    let mut occupied = (position.occupied() ^ mv.from()) & !Bitboard::from(mv.victim_square());
    let mut attackers = position.attackers(target, occupied);
    let mut leader = position.turn();
    loop {
        attackers &= occupied;
        let ready = attackers & position.side(!leader);
        let cheapest = |role| Some((role, (ready & position.role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        if role == Role::King && (attackers & position.side(leader)).any() {
            break;
        }
        leader = !leader;
        // The side to move wins a tie, so the goals of the two sides differ by one point.
        shortfall = value(role) - shortfall + 1;
        if shortfall <= 0 {
            break;
        }
        occupied ^= from;
        attackers |= attacks::bishop(target, occupied) & position.diagonal_sliders()
            | attacks::rook(target, occupied) & position.straight_sliders();
    }
    leader == position.turn()
}

#[inline]
pub fn gives_direct_check(position: &Position, mv: Move) -> bool {
    let reach = attacks::of(position.mover(mv), mv.to(), position.occupied() ^ mv.from());
    reach.contains(position.king(!position.turn()))
}
