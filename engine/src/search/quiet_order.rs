//! Rating quiet moves, piece by piece as they are generated: by their history and by the tension.

use super::history::{Contexts, History};
use super::ranking::Entries;
use super::score::Score;
use super::stack::{Frame, SearchStack};
use super::tension::Tension;
use super::tunable::tunables;
use crate::chess::{Bitboard, Move, MoveKind, MoveSink, Piece, Role, Selection, Square, attacks};

tunables! {
    killer_bonus = 400, 200;
    castling_bonus = 520;
    /// The penalty for undoing the same side's last move.
    retraction_penalty = 450;
}

#[inline(always)]
pub fn rank_quiet(
    stack: &SearchStack,
    history: &History,
    contexts: &Contexts,
    shortfall: Score,
    entries: &mut Entries,
) {
    let (frame, position) = (stack.here(), stack.position());
    let backwards = |mv: Move| Move::new(mv.to(), mv.from(), MoveKind::Normal);
    let mut ranker = Ranker {
        entries,
        frame,
        history,
        contexts,
        tension: Tension::new(position, &frame.threats, shortfall),
        killer: frame.killer.unwrap_or(Move::NOWHERE),
        retraction: stack.back(2).step.map_or(Move::NOWHERE, |step| backwards(step.mv)),
    };
    position.generate_into(Selection::Quiet, &mut ranker);
}

struct Ranker<'a, 'b> {
    entries: &'a mut Entries<'b>,
    frame: &'a Frame,
    history: &'a History,
    contexts: &'a Contexts,
    tension: Tension<'a>,
    killer: Move,
    retraction: Move,
}

impl Ranker<'_, '_> {
    #[inline(always)]
    fn rank(&mut self, role: Role, from: Square, targets: Bitboard) {
        let (us, occupied) = (self.frame.position.turn(), self.frame.position.occupied());
        let history = self.history.quiet_rater(self.frame, self.contexts, role, from);
        let tension = self.tension.rater(role, from);
        for to in targets {
            let (mv, reach) = (
                Move::new(from, to, MoveKind::Normal),
                attacks::of_role(us, role, to, occupied ^ from),
            );
            let points = history(to, reach)
                + tension(to, reach)
                + killer_bonus() * i32::from(mv == self.killer)
                - retraction_penalty() * i32::from(mv == self.retraction);
            self.entries.push(mv, points);
        }
    }
}

impl MoveSink for Ranker<'_, '_> {
    /// Castling is the only quiet move that the generator passes on singly.
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        let history = self.history.quiet_rater(self.frame, self.contexts, Role::King, mv.from());
        self.entries.push(mv, history(mv.to(), attacks::king(mv.to())) + castling_bonus());
    }

    #[inline(never)]
    fn pawn_moves(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            self.rank(Role::Pawn, to.offset(-step), to.into());
        }
    }

    /// Each role gets its own copy of the loop, so that its attacks are found without a branch.
    #[inline(never)]
    fn piece_moves(&mut self, from: Square, targets: Bitboard) {
        match self.frame.position.piece_on(from).map(Piece::role).filter(|_| targets.any()) {
            Some(Role::Knight) => self.rank(Role::Knight, from, targets),
            Some(Role::Bishop) => self.rank(Role::Bishop, from, targets),
            Some(Role::Rook) => self.rank(Role::Rook, from, targets),
            Some(Role::Queen) => self.rank(Role::Queen, from, targets),
            Some(_) => self.rank(Role::King, from, targets),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::ranking::Ranking;
    use super::*;
    use crate::chess::{Control, Game, Position, Variant};
    use crate::eval::{Kernel, Network};

    /// The quiet moves, best first, before any history is known.
    fn ranked(position: &Position) -> Vec<(Move, i32)> {
        let mut stack = SearchStack::new(Network::embedded(), Kernel::best());
        stack.start(&Game::from(position.clone()));
        stack.here_mut().threats = Control::of(position, !position.turn());
        let mut ranking = Ranking::default();
        ranking.refill(None, |entries| {
            rank_quiet(&stack, &History::default(), &Contexts::default(), 0, entries);
        });
        std::iter::from_fn(|| ranking.take_best()).collect()
    }

    #[test]
    fn the_tension_tells_two_moves_apart() {
        let cases = [
            ("a safe square", "7k/8/2p5/8/8/2N5/8/7K w - - 0 1", "Ne4", "Nd5"),
            ("an escape", "7k/8/8/8/1p6/2N5/8/5N1K w - - 0 1", "Ne4", "Ne3"),
            ("a guard", "2r4k/8/8/8/8/2N5/7K/R7 w - - 0 1", "Rc1", "Rd1"),
            ("a guard that stays", "2r4k/8/8/8/8/2N5/7K/2R5 w - - 0 1", "Rc2", "Rd1"),
            ("a block", "6k1/8/2b5/8/8/8/K3PN2/6NR w - - 0 1", "Nf3", "Ngh3"),
            ("a screen that stays", "3r3k/8/8/8/8/3N4/8/3Q1N1K w - - 0 1", "Ne3", "Nb4"),
            ("a check", "7k/8/8/8/8/8/8/R5K1 w - - 0 1", "Ra8+", "Ra7"),
            ("a discovered check", "7k/8/8/8/8/2N5/1B6/5N1K w - - 0 1", "Ne4+", "Ne3"),
            ("a threat", "6rk/8/8/8/4N3/8/8/7K w - - 0 1", "Nf6", "Nc5"),
        ];
        for (reason, fen, better, worse) in cases {
            let position = Position::from_fen(fen, Variant::Standard).unwrap();
            let ranked = ranked(&position);
            let points = |san| {
                let wanted = position.parse_san(san).unwrap();
                ranked.iter().find(|&&(mv, _)| mv == wanted).unwrap().1
            };
            assert!(points(better) > points(worse), "{reason}");
        }
    }

    #[test]
    fn every_quiet_move_is_ranked_once() {
        let (mut position, mut random) = (Position::default(), fastrand::Rng::with_seed(1));
        while let Some(next) = random.choice(position.legal_moves())
            && position.occupied().count() > 6
        {
            let mut quiet = position.legal_moves().to_vec();
            quiet.retain(|&mv| position.is_quiet(mv));
            let mut found: Vec<_> = ranked(&position).into_iter().map(|(mv, _)| mv).collect();
            quiet.sort_by_key(|mv| mv.bits());
            found.sort_by_key(|mv| mv.bits());
            assert_eq!(found, quiet);
            position.play(next);
        }
    }
}
