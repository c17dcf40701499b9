//! The inputs of one move: what draws the eye to it, and what hides its faults.

use super::attack_map::AttackMap;
use super::checks::{best_check, threatened_check};
use super::context::{PositionContext, STANDINGS, most_valuable, role_on};
use super::one_hot::{OneHot, Rows};
use crate::chess::{Bitboard, Move, MoveKind, Piece, Position, Role, Square, attacks};
use crate::human::MoveEval;
use crate::search::exchange::{immediate_gain, wins_at_least};

/// The edges of the ranges into which numbers are sorted. All but `PLACES` are in centipawns.
const LOSSES: [i32; 14] = [1, 10, 20, 35, 50, 75, 100, 140, 200, 280, 400, 600, 900, 5000];
const GAINS: [i32; 14] = [-500, -300, -180, -110, -70, -40, -20, -5, 10, 50, 120, 250, 450, 800];
const EXCHANGES: [i32; 7] = [-600, -300, -150, 0, 1, 150, 400];
const PLACES: [i32; 7] = [1, 2, 3, 5, 8, 13, 21];

/// A move and the position after it, from which its inputs are read.
pub struct MoveInputs<'a> {
    context: &'a PositionContext<'a>,
    move_eval: &'a MoveEval,
    mv: Move,
    piece: Piece,
    role: OneHot,
    from: Square,
    /// Where the piece lands, even in castling.
    to: Square,
    after: Position,
    ours: AttackMap,
    theirs: AttackMap,
    /// What the piece attacks before the move, and after it.
    old_reach: Bitboard,
    reach: Bitboard,
}

impl<'a> MoveInputs<'a> {
    pub fn new(context: &'a PositionContext, mv: Move, move_eval: &'a MoveEval) -> Self {
        let (piece, from) = (context.position.mover(mv), mv.from());
        let after = context.position.after(mv);
        let to = if mv.kind() == MoveKind::Castle { after.king(context.us) } else { mv.to() };
        let [ours, theirs] = AttackMap::of_both(&after, context.us);
        let old_reach = attacks::of(piece, from, context.position.occupied());
        let reach = attacks::of(piece, to, after.occupied());
        let role = OneHot::role(piece.role());
        Self {
            context,
            move_eval,
            mv,
            piece,
            role,
            from,
            to,
            after,
            ours,
            theirs,
            old_reach,
            reach,
        }
    }

    pub fn describe(&self, rows: &mut Rows) {
        self.shape(rows);
        self.safety(rows);
        self.attack(rows);
        self.placement(rows);
        self.history(rows);
        self.scores(rows);
        self.reply(rows);
    }

    fn shape(&self, rows: &mut Rows) {
        let Self { context, mv, role, from, to, .. } = *self;
        rows.add(role * context.square(to));
        rows.add(role * OneHot::of(context.rank(from), 8) * OneHot::of(from_edge(from), 4));
        let advance = i32::from(context.rank(to)) - i32::from(context.rank(from));
        let length = OneHot::range(from.distance(to).into(), &[2, 3, 5]);
        rows.add(role * OneHot::range(advance, &[0, 1]) * length);
        rows.add(role * OneHot::role(context.position.victim(mv)));
        rows.add(OneHot::role(mv.promotion()));
        rows.add(OneHot::when(mv.kind() == MoveKind::Castle));
        rows.add(OneHot::when(mv.kind() == MoveKind::EnPassant));
    }

    fn safety(&self, rows: &mut Rows) {
        let Self { context, mv, role, from, to, ref after, ref ours, ref theirs, .. } = *self;
        let is_quiet = OneHot::either(context.position.is_quiet(mv));
        let exchange = EXCHANGES.partition_point(|&edge| wins_at_least(context.position, mv, edge));
        rows.add(OneHot::of(exchange, EXCHANGES.len() + 1) * is_quiet);
        rows.add(role * theirs.cheapest(to));
        rows.add(theirs.count(to) * ours.count(to) * is_quiet);
        rows.add(role * context.theirs.cheapest(from));
        rows.add(role * OneHot::when(context.ours.en_prise.contains(from)));

        // The other pieces that the move rescues, abandons and leaves en prise.
        let (were, are) = (context.ours.en_prise & !Bitboard::from(from), ours.en_prise);
        rows.add(most_valuable(after, were & !are) * OneHot::either((self.reach & were).any()));
        rows.add(most_valuable(after, are & !were & !Bitboard::from(to)));
        rows.add(most_valuable(after, are & were));
        let guarded = self.reach & !self.old_reach & after.side(context.us) & theirs.once;
        rows.add(most_valuable(after, guarded));
        rows.add(best_check(after).or_none() * context.danger.or_none());
    }

