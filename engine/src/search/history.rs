//! The history heuristic: how well each move has done before, in several kinds of context.

use bytemuck::Zeroable;

use super::placement::target_slot;
use super::stack::{Frame, SearchStack};
use super::tunable::tunables;
use crate::chess::{Bitboard, Move, Piece, Position, Role, Square, attacks};

/// The earlier moves, in plies back, that continuation history pairs a quiet move with.
const CONTINUATIONS: [u8; 3] = [1, 2, 4];
const TARGET_SLOTS: usize = 1 << 15;

tunables! {
    /// What each table adds to a quiet move's points, per 1,024 of its entry. Reply, follow-up and
    /// plan are the continuation histories of one, two and four plies back.
    butterfly_weight = 44;
    reply_weight = 55;
    follow_up_weight = 24;
    plan_weight = 19;
    target_history_weight = 55;
}

/// A history score within `-LIMIT..=LIMIT`.
#[derive(Clone, Copy, Zeroable)]
pub struct HistoryEntry<const LIMIT: i32>(i16);

impl<const LIMIT: i32> HistoryEntry<LIMIT> {
    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// History gravity: each update also fades the old value, so it never passes the limit.
    pub fn add(&mut self, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 = (self.get() + bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// A move as its piece and its destination, which mean much the same in many positions.
#[derive(Clone, Copy)]
pub struct PieceTo(Piece, Square);

impl PieceTo {
    pub const COUNT: usize = Piece::COUNT * Square::COUNT;

    #[inline(always)]
    pub fn new(position: &Position, mv: Move) -> Self {
        Self(position.mover(mv), mv.to())
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.index() * Square::COUNT + self.1.index()
    }
}

type MoveHistoryEntry = HistoryEntry<16_384>;
type ByPieceTo<T> = [T; PieceTo::COUNT];
/// Each square has two slots: one for when the opponent attacks it, and one for when not.
type BySquare<T> = [T; 2 * Square::COUNT];

#[derive(Zeroable)]
struct Tables {
    /// Butterfly history: by colour, origin and destination.
    quiet: [BySquare<BySquare<MoveHistoryEntry>>; 2],
    /// Continuation history: by an earlier move, and by this one.
    continuation: ByPieceTo<ByPieceTo<MoveHistoryEntry>>,
    /// Target history: by the move, and by the enemy's pieces that it attacks.
    target: [MoveHistoryEntry; TARGET_SLOTS],
    /// Capture history: by move and victim. A promotion that takes nothing counts as taking a king.
    noisy: ByPieceTo<[MoveHistoryEntry; 6]>,
}

pub struct History(Box<Tables>);

impl Default for History {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl History {
    pub fn clear(&mut self) {
        bytemuck::write_zeroes(&mut *self.0);
    }

    #[inline(always)]
    pub fn of_quiet<'a>(&'a self, stack: &'a SearchStack) -> QuietHistory<'a> {
        static NO_MOVE: ByPieceTo<MoveHistoryEntry> = [HistoryEntry(0); PieceTo::COUNT];
        let answers = |plies| match stack.back(plies).step {
            Some(step) => &self.0.continuation[step.piece_to.index()],
            None => &NO_MOVE,
        };
        let [last, own, older] = CONTINUATIONS;
        QuietHistory {
            by_squares: &self.0.quiet[stack.position().turn().index()],
            answers: [answers(last), answers(own), answers(older)],
            by_targets: &self.0.target,
            enemies: stack.position().side(!stack.position().turn()),
            attacked: stack.here().threats.all,
        }
    }

    #[inline]
    pub fn rate_noisy(&self, position: &Position, mv: Move) -> i32 {
        let (piece_to, victim) = noisy_slot(position, mv);
        self.0.noisy[piece_to][victim].get()
    }

    /// Adds a bonus to the histories of a move in the current position.
    pub fn reward(&mut self, stack: &SearchStack, mv: Move, bonus: i32) {
        if stack.position().is_quiet(mv) {
            self.reward_butterfly(stack.here(), mv, bonus);
            self.reward_continuation(stack, 0, mv, bonus);
        } else {
            self.reward_noisy(stack.position(), mv, bonus);
        }
    }

    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        let (piece_to, victim) = noisy_slot(position, mv);
        self.0.noisy[piece_to][victim].add(bonus);
    }

    /// Adds a bonus to a quiet move's butterfly history, which ignores earlier moves.
    pub fn reward_butterfly(&mut self, frame: &Frame, mv: Move, bonus: i32) {
        let slot = |square| square_slot(frame.threats.all, square);
        self.0.quiet[frame.position.turn().index()][slot(mv.from())][slot(mv.to())]
            .add(boosted(bonus));
    }

    /// Adds a bonus to the continuation and target histories of a quiet move, played in the
    /// position `plies_back` plies up the stack.
    pub fn reward_continuation(
        &mut self,
        stack: &SearchStack,
        plies_back: u8,
        mv: Move,
        bonus: i32,
    ) {
        let position = &stack.back(plies_back).position;
        let answer = PieceTo::new(position, mv);
        for earlier in
            CONTINUATIONS.into_iter().filter_map(|plies| stack.back(plies_back + plies).step)
        {
            self.0.continuation[earlier.piece_to.index()][answer.index()].add(bonus);
        }
        let reach = attacks::of(answer.0, mv.to(), position.occupied() ^ mv.from());
        let targets = reach & position.side(!position.turn());
        self.0.target[target_slot::<TARGET_SLOTS>(targets, answer.index())].add(boosted(bonus));
    }
}

/// The parts of the histories that apply to the quiet moves of one position.
pub struct QuietHistory<'a> {
    by_squares: &'a BySquare<BySquare<MoveHistoryEntry>>,
    answers: [&'a ByPieceTo<MoveHistoryEntry>; CONTINUATIONS.len()],
    by_targets: &'a [MoveHistoryEntry; TARGET_SLOTS],
    enemies: Bitboard,
    attacked: Bitboard,
}

impl<'a> QuietHistory<'a> {
    /// Returns a function that rates one piece's move by its destination and its attacks from
    /// there.
    #[inline(always)]
    pub fn rater(&self, piece: Piece, from: Square) -> impl Fn(Square, Bitboard) -> i32 + use<'a> {
        let Self { attacked, enemies, by_targets, answers: [last, own, older], .. } = *self;
        let by_to = &self.by_squares[square_slot(attacked, from)];
        #[inline(always)]
        move |to, reach| {
            let answer = PieceTo(piece, to).index();
            let targets = target_slot::<TARGET_SLOTS>(reach & enemies, answer);
            let sum = butterfly_weight() * by_to[square_slot(attacked, to)].get()
                + reply_weight() * last[answer].get()
                + follow_up_weight() * own[answer].get()
                + plan_weight() * older[answer].get()
                + target_history_weight() * by_targets[targets].get();
            sum >> 10
        }
    }
}

/// Butterfly and target history are the smallest tables, so each entry serves many positions. They
/// get larger updates, to follow the tree more quickly.
#[inline]
fn boosted(bonus: i32) -> i32 {
    bonus * 3 / 2
}

#[inline]
fn square_slot(attacked: Bitboard, square: Square) -> usize {
    2 * square.index() + usize::from(attacked.contains(square))
}

#[inline]
fn noisy_slot(position: &Position, mv: Move) -> (usize, usize) {
    (PieceTo::new(position, mv).index(), position.victim(mv).unwrap_or(Role::King).index())
}
