//! The student's best few moves, by a one-ply search of some moves with the captures played out.

use std::cmp::Reverse;

use crosier::internal::chess::{MoveList, Selection};
use crosier::internal::eval::{Evaluator, Kernel, Network};
use crosier::internal::search::wins_at_least;
use crosier::{Move, Piece, Position, Role, Square};
use fastrand::Rng;

const MATE: i32 = 30_000;
/// An upper bound on the plies of a move and all the captures after it.
const MAX_LINE: usize = 64;
/// After this many plies of captures, a check is ignored, and a capture must win material.
const THOROUGH_PLIES: u32 = 2;
/// The share of the captures that lose material which are tried anyway.
const SACRIFICE_SHARE: f32 = 0.1;
/// While the best move is this much worse than expected, more moves are tried.
const ALARM: i32 = 150;

const FIRST_REGRET: i32 = 20;
const MAX_REGRET: i32 = 120;
const REGRET_NOISE: i32 = 40;

#[derive(Clone, Copy)]
pub struct Effort {
    /// How many quiet moves to try.
    pub tries: usize,
    /// The score that the mover has had so far.
    pub expected: i32,
    /// How many moves to list at most, and how far below the best they may be.
    pub length: usize,
    pub margin: i32,
}

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub mv: Move,
    pub score: i32,
    /// Whether the score is the static one: the move gives no check, and no capture improves on it.
    pub is_calm: bool,
}

pub struct Shortlister {
    student: Evaluator,
    /// How far each quiet move fell short of the best when it was last tried, by piece and
    /// destination. That changes slowly, so trying a few moves is nearly as good as trying all.
    regrets: [[i32; Square::COUNT]; Piece::COUNT],
}

impl Shortlister {
    pub fn new() -> Self {
        let student = Evaluator::new(Network::embedded(), Kernel::best(), MAX_LINE);
        Self { student, regrets: [[FIRST_REGRET; _]; _] }
    }

    pub fn forget(&mut self) {
        self.regrets.as_flattened_mut().fill(FIRST_REGRET);
    }

    /// Lists the best few moves, best first.
    pub fn shortlist(
        &mut self,
        position: &Position,
        effort: Effort,
        random: &mut Rng,
    ) -> Vec<ScoredMove> {
        let (urgent, quiet) = self.sorted_moves(position, random);
        let mut tried = Vec::<ScoredMove>::with_capacity(urgent.len() + effort.tries);
        self.student.reset(position);
        for &mv in &urgent {
            self.try_move(position, mv, effort, &mut tried);
        }
        for mv in quiet {
            let is_content = tried.len() >= urgent.len() + effort.tries
                && tried[0].score > effort.expected - ALARM;
            if is_content {
                break;
            } else if tried.is_empty() || wins_at_least(position, mv, 0) {
                self.try_move(position, mv, effort, &mut tried);
            }
        }
        let best = tried.first().map_or(-MATE, |best| best.score);
        for candidate in tried.iter().filter(|candidate| !urgent.contains(&candidate.mv)) {
            *self.regret(position, candidate.mv) = (best - candidate.score).min(MAX_REGRET);
        }
        tried.retain(|candidate| candidate.score > best - effort.margin);
        tried.truncate(effort.length);
        tried
    }

    /// Splits the moves into the captures and evasions, which are tried first, and the quiet moves.
    fn sorted_moves(&mut self, position: &Position, random: &mut Rng) -> (MoveList, MoveList) {
        let (mut urgent, mut quiet): (MoveList, MoveList) = (position.legal_moves().into_iter())
            .filter(|&mv| !is_underpromotion(mv))
            .partition(|&mv| position.in_check() || !position.is_quiet(mv));
        urgent.retain(|mv| {
            position.in_check() || wins_at_least(position, *mv, 0) || random.f32() < SACRIFICE_SHARE
        });
        urgent.sort_by_key(|&mv| Reverse(position.victim(mv)));
        quiet.sort_by_cached_key(|&mv| {
            // A regret fades, so that every move gets another try.
            let regret = self.regret(position, mv);
            *regret -= *regret / 8;
            *regret + random.i32(0..REGRET_NOISE)
        });
        (urgent, quiet)
    }

    fn regret(&mut self, position: &Position, mv: Move) -> &mut i32 {
        &mut self.regrets[position.mover(mv).index()][mv.to().index()]
    }

    /// Searches a move, and inserts it by its score. The score is exact if the move makes the list.
    fn try_move(
        &mut self,
        position: &Position,
        mv: Move,
        effort: Effort,
        tried: &mut Vec<ScoredMove>,
    ) {
        let score_at = |place: usize| tried.get(place).map_or(-MATE, |other| other.score);
        let floor = (score_at(0) - effort.margin).max(score_at(effort.length - 1));
        let candidate = self.search(position, mv, (floor, MATE), 0);
        tried.insert(tried.partition_point(|other| other.score >= candidate.score), candidate);
    }

    fn search(
        &mut self,
        position: &Position,
        mv: Move,
        (alpha, beta): (i32, i32),
        ply: u32,
    ) -> ScoredMove {
        self.student.push(position, mv);
        let (score, is_calm) = self.quiesce(&position.after(mv), (-beta, -alpha), ply);
        self.student.pop();
        ScoredMove { mv, score: -score, is_calm }
    }

    /// The mover's score, and whether that is the static one.
    fn quiesce(&mut self, position: &Position, (alpha, beta): (i32, i32), ply: u32) -> (i32, bool) {
        let (mut best, mut moves) = (-MATE, MoveList::new());
        let mut is_calm = !position.in_check();
        if position.in_check() && ply < THOROUGH_PLIES {
            moves = position.legal_moves();
        } else {
            best = self.student.network_score(position);
            if best < beta {
                let least_gain = i32::from(ply >= THOROUGH_PLIES);
                position.for_each_move(Selection::Noisy, |mv| moves.push(mv));
                moves.retain(|mv| {
                    !is_underpromotion(*mv) && wins_at_least(position, *mv, least_gain)
                });
            }
        }
        moves.sort_by_key(|&mv| Reverse(position.victim(mv)));
        for mv in moves {
            let score = self.search(position, mv, (alpha.max(best), beta), ply + 1).score;
            is_calm &= score <= best;
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        (best, is_calm)
    }
}

fn is_underpromotion(mv: Move) -> bool {
    mv.promotion().is_some_and(|role| role != Role::Queen)
}

#[cfg(test)]
mod tests {
    use crosier::Variant;

    use super::*;

    fn listed(fen: &str) -> Vec<(String, bool)> {
        let position = Position::from_fen(fen, Variant::Standard).unwrap();
        let effort = Effort { tries: 2, expected: 0, length: 3, margin: 50 };
        let list = Shortlister::new().shortlist(&position, effort, &mut Rng::with_seed(1));
        list.iter().map(|candidate| (position.to_san(candidate.mv), candidate.is_calm)).collect()
    }

    #[test]
    fn a_free_queen_leaves_no_choice() {
        assert_eq!(listed("r3k3/pp6/8/3q4/4P3/8/PP6/R3K3 w"), [("exd5".into(), true)]);
    }

    #[test]
    fn a_check_is_not_calm() {
        assert_eq!(listed("r3k3/pp6/8/4q3/8/8/PP6/K3R3 w"), [("Rxe5+".into(), false)]);
    }

    #[test]
    fn a_mated_side_has_no_candidates() {
        assert_eq!(listed("k7/8/8/8/8/8/5PPP/r5K1 w"), []);
    }
}
