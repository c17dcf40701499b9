//! Static evaluation, by an efficiently updatable neural network (NNUE).

pub mod activity;
mod bare_king;
mod change;
pub mod features;
mod file;
mod kernel;
pub mod network;
mod refresh;

use std::sync::Arc;

pub use self::bare_king::is_bare_king_hunt;
use self::change::Change;
use self::features::{OUTPUT_BUCKETS, View};
pub use self::file::NetworkError;
pub use self::kernel::Kernel;
use self::kernel::{Scorer, Sums, widened};
pub use self::network::{Network, Scale};
use self::refresh::RefreshCache;
use crate::chess::{Color, Move, Position};

/// The network's first layer for one position of the line being searched.
#[derive(Clone)]
struct Accumulator {
    sums: [Box<Sums>; 2],
    is_ready: [bool; 2],
    /// The move that led here from the previous accumulator.
    change: Change,
}

/// Follows a line of moves, and scores its last position. Accumulator updates are lazy: many
/// positions are never scored, so a move is applied only when a score is needed.
pub struct Evaluator {
    network: Arc<Network>,
    kernel: Kernel,
    /// One scorer for each output bucket.
    scorers: Vec<Scorer>,
    line: Vec<Accumulator>,
    plies: usize,
    cache: RefreshCache,
}

impl Evaluator {
    /// Makes room for lines of up to `max_plies` moves.
    pub fn new(network: Arc<Network>, kernel: Kernel, max_plies: usize) -> Self {
        let sums = [(); 2].map(|()| widened(network.bias()));
        let empty = Accumulator { sums, is_ready: [false; 2], change: Change::NONE };
        let cache = RefreshCache::new();
        let scorers = (0..OUTPUT_BUCKETS).map(|bucket| Scorer::new(&network, bucket)).collect();
        Self { network, kernel, scorers, line: vec![empty; max_plies + 1], plies: 0, cache }
    }

    pub fn uses(&self, network: &Arc<Network>, kernel: Kernel) -> bool {
        Arc::ptr_eq(&self.network, network) && self.kernel == kernel
    }

    pub fn scale(&self) -> Scale {
        self.network.scale
    }

    /// Starts a new line.
    pub fn reset(&mut self, root: &Position) {
        self.plies = 0;
        for color in Color::ALL {
            self.refresh(root, color);
        }
    }

    /// Extends the line, which ends in `position`, by a move.
    #[inline]
    pub fn push(&mut self, position: &Position, mv: Move) {
        self.plies += 1;
        let accumulator = &mut self.line[self.plies];
        accumulator.is_ready = [false; 2];
        accumulator.change = Change::new(position, mv);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.plies -= 1;
    }

    /// The mover's score in `position`, which ends the line.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        bare_king::score(position).unwrap_or_else(|| self.network_score(position))
    }

    /// The mover's score by the network alone, with no special case for a bare king.
    pub fn network_score(&mut self, position: &Position) -> i32 {
        let bucket = features::output_bucket(position.occupied().count());
        self.catch_up(position, Color::White);
        self.catch_up(position, Color::Black);
        let sums = |color: Color| &*self.line[self.plies].sums[color.index()];
        let us = position.turn();
        let mut selected = activity::Selected::new();
        activity::select(position, &mut selected);
        let activity = self.kernel.activity(&self.network.activity, &selected);
        self.kernel.score([sums(us), sums(!us)], &activity, &self.scorers[bucket])
    }

    #[inline(always)]
    fn catch_up(&mut self, position: &Position, color: Color) {
        let layout = &self.network.layout;
        let (side, view) = (color.index(), layout.view(color, position.king(color)));
        let mut ready = self.plies;
        while !self.line[ready].is_ready[side] {
            if self.line[ready].change.enters(layout, view, color) {
                self.refresh(position, color);
                return self.fill_back(ready, color, view);
            }
            ready -= 1;
        }
        for ply in ready..self.plies {
            let [before, next, ..] = &mut self.line[ply..] else { unreachable!() };
            let sums = &mut next.sums[side];
            next.change.apply::<false>(&self.network, self.kernel, view, sums, &before.sums[side]);
            next.is_ready[side] = true;
        }
    }

    /// Derives the accumulators back to ply `first` from the last one, which spares each of their
    /// other moves a refresh.
    fn fill_back(&mut self, first: usize, color: Color, view: View) {
        let side = color.index();
        for ply in (first..self.plies).rev() {
            let [before, next, ..] = &mut self.line[ply..] else { unreachable!() };
            let sums = &mut before.sums[side];
            next.change.apply::<true>(&self.network, self.kernel, view, sums, &next.sums[side]);
            before.is_ready[side] = true;
        }
    }

    fn refresh(&mut self, position: &Position, color: Color) {
        let view = self.network.layout.view(color, position.king(color));
        let accumulator = &mut self.line[self.plies];
        let sums = &mut accumulator.sums[color.index()];
        self.cache.refresh(&self.network, self.kernel, view, position, sums);
        accumulator.is_ready[color.index()] = true;
    }
}
