//! The search stack: the line from the root to the node being searched.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::history::PieceTo;
use super::score::{Depth, MAX_EVAL, MAX_PLY, Score};
use crate::chess::{Control, Game, Move, Position};
use crate::eval::{Evaluator, Kernel, Network, Scale};

/// One value for each ply. Plies before the root wrap around to the end, which is never written.
pub struct PerPly<T>(Box<[T; 256]>);

impl<T: Default> Default for PerPly<T> {
    fn default() -> Self {
        let values: Box<[T]> = (0..256).map(|_| T::default()).collect();
        Self(values.try_into().unwrap_or_else(|_| unreachable!()))
    }
}

impl<T> Index<u8> for PerPly<T> {
    type Output = T;

    fn index(&self, ply: u8) -> &T {
        &self.0[usize::from(ply)]
    }
}

impl<T> IndexMut<u8> for PerPly<T> {
    fn index_mut(&mut self, ply: u8) -> &mut T {
        &mut self.0[usize::from(ply)]
    }
}

/// A move on the search stack.
#[derive(Clone, Copy)]
pub struct Step {
    pub mv: Move,
    pub piece_to: PieceTo,
    pub is_quiet: bool,
}

/// A position on the search stack, with what its descendants need to know of it.
#[derive(Default)]
pub struct Frame {
    pub position: Position,
    /// The plies since the last capture, pawn move or null move.
    pub reversible_plies: u16,
    /// The corrected static score, absent in check.
    pub eval: Option<Score>,
    /// What the correction history adds to the static score.
    pub correction: Score,
    /// What the opponent attacks; set once the node turns to its moves.
    pub threats: Control,
    /// The move being searched; absent for a null move.
    pub step: Option<Step>,
    /// By how much that move's search is reduced.
    pub reduction: Depth,
    /// The killer move: the last quiet one that refuted a sibling of this position.
    pub killer: Option<Move>,
    /// How many nodes at this ply have failed high since their grandparent began.
    pub cutoffs: u32,
    /// The principal variation (PV) from here, last move first.
    pub reversed_pv: ArrayVec<Move, { MAX_PLY as usize }>,
}

pub struct SearchStack {
    frames: PerPly<Frame>,
    ply: u8,
    /// The keys of the positions before this one, back through the game.
    earlier_keys: Vec<u64>,
    evaluator: Evaluator,
}

impl SearchStack {
    pub fn new(network: Arc<Network>, kernel: Kernel) -> Self {
        let evaluator = Evaluator::new(network, kernel, MAX_PLY.into());
        Self { frames: PerPly::default(), ply: 0, earlier_keys: Vec::new(), evaluator }
    }

    pub fn evaluates_with(&self, network: &Arc<Network>, kernel: Kernel) -> bool {
        self.evaluator.uses(network, kernel)
    }

    pub fn start(&mut self, game: &Game) {
        self.ply = 0;
        self.earlier_keys.clear();
        self.earlier_keys.extend(game.earlier_keys());
        self.earlier_keys.reserve(MAX_PLY.into());
        let position = game.position().clone();
        let reversible_plies = position.halfmove_clock();
        self.evaluator.reset(&position);
        self.frames[0] = Frame { position, reversible_plies, ..Frame::default() };
        (1..=MAX_PLY)
            .for_each(|ply| (self.frames[ply].killer, self.frames[ply].cutoffs) = (None, 0));
    }

    pub fn ply(&self) -> u8 {
        self.ply
    }

    pub fn position(&self) -> &Position {
        &self.here().position
    }

    pub fn here(&self) -> &Frame {
        &self.frames[self.ply]
    }

    pub fn here_mut(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    /// An ancestor; before the root, a frame with no step and no score.
    pub fn back(&self, plies: u8) -> &Frame {
        &self.frames[self.ply.wrapping_sub(plies)]
    }

    pub fn back_mut(&mut self, plies: u8) -> &mut Frame {
        &mut self.frames[self.ply.wrapping_sub(plies)]
    }

    /// A descendant, as its last search left it.
    pub fn ahead(&self, plies: u8) -> &Frame {
        &self.frames[self.ply + plies]
    }

    pub fn ahead_mut(&mut self, plies: u8) -> &mut Frame {
        &mut self.frames[self.ply + plies]
    }

    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    pub fn scale(&self) -> Scale {
        self.evaluator.scale()
    }

    /// The network's score for the mover.
    pub fn evaluate(&mut self) -> Score {
        self.evaluator.evaluate(&self.frames[self.ply].position).clamp(-MAX_EVAL, MAX_EVAL)
    }

    #[inline]
    pub fn play(&mut self, mv: Move) {
        let position = &self.frames[self.ply].position;
        self.evaluator.push(position, mv);
        let (piece_to, is_quiet) = (PieceTo::new(position, mv), position.is_quiet(mv));
        let next = self.advance(Some(Step { mv, piece_to, is_quiet }));
        next.position.play(mv);
        next.reversible_plies = next.reversible_plies.min(next.position.halfmove_clock());
    }

    pub fn pass(&mut self) {
        let next = self.advance(None);
        next.position.pass();
        next.reversible_plies = 0;
    }

    /// Takes back a move or a null move.
    #[inline]
    pub fn take_back(&mut self) {
        self.ply -= 1;
        self.earlier_keys.pop();
        if self.here().step.is_some() {
            self.evaluator.pop();
        }
    }

    /// Sets this node's principal variation to `mv`, followed by the child's.
    pub fn extend_pv(&mut self, mv: Move) {
        let (here, next) = self.here_and_next();
        here.reversed_pv.clone_from(&next.reversed_pv);
        here.reversed_pv.push(mv);
    }

    #[inline]
    fn advance(&mut self, step: Option<Step>) -> &mut Frame {
        self.earlier_keys.push(self.position().key());
        let (here, next) = self.here_and_next();
        (here.step, here.reduction) = (step, 0);
        next.position.copy_from(&here.position);
        next.reversible_plies = here.reversible_plies.saturating_add(1);
        next.eval = None;
        next.reversed_pv.clear();
        self.ply += 1;
        self.here_mut()
    }

    #[inline]
    fn here_and_next(&mut self) -> (&mut Frame, &mut Frame) {
        let [here, next, ..] = &mut self.frames.0[self.ply.into()..] else { unreachable!() };
        (here, next)
    }
}
