//! Move ordering by the tension on the board: what a quiet move saves, hangs and threatens.
//!
//! History needs many tries to learn what the attacks show at once, and forgets it slowly when they
//! change. Points are thousandths of the log-odds that a move beats alpha.

use super::exchange::value;
use super::tunable::tunables;
use crate::chess::{Bitboard, Color, Control, Position, Role, Square, attacks};

tunables! {
    /// The penalty for moving to where the piece can be won: a base, and a part per pawn of its
    /// value.
    hang_penalty = 740;
    hang_penalty_per_pawn = 194;
    /// The bonus for leaving such a square, in the same two parts.
    escape_bonus = 320;
    escape_bonus_per_pawn = 155;
    /// The points won by defending an underdefended piece, or lost by leaving it. The second is
    /// added if that piece is not a pawn.
    guard_points = 310;
    piece_guard_points = 450;
    block_bonus = 500;
    /// The penalty for opening a line to the mover's queen, or to an undefended piece.
    exposure_penalty = 490;

    check_bonus = 1200;
    /// What a check gains for each ten points by which the position is below alpha.
    check_bonus_per_shortfall = 101;
    /// What a discovered check adds to those.
    discovered_check_bonus = 350;
    discovered_attack_bonus = 440;
    /// The bonuses for attacking a more valuable or undefended piece, and for attacking one with no
    /// defender to spare.
    threat_bonus = 680;
    pressure_bonus = 400;
    pawn_move_bonus = 400;
}

pub struct Tension<'a> {
    position: &'a Position,
    own: Control,
    enemy: &'a Control,
    /// The mover's pieces that can be won outright.
    en_prise: Bitboard,
    /// The mover's pieces that need one more defender, and those that have none to spare.
    underdefended: Bitboard,
    barely_defended: Bitboard,
    /// The squares between the pieces that can be won and their attackers.
    blocks: Bitboard,
    /// The pieces that stand between a slider and the enemy's king, another enemy target, or a
    /// target of the mover's own.
    screening_king: Bitboard,
    screening_target: Bitboard,
    screening_own: Bitboard,
    /// The enemy's pieces with no defender, and those with none to spare.
    loose: Bitboard,
    pressed: Bitboard,
    check_points: i32,
}

