//! The fixed set of searches whose node count is the engine's signature.

use crate::chess::{Position, Variant};
use crate::search::{Finish, SearchJob, SearchLimits, Searcher};

const DEPTH: u64 = 14;

/// Openings, middlegames and endings from Crosier's games against itself.
const POSITIONS: &str = include_str!("bench.epd");

/// Searches each position in turn, as an engine that has just been started.
pub async fn run_suite(searcher: &mut Searcher, template: &SearchJob) -> Finish {
    searcher.histories.clear();
    template.table.clear();
    let mut finish = Finish::default();
    for fen in POSITIONS.lines().take_while(|_| !template.signals.is_stopped()) {
        let game = Position::from_fen(fen, Variant::Chess960).expect("the suite is sound").into();
        let limits = SearchLimits { depth: Some(DEPTH), ..SearchLimits::default() };
        let job = SearchJob { game, limits, lines: 1, tablebase: None, ..template.clone() };
        job.table.advance_age();
        finish.nodes += searcher.search(&job, &mut drop).await.nodes;
    }
    finish
}
