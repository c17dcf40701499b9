//! The history heuristic: how well each move has done before, in several kinds of context.
//!
//! A quiet move's entries add up to a part of its cutoff logit, so together they are a logistic
//! regression that learns during the search. Each is moved only by what the whole sum got wrong.

use std::array;

use bytemuck::Zeroable;

use super::placement::{mix, moves_hash, pawn_hash, piece_hash, slot};
use super::stack::{Frame, SearchStack};
use super::tunable::tunables;
use crate::chess::{Bitboard, Move, Piece, Position, Role, Square, attacks};

/// The kinds of context that all moves of a position share.
const CONTEXTS: usize = 7;
const SLOTS: usize = 1 << 16;
/// Each move reads its own place in the target history, so that has to fit in the cache.
const TARGET_SLOTS: usize = 1 << 13;
/// An entry counts in this many parts of a point, so that small errors are not rounded away.
const PARTS_OF_POINT: i32 = 4;

tunables! {
    /// The points that each entry gains when a hopeless move succeeds. A narrow context seldom
    /// returns, so it learns faster.
    butterfly_rate = 220;
    target_rate = 140;
    reply_rate = 120;
    follow_up_rate = 40;
    line_rate = 180;
    enemy_rate = 330;
    attacked_rate = 115;
    pawn_rate = 105;
    piece_rate = 135;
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
/// Each square has two slots: one for when the opponent attacks it, and one for when not.
type BySquare<T> = [T; 2 * Square::COUNT];
/// A context's hash picks a slot, and the entries of its moves follow from there.
type Hashed = [MoveHistoryEntry; SLOTS + 6 * Square::COUNT];

/// A position's slot for each kind of context.
#[derive(Clone, Copy, Default)]
pub struct Contexts([u16; CONTEXTS]);

impl Contexts {
    #[inline(always)]
    pub fn new(stack: &SearchStack) -> Self {
        let (position, us) = (stack.position(), stack.position().turn());
        let hashes = [
            moves_hash(stack, [1]),
            moves_hash(stack, [2]),
            moves_hash(stack, [1, 2]),
            mix(position.side(!us).0),
            mix((position.side(us) & stack.here().threats.all).0),
            pawn_hash(position),
            piece_hash(position, us),
        ];
        Self(hashes.map(|hash| (slot::<SLOTS>(hash) ^ (us.index() * SLOTS / 2)) as u16))
    }

    /// The rates, in the order of the hashes.
    #[inline(always)]
    fn rates() -> [i32; CONTEXTS] {
        [
            reply_rate(),
            follow_up_rate(),
            line_rate(),
            enemy_rate(),
            attacked_rate(),
            pawn_rate(),
            piece_rate(),
        ]
    }
}

#[derive(Zeroable)]
struct Tables {
    /// Butterfly history: by colour, origin and destination.
    quiet: [BySquare<BySquare<MoveHistoryEntry>>; 2],
    /// Target history: by the move, and by the enemy's pieces that it attacks.
    by_targets: [MoveHistoryEntry; TARGET_SLOTS + 6 * Square::COUNT],
    by_context: [Hashed; CONTEXTS],
    /// Capture history: by move and victim. A promotion that takes nothing counts as taking a king.
    noisy: [[MoveHistoryEntry; 6]; PieceTo::COUNT],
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

    /// Returns a function that rates one piece's quiet move by its destination and its attacks from
    /// there.
    #[inline(always)]
    pub fn quiet_rater<'a>(
        &'a self,
        frame: &Frame,
        contexts: &Contexts,
        role: Role,
        from: Square,
    ) -> impl Fn(Square, Bitboard) -> i32 + use<'a> {
        let (us, attacked) = (frame.position.turn(), frame.threats.all);
        let (enemies, first) = (frame.position.side(!us), role.index() * Square::COUNT);
        let by_squares = &self.0.quiet[us.index()][square_slot(attacked, from)];
        let rows: [_; CONTEXTS] = array::from_fn(|kind| {
            &self.0.by_context[kind][usize::from(contexts.0[kind]) + first..][..Square::COUNT]
        });
        #[inline(always)]
        move |to, reach| {
            let by_targets = target_slot(reach & enemies, us.index()) + first + to.index();
            let sum = by_squares[square_slot(attacked, to)].get()
                + self.0.by_targets[by_targets].get()
                + rows.iter().map(|row| row[to.index()].get()).sum::<i32>();
            sum >> PARTS_OF_POINT.ilog2()
        }
    }

    /// Notes that a quiet move did better than expected by `error`, of which 4,096 is a certainty.
    pub fn learn_quiet(&mut self, frame: &Frame, contexts: &Contexts, mv: Move, error: i32) {
        let (position, attacked) = (&frame.position, frame.threats.all);
        let (piece, us) = (position.mover(mv), position.turn());
        let offset = piece.role().index() * Square::COUNT + mv.to().index();
        let bonus = |rate: i32| (PARTS_OF_POINT * rate * error + 2048) >> 12;

        let [from, to] = [mv.from(), mv.to()].map(|square| square_slot(attacked, square));
        self.0.quiet[us.index()][from][to].add(bonus(butterfly_rate()));
        let reach = attacks::of(piece, mv.to(), position.occupied() ^ mv.from());
        let targets = target_slot(reach & position.side(!us), us.index());
        self.0.by_targets[targets + offset].add(bonus(target_rate()));
        for (kind, rate) in Contexts::rates().into_iter().enumerate() {
            self.0.by_context[kind][usize::from(contexts.0[kind]) + offset].add(bonus(rate));
        }
    }

    #[inline]
    pub fn rate_noisy(&self, position: &Position, mv: Move) -> i32 {
        let (piece_to, victim) = noisy_slot(position, mv);
        self.0.noisy[piece_to][victim].get()
    }

    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        let (piece_to, victim) = noisy_slot(position, mv);
        self.0.noisy[piece_to][victim].add(bonus);
    }
}

