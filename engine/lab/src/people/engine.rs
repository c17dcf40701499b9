//! The engine as the lab uses it: to predict a person, to play at a level, and to judge moves.

use std::sync::Arc;
use std::time::Duration;

use crosier::internal::human::{self, Level, Person};
use crosier::internal::search::{
    Choice, Line, SearchJob, SearchLimits, Searcher, Table, run_to_end,
};
use crosier::{Game, Move};

pub struct LabEngine {
    searcher: Searcher,
    table: Arc<Table>,
}

impl LabEngine {
    pub fn new() -> Self {
        Self { searcher: Searcher::default(), table: Table::new(1).expect("out of memory").into() }
    }

    /// The chance of each move, as the public API predicts it.
    pub fn chances(&mut self, game: &Game, elo: i32) -> Vec<(Move, f64)> {
        let job = self.job(game, SearchLimits::default());
        run_to_end(human::predict(&mut self.searcher, &job, elo))
    }

    pub fn choices(&mut self, game: &Game, person: Person) -> Vec<Choice> {
        let job = self.job(game, SearchLimits::default());
        run_to_end(person.choices(&mut self.searcher, &job))
    }

    pub fn play(&mut self, game: &Game, level: Level) -> Line {
        let job = self.job(game, SearchLimits::default());
        run_to_end(level.play(&mut self.searcher, &job, &mut drop))
            .best
            .expect("a search has a line")
    }

    /// Searches at full strength from empty tables, so that the order of the work does not matter.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Line {
        self.table.clear();
        self.searcher.histories.clear();
        let job = self.job(game, SearchLimits { nodes: Some(nodes), ..SearchLimits::default() });
        run_to_end(self.searcher.search(&job, &mut drop)).best.expect("a search has a line")
    }

    fn job(&self, game: &Game, limits: SearchLimits) -> SearchJob {
        SearchJob::new(game.clone(), limits, self.table.clone(), || Duration::ZERO)
    }
}