    fn attack(&self, rows: &mut Rows) {
        let Self { context, role, to, ref after, ref theirs, reach, .. } = *self;
        let king = after.king(!context.us);
        let enemies = after.side(!context.us) ^ king;
        rows.add(role * OneHot::when(after.checkers().contains(to)));
        rows.add(OneHot::when((after.checkers() & !Bitboard::from(to)).any()));
        let replies = after.count_moves() as usize;
        rows.add(
            OneHot::when(replies < 4) * OneHot::of(replies, 4) * OneHot::either(after.in_check()),
        );

        rows.add(threatened_check(after));

        rows.add_each(reach & enemies, |target| {
            role * role_on(after, target) * OneHot::either(theirs.once.contains(target))
        });
        let threatened = theirs.en_prise & !context.theirs.en_prise;
        let is_safe = OneHot::either(!self.ours.en_prise.contains(to));
        rows.add(most_valuable(after, threatened & reach) * is_safe);
        rows.add(most_valuable(after, threatened & !reach));
        rows.add(OneHot::when(((threatened | king) & reach).has_several()) * is_safe);

        // Pins, skewers and batteries.
        let behind =
            |screens| attacks::of(self.piece, to, after.occupied() ^ reach & screens) & !reach;
        rows.add(most_valuable(after, behind(enemies | king) & (enemies | king)) * is_safe);
        rows.add(most_valuable(after, behind(after.side(context.us)) & (enemies | king)));
        let near_king = reach & attacks::king(king);
        rows.add(
            role * OneHot::when(near_king.any())
                * OneHot::either((near_king & self.ours.twice).any()),
        );
    }

    fn placement(&self, rows: &mut Rows) {
        let Self { context, piece, role, from, to, ref after, .. } = *self;
        let (us, pawns) = (context.us, after.role(Role::Pawn));
        let approach = |goal: Square| i32::from(from.distance(goal)) - i32::from(to.distance(goal));
        let enemy_king = after.king(!us);
        rows.add(role * OneHot::range(to.distance(enemy_king).into(), &[2, 3, 4, 6]));
        rows.add(OneHot::range(approach(enemy_king), &[0, 1, 2]));
        rows.add(OneHot::distance(to, after.king(us), 5));
        let room = |reach: Bitboard| (reach & !after.side(us)).count() as i32;
        rows.add(OneHot::range(room(self.reach) - room(self.old_reach), &[-4, -1, 2, 5]));

        let is = |role| OneHot::when(piece.role() == role);
        let pawns_on_file =
            |color| OneHot::either((pawns & after.side(color) & Bitboard::file(to.file())).any());
        rows.add(is(Role::Rook) * pawns_on_file(us) * pawns_on_file(!us));
        let their_pawns = pawns & after.side(!us);
        let stops = |pawn: Square| {
            pawn.file().abs_diff(to.file()) <= 1 && context.rank(pawn) > context.rank(to)
        };
        let is_passed = piece.role() == Role::Pawn && !their_pawns.into_iter().any(stops);
        rows.add(OneHot::when(is_passed) * OneHot::of(context.rank(to), 8));
        for targets in [their_pawns, pawns & after.side(us)] {
            let targets = if piece.role() == Role::King { targets } else { Bitboard::EMPTY };
            let nearest = targets.into_iter().min_by_key(|&pawn| from.distance(pawn));
            rows.add(OneHot::maybe(nearest.map(|pawn| (approach(pawn) + 1).max(0) as usize), 3));
        }
    }

