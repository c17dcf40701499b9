//! Where a review spends its search: a little on each position, and more on both sides of an error.

use std::ops::RangeInclusive;

use super::accuracy::{Lead, Swing};
use super::facts::{GameFacts, may_claim_draw};
use super::reviewer::{Lines, Reviewer};
use crate::search::ScoredLine;

/// One search of a position. It is made if the Win% that the move seems to lose lies in `losses`.
struct Stage {
    nodes: u64,
    losses: RangeInclusive<f64>,
}

/// The last stage is for close calls, since a larger loss is a blunder however deep one looks.
const STAGES: [Stage; 3] = [
    Stage { nodes: 12_000, losses: -100.0..=100.0 },
    Stage { nodes: 36_000, losses: 3.0..=100.0 },
    Stage { nodes: 80_000, losses: 6.0..=17.0 },
];
/// The losses that earn a mark, but might not at another effort.
const CLOSE_CALLS: RangeInclusive<f64> = 5.0..=20.0;
/// The first stage of a position that is routine or decided has only this many nodes.
const SKIM_NODES: u64 = 4000;
/// Even the engine's own move seems to lose a little, since two searches differ. If it seems to
/// lose this much Win%, the search was wrong, and is deepened.
const MISJUDGED: f64 = 10.0;

/// What the search has found in one position.
#[derive(Clone)]
struct Searched {
    line: ScoredLine,
    stage: usize,
    may_claim_draw: bool,
}

pub struct SearchScheduler<'a> {
    facts: &'a GameFacts<'a>,
    /// The results so far, from the game's last position backwards.
    searched: Vec<Searched>,
}

impl<'a> SearchScheduler<'a> {
    pub fn new(facts: &'a GameFacts<'a>) -> Self {
        Self { facts, searched: Vec::new() }
    }

    /// Searches the next position backwards, and returns the indices of the moves whose lines
    /// changed.
    pub async fn add(&mut self, reviewer: &mut Reviewer<'_>) -> Option<Vec<usize>> {
        let ply = self.facts.moves.len() - self.searched.len();
        let is_decided =
            self.searched.last().is_some_and(|next| Lead::from(next.line.score).is_decisive());
        let nodes =
            if is_decided || self.facts.is_routine(ply) { SKIM_NODES } else { STAGES[0].nodes };
        let game = self.facts.game_at(ply);
        let line = reviewer.best_line(&game, nodes).await?;
        self.searched.push(Searched { line, stage: 0, may_claim_draw: may_claim_draw(&game) });

        let (mut changed, mut unsettled) = (Vec::new(), vec![ply]);
        while let Some(index) = unsettled.pop() {
            if !(ply..self.facts.moves.len()).contains(&index) {
                continue;
            }
            if !changed.contains(&index) {
                changed.push(index);
            }
            if let Some(end) = self.end_to_deepen(index).filter(|_| reviewer.chooses_limits()) {
                self.deepen(reviewer, end).await?;
                // A position lies between two moves, and its new score may cast doubt on the other one.
                unsettled.extend([if end == index { index.wrapping_sub(1) } else { end }, index]);
            }
        }
        Some(changed)
    }

    /// The best line in place of a move, and the answer to it.
    pub fn lines(&self, index: usize) -> Lines {
        let (before, after) = (self.at(index), self.at(index + 1));
        Lines { best: before.line.clone(), reply: after.line.clone() }
            .with_claims(before.may_claim_draw, after.may_claim_draw)
    }

    fn at(&self, ply: usize) -> &Searched {
        &self.searched[self.facts.moves.len() - ply]
    }

    /// The position before or after a move that should be searched more deeply, if the move's loss
    /// calls for the next stage.
    fn end_to_deepen(&self, index: usize) -> Option<usize> {
        let Lines { best, reply } = self.lines(index);
        let loss = Swing::between(&best, &reply).severity();
        let is_best = best.moves.first() == Some(&self.facts.moves[index]);
        let end = if self.at(index).stage < self.at(index + 1).stage { index } else { index + 1 };
        // Where one side of a close call has been searched further, the other catches up.
        let is_uneven =
            self.at(index).stage != self.at(index + 1).stage && CLOSE_CALLS.contains(&loss);
        let is_wanted = STAGES.get(self.at(end).stage + 1)?.losses.contains(&loss) || is_uneven;
        (is_wanted && (!is_best || loss >= MISJUDGED)).then_some(end)
    }

    async fn deepen(&mut self, reviewer: &mut Reviewer<'_>, ply: usize) -> Option<()> {
        let searched = &mut self.searched[self.facts.moves.len() - ply];
        searched.stage += 1;
        searched.line =
            reviewer.best_line(&self.facts.game_at(ply), STAGES[searched.stage].nodes).await?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::chess::Game;
    use crate::review::Ratings;
    use crate::search::{Alone, SearchJob, SearchLimits, Searcher, Table, run_to_end};

    #[test]
    fn the_positions_around_an_error_get_more_search_than_the_book() {
        let mut game = Game::default();
        for san in "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Nxe5 Nxe5".split(' ') {
            game.play_text(san).unwrap();
        }
        let job =
            SearchJob::new(game, SearchLimits::default(), Table::new(1).unwrap().into(), || {
                Duration::ZERO
            });
        let (facts, mut searcher, mut team) =
            (GameFacts::new(&job.game), Searcher::default(), Alone);
        let mut reviewer = Reviewer::new(&mut searcher, &mut team, &job, Ratings::default());
        let mut scheduler = SearchScheduler::new(&facts);
        for _ in 0..=facts.moves.len() {
            run_to_end(scheduler.add(&mut reviewer));
        }
        assert!(facts.is_routine(0) && !facts.is_routine(10));
        assert_eq!([0, 10, 11].map(|ply| scheduler.at(ply).stage > 0), [false, true, true]);
    }
}
