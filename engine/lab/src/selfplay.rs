//! Quick games that yield the kind of positions that a search evaluates.
//!
//! Each move comes from a one-ply search with captures played out, by the engine's own network.
//! Such play soon strays from real chess, so each game is short, and starts from a sound one.
//!
//! The positions of one game share their errors, and a student that sees many of them learns the
//! game by heart. So few games branch off, and each gives only a position every ply or two.

use crosier::internal::chess::{MoveList, Selection};
use crosier::internal::eval::{Evaluator, Kernel, Network};
use crosier::internal::search::wins_at_least;
use crosier::{Color, Move, Position, Role};
use fastrand::Rng;

use crate::book::Book;
use crate::trunk::Trunk;

/// The share of a sound game's positions from which a quick game starts.
const BRANCHING_SHARE: f32 = 0.12;
/// Shallow play opens the position sooner than strong play does, so closed ones count for more.
const SHARE_PER_RAM: f32 = 0.05;
const MAX_PLIES: u32 = 40;
const MAX_PLIES_WITHOUT_PROGRESS: u16 = 24;
/// More than a move and all the captures after it.
const MAX_LINE: usize = 64;

/// Pieces vanish now and then: in pairs to reach level endings, and alone to reach imbalances.
const TRADE_RATE: f32 = 0.04;
const LOSS_RATE: f32 = 0.004;

const KEPT_SHARE: f32 = 0.17;
/// Searches in real games meet fewer full boards and lopsided positions than these games do.
const RARE_WEIGHT: f32 = 0.35;
const FULL_BOARD: u32 = 31;
const LOPSIDED: i32 = 350;
/// And they meet more endings.
const ENDING_WEIGHT: f32 = 2.0;
const ENDING: u32 = 14;
/// Where a capture wins material, the search plays it, and the static score hardly matters.
const NOISY_WEIGHT: f32 = 0.2;

/// Past this score a game teaches little, and soon ends.
const DECIDED: i32 = 700;
const DECIDED_ENDING_RATE: f32 = 0.2;
const MATE: i32 = 30_000;

/// Plays games, and keeps some of the positions that it scores.
pub struct SelfPlay<'a> {
    trunk: Trunk<'a>,
    player: Evaluator,
    random: Rng,
    kept: Vec<Position>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(seed: u64, book: &'a Book) -> Self {
        let player = Evaluator::new(Network::embedded(), Kernel::best(), MAX_LINE);
        Self { trunk: Trunk::new(book), player, random: Rng::with_seed(seed), kept: Vec::new() }
    }

    /// The next positions. Most are a few moves from the one before.
    pub fn take(&mut self, count: usize) -> impl Iterator<Item = Position> {
        while self.kept.len() < count {
            let start = self.trunk.advance(&mut self.random).clone();
            if self.chance(BRANCHING_SHARE + SHARE_PER_RAM * rams(&start) as f32) {
                self.play_game(start);
            }
        }
        self.kept.drain(..count)
    }

    fn play_game(&mut self, mut position: Position) {
        let mut lead = 0;
        for _ in 0..MAX_PLIES {
            let is_stuck = position.halfmove_clock() > MAX_PLIES_WITHOUT_PROGRESS;
            if is_stuck || position.count_moves() == 0 || position.has_insufficient_material() {
                return;
            }
            let (best, score) = self.choose(&position, lead);
            if score.abs() > DECIDED && self.chance(DECIDED_ENDING_RATE) {
                return;
            }
            position.play(best);
            lead = -score;
            position = self.with_fewer_pieces(&position).unwrap_or(position);
        }
    }

    fn with_fewer_pieces(&mut self, position: &Position) -> Option<Position> {
        let (losers, roles) = if self.chance(TRADE_RATE) {
            (&Color::ALL[..], Role::Knight..Role::King)
        } else if self.chance(LOSS_RATE) {
            (&[position.turn()][..], Role::Pawn..Role::King)
        } else {
            return None;
        };
        let role = Role::ALL[self.random.usize(roles.start.index()..roles.end.index())];
        let mut setup = position.to_setup();
        for &color in losers {
            let squares: Vec<_> = position.pieces(color, role).into_iter().collect();
            setup.board[self.random.choice(squares)?.index()] = None;
        }
        setup.validate().ok()
    }

    /// Tries a random share of the moves. The side in the lead tries fewer, which keeps games close.
    fn choose(&mut self, position: &Position, lead: i32) -> (Move, i32) {
        let quiet_share = (0.6 - lead as f32 / 900.0).clamp(0.15, 0.9);
        let noisy_share = (2.5 * quiet_share).min(1.0);
        let mut moves = position.legal_moves();
        self.random.shuffle(&mut moves);
        self.player.reset(position);
        let mut best = (moves[0], -MATE);
        for mv in moves {
            let is_quiet = position.is_quiet(mv);
            let is_tried = self.chance(if is_quiet { quiet_share } else { noisy_share })
                && (!is_quiet || wins_at_least(position, mv, 0));
            if is_tried || best.1 == -MATE || position.in_check() {
                let score = self.score_move(position, mv, (best.1, MATE), 0);
                if score > best.1 {
                    best = (mv, score);
                }
            }
        }
        best
    }

    fn score_move(&mut self, position: &Position, mv: Move, window: (i32, i32), ply: u32) -> i32 {
        self.player.push(position, mv);
        let score = -self.quiesce(&position.after(mv), -window.1, -window.0, ply);
        self.player.pop();
        score
    }

    fn quiesce(&mut self, position: &Position, mut alpha: i32, beta: i32, ply: u32) -> i32 {
        let mut moves = MoveList::new();
        if position.in_check() && ply < 2 {
            moves = position.legal_moves();
        } else {
            alpha = alpha.max(self.evaluate(position));
            if alpha < beta {
                position.for_each_move(Selection::Noisy, |mv| moves.push(mv));
                moves.retain(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
                moves.retain(|mv| wins_at_least(position, *mv, 0));
            }
        }
        moves.sort_by_key(|&mv| std::cmp::Reverse(position.victim(mv)));
        for mv in moves {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(self.score_move(position, mv, (alpha, beta), ply + 1));
        }
        alpha
    }

    fn evaluate(&mut self, position: &Position) -> i32 {
        let score = self.player.network_score(position);
        let pieces = position.occupied().count();
        let rarity = if score.abs() > LOPSIDED || pieces >= FULL_BOARD { RARE_WEIGHT } else { 1.0 };
        let is_kept = !position.in_check()
            && self
                .chance(KEPT_SHARE * rarity * if pieces <= ENDING { ENDING_WEIGHT } else { 1.0 })
            && (self.chance(NOISY_WEIGHT) || !has_winning_capture(position));
        if is_kept {
            self.kept.push(position.clone());
        }
        score
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.random.f32() < probability
    }
}

/// The pairs of pawns that block each other.
fn rams(position: &Position) -> u32 {
    let [white, black] = Color::ALL.map(|color| position.pieces(color, Role::Pawn));
    (white.offset(Color::White.forward()) & black).count()
}

fn has_winning_capture(position: &Position) -> bool {
    let mut wins = false;
    position.for_each_move(Selection::Noisy, |mv| wins = wins || wins_at_least(position, mv, 1));
    wins
}