    /// The inputs about earlier moves. People look where the last moves were, follow up their own,
    /// and overlook again what they overlooked before.
    fn history(&self, rows: &mut Rows) {
        let Self { context, mv, role, from, to, .. } = *self;
        let is_quiet = OneHot::either(context.position.is_quiet(mv));
        let [last, own, older, own_older] = [0, 1, 2, 3].map(|age| context.past_move(age));
        let holds =
            |past: Option<Move>, test: &dyn Fn(Move) -> bool| OneHot::when(past.is_some_and(test));

        rows.add(OneHot::distance(to, last.map(Move::to), 6));
        let last_captured =
            context.past[0].as_ref().is_some_and(|past| !past.before.is_quiet(past.played));
        rows.add(holds(last, &|last| last.to() == to) * OneHot::either(last_captured));
        rows.add(role * holds(last, &|last| self.reach.contains(last.to())));
        let last_reach = last.and_then(|last| {
            Some(attacks::of(
                context.position.piece_on(last.to())?,
                last.to(),
                context.position.occupied(),
            ))
        });
        let last_reach = last_reach.unwrap_or_default();
        rows.add(
            OneHot::when(last_reach.contains(from))
                * OneHot::either(context.ours.en_prise.contains(from)),
        );
        rows.add(OneHot::when(last_reach.contains(to)));
        rows.add(OneHot::when((last_reach & self.reach & self.after.side(context.us)).any()));
        rows.add(holds(last, &|last| last.from() == to));
        rows.add(holds(older, &|older| older.to() == to));

        rows.add(OneHot::distance(from, own.map(Move::to), 5));
        rows.add(role * holds(own, &|own| own.to() == from) * is_quiet);
        rows.add(holds(own_older, &|own| own.to() == from));
        rows.add(
            holds(own, &|own| own.from() == to)
                * OneHot::either(own.is_some_and(|own| own.to() == from)),
        );
        rows.add(holds(own, &|own| attacks::between(from, to).contains(own.from())));
        let supported = own.and_then(|own| {
            Some(attacks::of(context.position.piece_on(own.to())?, own.to(), self.after.occupied()))
        });
        rows.add(OneHot::when(supported.is_some_and(|reach| reach.contains(to))) * is_quiet);

        let earlier = context.past[1].as_ref().map(|past| &past.before);
        let was_there = earlier.filter(|earlier| {
            earlier.piece_on(from) == Some(self.piece)
                && earlier.piece_on(mv.to()) == context.position.piece_on(mv.to())
                && earlier.is_legal(mv)
        });
        let was_sound = was_there.map(|earlier| usize::from(wins_at_least(earlier, mv, 0)));
        rows.add(
            OneHot::when(earlier.is_some()) * OneHot::maybe(was_sound, 2).or_none() * is_quiet,
        );
        let repeats = context.game.earlier_keys().iter().filter(|&&key| key == self.after.key());
        rows.add(
            OneHot::maybe(repeats.count().checked_sub(1), 2)
                * OneHot::range(context.best, &[-100, 100]),
        );
    }

    fn scores(&self, rows: &mut Rows) {
        let Self { context, move_eval, .. } = *self;
        let [static_eval, qsearch] = [move_eval.static_eval, move_eval.qsearch].map(i32::from);
        let place = |score: fn(&MoveEval) -> i16| {
            let better = context.move_evals.iter().filter(|other| score(other) > score(move_eval));
            OneHot::range(better.count() as i32, &PLACES)
        };
        for one_hot in [
            OneHot::range(context.best - qsearch, &LOSSES),
            OneHot::range(static_eval - context.best, &GAINS),
            OneHot::range(qsearch, &STANDINGS),
            place(|move_eval| move_eval.static_eval),
            place(|move_eval| move_eval.qsearch),
        ] {
            rows.add(one_hot * context.uses_scores);
        }
    }

    /// The inputs about how easy the refutation is to see.
    fn reply(&self, rows: &mut Rows) {
        let Self { context, ref after, .. } = *self;
        let reply = self.move_eval.reply().filter(|_| !after.in_check());
        let of_reply =
            |one_hot: &dyn Fn(Move) -> usize, count| OneHot::maybe(reply.map(one_hot), count);
        let role = OneHot::role(reply.map(|reply| after.mover(reply).role()));
        let takes_mover = of_reply(&|reply| usize::from(reply.to() == self.to), 2);
        rows.add(role * of_reply(&|reply| usize::from(reply.from().distance(reply.to()) / 2), 3));
        rows.add(OneHot::role(reply.and_then(|reply| after.victim(reply))).or_none() * takes_mover);
        let retreats = |reply: Move| context.rank(reply.to()) > context.rank(reply.from());
        let has_just_moved =
            |reply: Move| context.past_move(0).is_some_and(|last| last.to() == reply.from());
        let is_free = |reply| wins_at_least(after, reply, immediate_gain(after, reply));
        rows.add(
            takes_mover
                * of_reply(&|reply| retreats(reply).into(), 2)
                * of_reply(&|reply| has_just_moved(reply).into(), 2)
                * of_reply(&|reply| is_free(reply).into(), 2),
        );
    }
}

/// The files between a square and the nearer side of the board.
fn from_edge(square: Square) -> u8 {
    square.file().min(7 - square.file())
}
