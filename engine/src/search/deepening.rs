//! Iterative deepening: each search orders the moves for a deeper one, and an answer is always ready.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use super::node::Query;
use super::root::{LONG_SEARCH, RootMove};
use super::score::{self, DRAW, Depth, INFINITE, MAX_DEPTH};
use super::time::Difficulty;
use super::tunable::tunables;
use super::{
    Bound, Finish, Iteration, Line, Search, SearchJob, SearchLimits, SearchReport, Searched,
};

use crate::chess::Move;

const ASPIRATION_DEPTH: Depth = 4;
/// With a clock, a forced move or a mate is searched only this many plies deeper than it needs.
const CONFIRMATION_DEPTH: Depth = 6;

tunables! {
    aspiration_margin = 13;
    /// Large scores swing more, so the window widens by the score's square divided by this.
    aspiration_swing_divisor = 9000;
}

/// The root's moves, best first, and the callback that reports them.
struct RootMoves<'a> {
    moves: Vec<RootMove>,
    /// How many of the moves get an exact score.
    lines: usize,
    compared: Option<Move>,
    report: &'a mut dyn FnMut(SearchReport),
}

impl RootMoves<'_> {
    /// The index of the move that is to be compared with the best.
    fn compared(&self) -> Option<usize> {
        self.moves.iter().position(|root| Some(root.mv()) == self.compared)
    }

    /// A move that was reduced among the others may prove the best when it is searched alone.
    fn promote_if_better(&mut self, index: usize) {
        if self.moves[index].line.score > self.moves[0].line.score {
            self.moves[..=index].rotate_right(1);
        }
    }

    /// An unfinished iteration proves no loss, since a move that it did not reach may hold out. So
    /// the last finished iteration's line is restored.
    fn retract_loss(&mut self, last_line: Line) {
        if score::is_loss(self.moves[0].line.score) {
            self.moves.sort_by_key(|root| root.mv() != last_line.moves[0]);
            self.moves[0].line = last_line;
        }
    }
}

