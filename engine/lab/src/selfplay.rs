//! Quick games that yield the kind of positions that a search evaluates.
//!
//! Each move comes from a one-ply search with captures played out, and a share of the positions
//! that it scores are kept. So a label costs little more than one look by the teacher.

use crosier::internal::chess::{Game, Move, MoveList, Position, Role, Selection};
use crosier::internal::search::wins_at_least;
use fastrand::Rng;

use crate::sample::Sample;

const CHESS960_SHARE: f32 = 0.1;
const MAX_RANDOM_OPENING_PLIES: u32 = 8;
const MAX_PLIES: u32 = 240;
/// Sudden losses of material lead to endings and imbalances that even play would rarely reach.
const PIECE_REMOVAL_RATE: f32 = 0.01;
const KEPT_SHARE: f32 = 0.5;
/// Past this score in the teacher's units, a game teaches little, and soon ends.
const DECIDED: i32 = 1500;
const DECIDED_ENDING_RATE: f32 = 0.15;
const MATE: i32 = 30_000;

/// Plays games, and collects samples from them.
pub struct SelfPlay<Teacher> {
    teacher: Teacher,
    random: Rng,
    samples: Vec<Sample>,
}

impl<Teacher: FnMut(&Position) -> i32> SelfPlay<Teacher> {
    pub fn new(teacher: Teacher, seed: u64) -> Self {
        Self { teacher, random: Rng::with_seed(seed), samples: Vec::new() }
    }

    pub fn collect(mut self, count: usize) -> Vec<Sample> {
        while self.samples.len() < count {
            self.play_game();
        }
        self.samples.truncate(count);
        self.samples
    }

    fn play_game(&mut self) {
        let mut game = self.random_opening();
        let mut lead = 0;
        for _ in 0..MAX_PLIES {
            if game.outcome().is_some() {
                return;
            }
            let (best, score) = self.choose(game.position(), lead);
            if score.abs() > DECIDED && self.chance(DECIDED_ENDING_RATE) {
                return;
            }
            game.play(best);
            lead = -score;
            if self.chance(PIECE_REMOVAL_RATE) {
                game = self.without_a_piece(game.position()).map_or(game, Game::from);
            }
        }
    }

    fn random_opening(&mut self) -> Game {
        let mut position = Position::default();
        if self.chance(CHESS960_SHARE) {
            position = Position::chess960(self.random.u16(..960));
        }
        for _ in 0..self.random.u32(..=MAX_RANDOM_OPENING_PLIES) {
            if let Some(&legal) = self.random.choice(&position.legal_moves()) {
                position.play(legal);
            }
        }
        position.into()
    }

    fn without_a_piece(&mut self, position: &Position) -> Option<Position> {
        let squares: Vec<_> =
            (position.occupied() ^ position.role(Role::King)).into_iter().collect();
        let mut setup = position.to_setup();
        setup.board[self.random.choice(squares)?.index()] = None;
        setup.validate().ok()
    }

    /// Tries a random share of the moves. The side in the lead tries fewer, which keeps games close.
    fn choose(&mut self, position: &Position, lead: i32) -> (Move, i32) {
        let quiet_share = (0.5 - lead as f32 / 2000.0).clamp(0.15, 0.8);
        let noisy_share = (2.0 * quiet_share).min(1.0);
        let mut moves = position.legal_moves();
        self.random.shuffle(&mut moves);
        let mut best = (moves[0], -MATE);
        for legal in moves {
            let share = if position.is_quiet(legal) { quiet_share } else { noisy_share };
            if best.1 == -MATE || position.in_check() || self.chance(share) {
                let score = -self.quiesce(&position.after(legal), -MATE, -best.1, 0);
                if score > best.1 {
                    best = (legal, score);
                }
            }
        }
        best
    }

    fn quiesce(&mut self, position: &Position, mut alpha: i32, beta: i32, ply: u32) -> i32 {
        let mut moves = MoveList::new();
        if position.in_check() && ply < 2 {
            moves = position.legal_moves();
        } else {
            alpha = alpha.max(self.label(position));
            if alpha < beta {
                position.for_each_move(Selection::Noisy, |legal| moves.push(legal));
                moves.retain(|legal| legal.promotion().is_none_or(|role| role == Role::Queen));
                moves.retain(|legal| wins_at_least(position, *legal, 0));
            }
        }
        moves.sort_by_key(|&legal| std::cmp::Reverse(position.victim(legal)));
        for legal in moves {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(-self.quiesce(&position.after(legal), -beta, -alpha, ply + 1));
        }
        alpha
    }

    fn label(&mut self, position: &Position) -> i32 {
        let score = (self.teacher)(position);
        if !position.in_check() && self.chance(KEPT_SHARE) {
            self.samples.push(Sample::new(position, score));
        }
        score
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.random.f32() < probability
    }
}
