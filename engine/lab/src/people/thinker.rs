//! The engine, as a person, a level or a judge.

use std::sync::Arc;
use std::time::Duration;

use crosier::internal::eval::{Kernel, Network};
use crosier::internal::search::people::{Attitude, Choice, Model};
use crosier::internal::search::{
    Level, Line, SearchJob, SearchLimits, Searcher, Table, run_to_end,
};
use crosier::{Game, Move};

pub struct Thinker {
    searcher: Searcher,
    table: Arc<Table>,
}

impl Thinker {
    pub fn new() -> Self {
        Self { searcher: Searcher::default(), table: Table::new(1).expect("out of memory").into() }
    }

    /// As users get them.
    pub fn chances(&mut self, game: &Game, elo: i32) -> Vec<(Move, f64)> {
        let job = self.job(game, SearchLimits::default());
        run_to_end(self.searcher.predict(&job, elo))
    }

    pub fn choices(&mut self, game: &Game, model: &Model, attitude: Attitude) -> Vec<Choice> {
        let job = self.job(game, SearchLimits::default());
        run_to_end(self.searcher.choices(&job, model, attitude))
    }

    pub fn play(&mut self, game: &Game, level: Level) -> Line {
        self.search(game, SearchLimits { level: Some(level), ..SearchLimits::default() })
    }

    /// At full strength, and knowing nothing from before, so that the order of the work does not matter.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Line {
        self.table.clear();
        self.searcher.experience.clear();
        self.search(game, SearchLimits { nodes: Some(nodes), ..SearchLimits::default() })
    }

    fn search(&mut self, game: &Game, limits: SearchLimits) -> Line {
        let job = self.job(game, limits);
        run_to_end(self.searcher.search(&job, &mut drop)).best.expect("a search has a line")
    }

    fn job(&self, game: &Game, limits: SearchLimits) -> SearchJob {
        SearchJob {
            game: game.clone(),
            limits,
            lines: 1,
            table: self.table.clone(),
            tablebase: None,
            network: Network::embedded(),
            kernel: Kernel::best(),
            signals: Arc::default(),
            clock: || Duration::ZERO,
        }
    }
}