impl Search<'_> {
    pub(super) async fn deepen(
        &mut self,
        job: &SearchJob,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        let moves = self.root_moves(&job.game, &job.limits.moves);
        if moves.is_empty() {
            return self.finish_ended_game(report);
        }
        let (lines, compared) = (job.lines.clamp(1, moves.len()), job.limits.compared);
        let mut roots = RootMoves { moves, lines, compared, report };
        let mut average = roots.moves[0].line.score;
        // The search for the previous move has usually left a score for this position.
        let root_entry = Some(self.probe()).filter(|tt| tt.bound != Bound::None);
        let mut stable_iterations = 0;
        for depth in 1..=last_depth(&job.limits) {
            let previous_best = roots.moves[0].mv();
            (self.root_depth, self.seldepth) = (depth, 0);
            self.best_move_changes /= 2;
            let searched = self.iterate(&mut roots, &job.limits).await;
            self.report_lines(&mut roots);

            let best = &roots.moves[0];
            stable_iterations = if best.mv() == previous_best { stable_iterations + 1 } else { 0 };
            let difficulty = Difficulty {
                stable_iterations,
                best_move_changes: self.best_move_changes,
                score_drop: root_entry.map_or(average, |tt| tt.score.midpoint(average))
                    - best.line.score,
                best_move_percent: (100 * best.effort / self.meter.nodes.total.max(1)) as i32,
            };
            average = (2 * average + best.line.score) / 3;
            if searched.is_err() || self.is_done(job, &roots.moves, &difficulty) {
                break;
            }
        }
        let compared = roots.compared().map(|index| roots.moves[index].line.clone());
        let best = self.as_shown(roots.moves.swap_remove(0).line);
        Finish { best: Some(best), compared, nodes: self.meter.nodes, ..Finish::default() }
    }

    async fn iterate(&mut self, roots: &mut RootMoves<'_>, limits: &SearchLimits) -> Searched<()> {
        let count = roots.moves.len();
        let last_line = roots.moves[0].line.clone();
        self.aspiration_search(roots, 0..count)
            .await
            .inspect_err(|_| roots.retract_loss(last_line))?;
        for index in 1..roots.lines {
            self.aspiration_search(roots, index..count).await?;
            roots.moves[..=index].sort_by_key(|root| Reverse(root.line.score));
        }
        if let Some(compared) = roots.compared().filter(|&index| index >= roots.lines) {
            self.aspiration_search(roots, compared..compared + 1).await?;
            roots.promote_if_better(compared);
        }
        self.find_short_mate(&mut roots.moves, limits).await
    }

    /// Aspiration windows: a narrow window around the last score cuts off more. It widens whenever
    /// the score falls outside it.
    async fn aspiration_search(
        &mut self,
        roots: &mut RootMoves<'_>,
        places: Range<usize>,
    ) -> Searched<()> {
        let guess = roots.moves[places.start].line.score;
        let mut margin = match self.root_depth {
            ..ASPIRATION_DEPTH => 2 * INFINITE,
            _ => aspiration_margin() + guess * guess / aspiration_swing_divisor(),
        };
        let (mut alpha, mut beta, mut depth) = (guess - margin, guess + margin, self.root_depth);
        loop {
            let query = Query::pv(alpha.max(-INFINITE), beta.min(INFINITE), depth);
            let moves = &mut roots.moves[..places.end];
            let score = self.search_root(moves, places.start, query, roots.report).await?;
            let bound = Bound::of(score, query.alpha, query.beta);
            match bound {
                Bound::Upper => {
                    (alpha, beta, depth) = (score - margin, alpha.midpoint(beta), self.root_depth);
                }
                // After a fail high, less depth is enough to confirm the move.
                Bound::Lower => {
                    (beta, depth) = (score + margin, (depth - 1).max(self.root_depth - 3));
                }
                Bound::Exact | Bound::None => return Ok(()),
            }
            margin += 1 + margin / 3;
            if roots.lines == 1 && places.start == 0 && self.meter.elapsed() >= LONG_SEARCH {
                let line =
                    Line { score, bound, depth: self.root_depth, ..roots.moves[0].line.clone() };
                (roots.report)(self.iteration(vec![line]));
            }
        }
    }

    fn is_done(&mut self, job: &SearchJob, moves: &[RootMove], difficulty: &Difficulty) -> bool {
        let score = moves[0].line.score;
        let mate_plies = score::plies_to_mate(score);
        let has_wanted_mate = mate_plies.zip(job.limits.mate).is_some_and(|(plies, wanted)| {
            score::is_win(score) && (plies as u64).div_ceil(2) <= wanted
        });
        let plies_needed =
            if moves.len() == 1 { Some(0) } else { mate_plies.map(|plies| 2 * plies) };
        let is_clear =
            plies_needed.is_some_and(|plies| self.root_depth >= plies + CONFIRMATION_DEPTH);
        let has_done_enough = self.meter.budget.is_some_and(|budget| {
            is_clear && self.meter.has_used(Duration::ZERO)
                || self.meter.has_used(budget.soft(difficulty))
        });
        has_wanted_mate || has_done_enough || self.meter.check().is_err()
    }

    fn finish_ended_game(&mut self, report: &mut dyn FnMut(SearchReport)) -> Finish {
        let score = if self.stack.position().in_check() { score::mated_at(0) } else { DRAW };
        let line = self.unsearched_line(Vec::new(), score);
        report(self.iteration(vec![line.clone()]));
        Finish { best: Some(line), ..Finish::default() }
    }

    fn report_lines(&mut self, roots: &mut RootMoves) {
        let lines = roots.moves[..roots.lines].iter().map(|root| root.line.clone());
        (roots.report)(self.iteration(lines.collect()));
    }

    pub(super) fn iteration(&mut self, lines: Vec<Line>) -> SearchReport {
        let (nodes, time) = (self.meter.nodes_of_all_threads(), self.meter.elapsed());
        let lines = lines.into_iter().map(|line| self.as_shown(line)).collect();
        let (hashfull, tablebase_hits) = (self.table.hashfull(), self.meter.tablebase_hits());
        SearchReport::Iteration(Iteration { lines, nodes, time, hashfull, tablebase_hits })
    }

    /// The line as it is reported: the tablebase's score replaces any that is not a mate.
    fn as_shown(&self, line: Line) -> Line {
        match self.known_root_score.filter(|_| !score::is_mate(line.score)) {
            Some(score) => Line { score, bound: Bound::Exact, ..line },
            None => line,
        }
    }
}

/// The depth of the last iteration. Pruning can hide a mate for some iterations, so `go mate`
/// searches well past the mate's length.
pub(super) fn last_depth(limits: &SearchLimits) -> Depth {
    let for_mate = limits
        .mate
        .map(|moves| if moves == 0 { 0 } else { moves.saturating_add(3).saturating_mul(4) });
    let depth = limits.depth.into_iter().chain(for_mate).min().unwrap_or(u64::MAX);
    depth.clamp(1, MAX_DEPTH as u64) as Depth
}
