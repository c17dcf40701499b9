//! How well each move has done before, in several kinds of context.

use bytemuck::Zeroable;

use super::path::{Frame, Path};
use crate::chess::{Move, Piece, Position, Role, Square};

/// The earlier moves, in plies back, that a quiet move is remembered as an answer to.
const CONTINUATIONS: [u8; 3] = [1, 2, 4];

/// A running opinion within `-LIMIT..=LIMIT`.
#[derive(Clone, Copy, Zeroable)]
pub struct Tally<const LIMIT: i32>(i16);

impl<const LIMIT: i32> Tally<LIMIT> {
    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// Each update also fades the old value, so it never passes the limit and can change its mind.
    pub fn add(&mut self, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 = (self.get() + bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// A move as its piece and its target, which mean much the same in many positions.
#[derive(Clone, Copy)]
pub struct PieceTo(u16);

impl PieceTo {
    pub const COUNT: usize = Piece::COUNT * Square::COUNT;

    pub fn new(position: &Position, legal: Move) -> Self {
        Self((position.mover(legal).index() * Square::COUNT + legal.to().index()) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

type MoveTally = Tally<16_384>;
type ByPieceTo<T> = [T; PieceTo::COUNT];

#[derive(Zeroable)]
struct Tables {
    /// By colour, by which of its two squares are attacked, and by those squares.
    quiet: [[[MoveTally; Square::COUNT * Square::COUNT]; 4]; 2],
    /// By an earlier move, and by this one.
    continuation: ByPieceTo<ByPieceTo<MoveTally>>,
    /// By move and victim. A promotion that takes nothing counts as taking a king.
    noisy: ByPieceTo<[MoveTally; 6]>,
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

    /// Rates the quiet moves at the end of the path.
    #[inline]
    pub fn quiet_rater<'a>(&'a self, path: &'a Path) -> impl Fn(Move) -> i32 + 'a {
        static NO_MOVE: ByPieceTo<MoveTally> = [Tally(0); PieceTo::COUNT];
        let answers = CONTINUATIONS.map(|plies| {
            path.back(plies)
                .step
                .map_or(&NO_MOVE, |step| &self.0.continuation[step.piece_to.index()])
        });
        move |legal| {
            let (color, attacks, squares) = quiet_slot(path.here(), legal);
            let piece_to = PieceTo::new(path.position(), legal).index();
            let [last, own, older] = answers.map(|answers| answers[piece_to].get());
            self.0.quiet[color][attacks][squares].get() + last + own + older / 2
        }
    }

    #[inline]
    pub fn rate_noisy(&self, position: &Position, legal: Move) -> i32 {
        let (piece_to, victim) = noisy_slot(position, legal);
        self.0.noisy[piece_to][victim].get()
    }

    /// Credits a move at the end of the path.
    pub fn reward(&mut self, path: &Path, legal: Move, bonus: i32) {
        if path.position().is_quiet(legal) {
            self.reward_squares(path.here(), legal, bonus);
            self.reward_answer(path, 0, PieceTo::new(path.position(), legal), bonus);
        } else {
            let (piece_to, victim) = noisy_slot(path.position(), legal);
            self.0.noisy[piece_to][victim].add(bonus);
        }
    }

    /// Credits a quiet move, whatever came before it.
    pub fn reward_squares(&mut self, frame: &Frame, legal: Move, bonus: i32) {
        let (color, attacks, squares) = quiet_slot(frame, legal);
        self.0.quiet[color][attacks][squares].add(bonus);
    }

    /// Credits a quiet move, played `plies_back` on the path, as an answer to those before it.
    pub fn reward_answer(&mut self, path: &Path, plies_back: u8, answer: PieceTo, bonus: i32) {
        for earlier in
            CONTINUATIONS.into_iter().filter_map(|plies| path.back(plies_back + plies).step)
        {
            self.0.continuation[earlier.piece_to.index()][answer.index()].add(bonus);
        }
    }
}

#[inline]
fn quiet_slot(frame: &Frame, legal: Move) -> (usize, usize, usize) {
    let is_attacked = |square| usize::from(frame.threats.attacked.contains(square));
    let attacks = 2 * is_attacked(legal.from()) + is_attacked(legal.to());
    (
        frame.position.turn().index(),
        attacks,
        legal.to().index() * Square::COUNT + legal.from().index(),
    )
}

#[inline]
fn noisy_slot(position: &Position, legal: Move) -> (usize, usize) {
    (PieceTo::new(position, legal).index(), position.victim(legal).unwrap_or(Role::King).index())
}
