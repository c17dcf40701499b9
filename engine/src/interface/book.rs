//! Playing the opening from a book.

use fastrand::Rng;

use super::UciEngine;
use crate::chess::{Game, Move};
use crate::search::SearchLimits;

/// A book move is searched to this depth, to give it a score and a reply to ponder on.
const BOOK_MOVE_DEPTH: u64 = 6;

pub trait OpeningBook {
    fn choose(&self, game: &Game, random: &mut Rng) -> Option<Move>;
}

impl UciEngine {
    /// Narrows a search to a move from the book, unless it asks for certain moves or for a mate.
    pub(super) fn consult_book(&mut self, game: &Game, limits: &mut SearchLimits) {
        let is_wanted = self.settings.uses_book && limits.moves.is_empty() && limits.mate.is_none();
        let Some(book) = self.book.as_ref().filter(|_| is_wanted) else { return };
        let seeded = |seed| Rng::with_seed(seed ^ game.position().key());
        let mut random = self.settings.seed.map_or_else(|| self.random.fork(), seeded);
        if let Some(chosen) = book.choose(game, &mut random) {
            limits.moves = vec![chosen];
            limits.depth = Some(limits.depth.unwrap_or(u64::MAX).min(BOOK_MOVE_DEPTH));
        }
    }
}
