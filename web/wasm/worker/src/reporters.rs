//! Answering searches and predictions with objects, so that nothing parses UCI text back into numbers.

use crosier::internal::interface::{Output, SearchReporter};
use crosier::internal::search::{Bound, Finish, Iteration, Line, SearchReport};
use crosier::{Game, Move, Position, Variant, json};

use crate::messages::{Answer, Prediction, Update};
use crate::port;

/// The call to answer, with what is needed to write its moves.
pub struct Caller {
    id: u32,
    root: Position,
    variant: Variant,
}

impl Caller {
    pub fn new(id: u32, game: &Game, variant: Variant) -> Self {
        Self { id, root: game.position().clone(), variant }
    }

    fn describe(&self, line: &Line) -> json::Line {
        json::Line::new(&line.into(), &self.root, self.variant)
    }

    fn tell_of(&self, iteration: &Iteration) {
        // A line of depth 0 was stopped before it was searched.
        let (best, others) = iteration.lines.split_at(1);
        let lines: Vec<_> =
            best.iter().chain(others.iter().filter(|line| line.depth > 0)).collect();
        if is_ranking(&lines) {
            let analysis = Update::Analysis {
                depth: lines[0].depth,
                nodes: iteration.nodes as f64,
                nps: iteration.nodes_per_second() as f64,
                lines: lines.iter().map(|line| self.describe(line)).collect(),
            };
            port::update(self.id, analysis);
        }
    }
}

/// Whether the lines can be compared. An iteration that was cut short leaves bounds, or lines of
/// two depths.
fn is_ranking(lines: &[&Line]) -> bool {
    lines.iter().all(|line| line.bound == Bound::Exact && line.depth == lines[0].depth)
        && lines.is_sorted_by(|better, worse| better.score >= worse.score)
}

pub struct SearchCallReporter {
    pub caller: Caller,
    pub reports_iterations: bool,
}

impl SearchReporter for SearchCallReporter {
    fn report(&mut self, report: &SearchReport, _: &mut Output) {
        let caller = &self.caller;
        match report {
            SearchReport::Iteration(iteration) if self.reports_iterations => {
                caller.tell_of(iteration);
            }
            SearchReport::Finish(Finish { best, .. }) => {
                let conclude =
                    |best: &Line| Answer::Search { depth: best.depth, line: caller.describe(best) };
                port::answer(caller.id, best.as_ref().map_or(Answer::Stopped(()), conclude));
            }
            _ => {}
        }
    }
}

pub struct PredictionReporter(pub Caller);

impl SearchReporter for PredictionReporter {
    fn report(&mut self, report: &SearchReport, _: &mut Output) {
        let SearchReport::Finish(Finish { chances, .. }) = report else { return };
        let Caller { id, root, variant } = &self.0;
        let name = |&(mv, chance): &(Move, f64)| Prediction {
            uci: mv.to_uci(*variant),
            san: root.to_san(mv),
            chance,
        };
        port::answer(*id, Answer::Predict(chances.iter().map(name).collect()));
    }
}
