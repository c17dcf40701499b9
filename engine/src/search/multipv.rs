//! `MultiPV` where a level or the tablebase narrows the choice. A GUI waits for all the lines that
//! it asked for, so the other moves get theirs too, in ways that leave the choice as it is.

use std::cmp::Reverse;

use super::node::Query;
use super::root::RootMove;
use super::score::INFINITE;
use super::{Finish, Line, Search, SearchJob, SearchReport, Searched};

impl Search<'_> {
    pub(super) async fn search_lines(
        &mut self,
        job: &SearchJob,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        let allowed = self.allowed_moves(&job.limits.moves);
        let count = job.lines.min(allowed.len());
        let known = if count > 1 { self.known_lines(&allowed) } else { Vec::new() };
        let mut complete = |mut progress| {
            if let SearchReport::Iteration(iteration) = &mut progress {
                fill(&mut iteration.lines, &known, count);
            }
            report(progress);
        };
        self.deepen(job, &mut complete).await
    }

    /// A level chooses as it would with one line, and only then looks at the other moves.
    pub(super) async fn report_choice(
        &mut self,
        job: &SearchJob,
        chosen: Line,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        self.stack.start(&job.game);
        self.meter.lift_level_limit();
        let mut others = self.allowed_moves(&job.limits.moves);
        let count = job.lines.clamp(1, others.len());
        others.retain(|mv| *mv != chosen.moves[0]);
        let mut moves = vec![RootMove { line: chosen.clone(), effort: 0 }];
        moves.extend(self.unsearched(&others));
        _ = self.compare(&mut moves, count).await;
        moves[1..count].sort_by_key(|root| Reverse(root.line.score));
        report(self.iteration(moves.into_iter().take(count).map(|root| root.line).collect()));
        Finish { best: Some(chosen), nodes: self.meter.nodes, ..Finish::default() }
    }

    /// Scores the moves after the first, by iterative deepening to the first one's depth.
    async fn compare(&mut self, moves: &mut [RootMove], count: usize) -> Searched<()> {
        for depth in 1..=moves[0].line.depth {
            self.root_depth = depth;
            for index in 1..count {
                let query = Query::pv(-INFINITE, INFINITE, depth);
                self.search_root(moves, index, query, &mut drop).await?;
            }
        }
        Ok(())
    }
}

/// Adds spare lines for the moves that have none, until there are `count`.
fn fill(lines: &mut Vec<Line>, spare: &[Line], count: usize) {
    for line in spare {
        if lines.len() < count && lines.iter().all(|shown| shown.moves[0] != line.moves[0]) {
            lines.push(Line { depth: lines[0].depth, ..line.clone() });
        }
    }
}