#[inline(always)]
fn target_slot(targets: Bitboard, side: usize) -> usize {
    slot::<TARGET_SLOTS>(mix(targets.0)) ^ (side * TARGET_SLOTS / 2)
}

#[inline]
fn square_slot(attacked: Bitboard, square: Square) -> usize {
    2 * square.index() + usize::from(attacked.contains(square))
}

#[inline]
fn noisy_slot(position: &Position, mv: Move) -> (usize, usize) {
    (PieceTo::new(position, mv).index(), position.victim(mv).unwrap_or(Role::King).index())
}

#[test]
fn a_lesson_counts_most_where_it_was_learned_and_never_for_other_moves() {
    use crate::chess::Game;
    use crate::eval::{Kernel, Network};

    let mut history = History::default();
    let after = |reply: &str| {
        let (mut game, mut stack) =
            (Game::default(), SearchStack::new(Network::embedded(), Kernel::best()));
        game.play_text("e4").unwrap();
        stack.start(&game);
        stack.play(game.position().parse_san(reply).unwrap());
        stack
    };
    let [taught, similar] = ["e5", "c5"].map(after);
    let [good, bad, other] =
        ["Nf3", "Na3", "Nc3"].map(|san| taught.position().parse_san(san).unwrap());
    for (mv, error) in [(good, 2000), (bad, -2000)] {
        history.learn_quiet(taught.here(), &Contexts::new(&taught), mv, error);
    }
    let points = |stack: &SearchStack, mv: Move| {
        let rater =
            history.quiet_rater(stack.here(), &Contexts::new(stack), Role::Knight, mv.from());
        rater(mv.to(), attacks::knight(mv.to()))
    };
    assert!(points(&taught, good) > points(&similar, good) && points(&similar, good) > 0);
    assert!(points(&taught, bad) < points(&similar, bad) && points(&similar, bad) < 0);
    assert_eq!(points(&taught, other), 0);
}