impl<'a> Tension<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position, enemy: &'a Control, shortfall: i32) -> Self {
        let us = position.turn();
        let own = Control::of(position, us);
        let [pawns, queens, kings] =
            [Role::Pawn, Role::Queen, Role::King].map(|r| position.role(r));
        let (ours, theirs) = (position.side(us) & !kings, position.side(!us) & !kings);
        let outranked = |role| position.role(role) & enemy.by_cheaper_than(role);
        let outranked = outranked(Role::Rook)
            | outranked(Role::Queen)
            | enemy.by_role[Role::Pawn.index()] & !pawns;
        let en_prise = ours & (outranked | enemy.all & !own.all);
        let loose = theirs & !enemy.all;
        let screens = |targets, attacker| screens(position, targets, attacker);
        Self {
            position,
            own,
            enemy,
            en_prise,
            underdefended: ours & !outranked & (enemy.all & !own.all | enemy.twice & !own.twice),
            barely_defended: ours & !outranked & (enemy.all & !own.twice | enemy.twice),
            blocks: lines_of_attack(position, en_prise & !pawns),
            screening_king: screens(kings & position.side(!us), us),
            screening_target: screens(theirs & (queens | loose & !pawns), us),
            screening_own: screens(ours & (queens | !own.all & !pawns), !us),
            loose,
            pressed: theirs & own.all & enemy.all & !enemy.twice,
            check_points: check_bonus()
                + check_bonus_per_shortfall() * shortfall.clamp(0, 200) / 10,
        }
    }

    /// Returns a function that rates one piece's move by its destination and its attacks from
    /// there.
    #[inline(always)]
    pub fn rater(&self, role: Role, from: Square) -> impl Fn(Square, Bitboard) -> i32 + use<> {
        let Self { position, own, enemy, check_points, .. } = *self;
        let (us, pawns) = (position.turn(), position.role(Role::Pawn));
        let reach_before = attacks::of_role(us, role, from, position.occupied());
        // A piece already attacks its own destination, so it needs a second defender there. A pawn
        // does not.
        let defended = if role == Role::Pawn { own.all } else { own.twice };
        let hangs = enemy.by_cheaper_than(role) | enemy.all & !defended;
        let guarded = self.barely_defended & reach_before;
        let to_guard = (guarded | self.underdefended) & !Bitboard::from(from);
        let blocks = if self.en_prise.contains(from) { Bitboard::EMPTY } else { self.blocks };
        let prey =
            self.loose & !reach_before | more_valuable_than(position, role) & position.side(!us);
        let pressed = self.pressed & !reach_before;
        let king = position.pieces(!us, Role::King);

        let by_value = |base, per_pawn| base + per_pawn * value(role) / 100;
        let hang_penalty = by_value(hang_penalty(), hang_penalty_per_pawn());
        let for_leaving =
            when(self.en_prise, from, by_value(escape_bonus(), escape_bonus_per_pawn()))
                + when(self.screening_king, from, check_points + discovered_check_bonus())
                + when(self.screening_target, from, discovered_attack_bonus())
                + when(pawns, from, pawn_move_bonus())
                - when(self.screening_own, from, exposure_penalty())
                - when(guarded, guarded, guard_points())
                - when(guarded, !pawns, piece_guard_points());
        #[inline(always)]
        move |to, reach| {
            for_leaving + when(blocks, to, block_bonus()) - when(hangs, to, hang_penalty)
                + when(to_guard, reach, guard_points())
                + when(to_guard & !pawns, reach, piece_guard_points())
                + when(king, reach, check_points)
                + when(prey, reach, threat_bonus())
                + when(pressed, reach, pressure_bonus())
        }
    }
}

/// The points, if two sets share a square. A branch here would be mispredicted.
#[inline(always)]
fn when(squares: Bitboard, others: impl Into<Bitboard>, points: i32) -> i32 {
    i32::from((squares & others.into()).any()) * points
}

#[inline(always)]
fn more_valuable_than(position: &Position, role: Role) -> Bitboard {
    match role {
        Role::Pawn => !position.role(Role::Pawn) & !position.role(Role::King),
        Role::Knight | Role::Bishop => position.straight_sliders(),
        Role::Rook => position.role(Role::Queen),
        Role::Queen | Role::King => Bitboard::EMPTY,
    }
}

/// The sliders that would attack a square on an empty board.
#[inline(always)]
fn snipers(position: &Position, target: Square) -> Bitboard {
    attacks::bishop_rays(target) & position.diagonal_sliders()
        | attacks::rook_rays(target) & position.straight_sliders()
}

/// The pieces that stand alone between a target and a slider of the attacker's.
#[inline(always)]
fn screens(position: &Position, targets: Bitboard, attacker: Color) -> Bitboard {
    let mut screens = Bitboard::EMPTY;
    for target in targets {
        for sniper in snipers(position, target) & position.side(attacker) {
            let between = attacks::between(target, sniper) & position.occupied();
            screens |= if between.has_several() { Bitboard::EMPTY } else { between };
        }
    }
    screens
}

/// The empty squares across which the enemy's sliders attack these pieces.
#[inline(always)]
fn lines_of_attack(position: &Position, targets: Bitboard) -> Bitboard {
    let mut lines = Bitboard::EMPTY;
    for target in targets {
        for sniper in snipers(position, target) & position.side(!position.turn()) {
            let line = attacks::between(target, sniper);
            lines |= if (line & position.occupied()).any() { Bitboard::EMPTY } else { line };
        }
    }
    lines
}
