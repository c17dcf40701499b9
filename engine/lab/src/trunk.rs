//! Sound games, by a shallow search of the engine's own. Quick games branch off from them.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crosier::internal::eval::{Kernel, Network};
use crosier::internal::search::{SearchJob, SearchLimits, Searcher, Table, run_to_end};
use crosier::{Game, Position};
use fastrand::Rng;

use crate::book::Book;

const DEPTH: u64 = 3;
const BOOK_SHARE: f32 = 0.9;
/// Of the other games.
const CHESS960_SHARE: f32 = 0.1;
/// Games differ because each of their first moves is the best of only some.
const OPENING_PLIES: usize = 14;
const OPENING_PLIES_AFTER_BOOK: usize = 2;
const OPENING_CHOICES: Range<usize> = 5..20;
const MAX_PLIES_WITHOUT_PROGRESS: u16 = 24;
const DECIDED: i32 = 450;

pub struct Trunk<'a> {
    book: &'a Book,
    opening_plies: usize,
    searcher: Searcher,
    job: SearchJob,
}

impl<'a> Trunk<'a> {
    pub fn new(book: &'a Book) -> Self {
        let job = SearchJob {
            game: Game::default(),
            limits: SearchLimits { depth: Some(DEPTH), ..SearchLimits::default() },
            lines: 1,
            table: Arc::new(Table::new(1).expect("out of memory")),
            tablebase: None,
            network: Network::embedded(),
            kernel: Kernel::best(),
            signals: Arc::default(),
            clock: || Duration::ZERO,
        };
        Self { book, opening_plies: OPENING_PLIES, searcher: Searcher::default(), job }
    }

    /// Plays a move, or starts the next game.
    pub fn advance(&mut self, random: &mut Rng) -> &Position {
        let job = &mut self.job;
        job.limits.moves.clear();
        if job.game.moves().len() < self.opening_plies {
            let mut moves = job.game.position().legal_moves();
            random.shuffle(&mut moves);
            job.limits.moves.extend(moves.into_iter().take(random.usize(OPENING_CHOICES)));
        }
        job.table.grow_older();
        let best = run_to_end(self.searcher.search(job, &mut drop)).best.expect("a move is left");
        job.game.play(best.moves[0]);
        let is_stuck = job.game.position().halfmove_clock() > MAX_PLIES_WITHOUT_PROGRESS;
        if is_stuck || best.score.abs() > DECIDED || job.game.outcome().is_some() {
            self.start_game(random);
        }
        self.job.game.position()
    }

    fn start_game(&mut self, random: &mut Rng) {
        (self.job.game, self.opening_plies) = match self.book.draw(random) {
            Some(start) if random.f32() < BOOK_SHARE => (start.into(), OPENING_PLIES_AFTER_BOOK),
            _ if random.f32() < CHESS960_SHARE => {
                (Position::chess960(random.u16(..960)).into(), OPENING_PLIES)
            }
            _ => (Game::default(), OPENING_PLIES),
        };
    }
}
