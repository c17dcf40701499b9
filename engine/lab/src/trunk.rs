//! Sound games, by a shallow search of the engine's own. Quick games branch off from them.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crosier::internal::eval::{Kernel, Network};
use crosier::internal::search::{SearchJob, SearchLimits, Searcher, Table, run_to_end};
use crosier::{Game, Position};
use fastrand::Rng;

const DEPTH: u64 = 3;
const CHESS960_SHARE: f32 = 0.1;
/// Games differ because each of their first moves is the best of only some.
const OPENING_PLIES: usize = 14;
const OPENING_CHOICES: Range<usize> = 5..20;
const MAX_PLIES_WITHOUT_PROGRESS: u16 = 24;
const DECIDED: i32 = 450;

pub struct Trunk {
    searcher: Searcher,
    job: SearchJob,
}

impl Trunk {
    pub fn new() -> Self {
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
        Self { searcher: Searcher::default(), job }
    }

    /// Plays a move, or starts the next game.
    pub fn advance(&mut self, random: &mut Rng) -> &Position {
        let job = &mut self.job;
        job.limits.moves.clear();
        if job.game.moves().len() < OPENING_PLIES {
            let mut moves = job.game.position().legal_moves();
            random.shuffle(&mut moves);
            job.limits.moves.extend(moves.into_iter().take(random.usize(OPENING_CHOICES)));
        }
        job.table.grow_older();
        let best = run_to_end(self.searcher.search(job, &mut drop)).best.expect("a move is left");
        job.game.play(best.moves[0]);
        let is_stuck = job.game.position().halfmove_clock() > MAX_PLIES_WITHOUT_PROGRESS;
        if is_stuck || best.score.abs() > DECIDED || job.game.outcome().is_some() {
            job.game = match random.f32() < CHESS960_SHARE {
                true => Position::chess960(random.u16(..960)).into(),
                false => Game::default(),
            };
        }
        job.game.position()
    }
}
