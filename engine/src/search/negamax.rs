//! The algorithm: principal variation search (PVS), which spends its depth on the moves that matter.

use super::extensions::{Singularity, sibling_extension};
use super::node::{Candidate, Node, NodeType, Query};
use super::node_pruning::{may_be_pruned, probcut_from_table, reverse_futility};
use super::pause::{pause, run_to_end};
use super::reductions::{internal_iterative_reduction, re_search_depth};
use super::score::{DRAW, Depth, mated_at};
use super::{Search, Searched, shape};

/// A recursive future that can pause needs a frame on the heap. Subtrees this shallow end within
/// microseconds, so they run on the stack and never pause.
const NO_PAUSE_DEPTH: Depth = 4;

impl Search<'_> {
    /// The score for the side to move. Outside the window it is only a bound.
    pub(super) async fn negamax(&mut self, mut query: Query) -> Searched {
        if query.depth <= 0 {
            return self.quiesce(query);
        }
        self.meter.count_node()?;
        if let Some(score) = self.forced_score(&mut query) {
            return Ok(score);
        }
        let tt = self.probe_tt();
        if let Some(score) = self.table_cutoff(&query, &tt) {
            return Ok(score);
        }
        if let Some(score) = self.probe_tablebase(&query) {
            return Ok(score);
        }
        let mut node = self.static_eval(query, tt);
        self.learn_from_eval(&node);
        node.depth += self.hindsight(&node);
        if may_be_pruned(&node) {
            if let Some(score) = reverse_futility(&node) {
                return Ok(score);
            }
            if let Some(score) = self.razor(&node)? {
                return Ok(score);
            }
        }
        if node.depth <= NO_PAUSE_DEPTH {
            return self.branch_without_pause(&mut node);
        }
        if self.meter.take_pause() {
            pause().await;
            self.meter.check_signals()?;
        }
        Box::pin(self.branch(&mut node)).await
    }

    #[inline(never)]
    fn branch_without_pause(&mut self, node: &mut Node) -> Searched {
        run_to_end(self.branch(node))
    }

    async fn branch(&mut self, node: &mut Node) -> Searched {
        if may_be_pruned(node)
            && let Some(score) = self.null_move(node).await?
        {
            return Ok(score);
        }
        self.prepare_for_moves();
        if may_be_pruned(node)
            && let Some(score) = self.probcut(node).await?
        {
            return Ok(score);
        }
        if let Some(score) = probcut_from_table(node) {
            return Ok(score);
        }
        node.depth -= internal_iterative_reduction(node);
        let hash_move_extension = match self.singularity(node).await? {
            Singularity::Extend(plies) => plies,
            Singularity::MultiCut(score) => return Ok(score),
        };

        self.picker().start(node.tt.best_move, node.shortfall());
        while let Some(mv) = self.next_move() {
            if Some(mv) == node.excluded {
                continue;
            }
            node.moves_seen += 1;
            let candidate = self.candidate(mv);
            if self.prunes_move(node, candidate) {
                continue;
            }
            let extension = if Some(mv) == node.tt.best_move {
                hash_move_extension
            } else {
                sibling_extension(node)
            };
            node.moves_searched += 1;
            let score = self.search_move(node, candidate, node.depth - 1 + extension).await?;
            if self.is_cutoff(node, mv, score) {
                break;
            }
        }

        if node.moves_seen == 0 {
            let game_over = if node.in_check { mated_at(self.stack.ply()) } else { DRAW };
            return Ok(if node.excluded.is_some() { node.alpha } else { game_over });
        }
        if let Some(mate) = self.overlooked_mate(node) {
            return Ok(mate);
        }
        shape::note_result(node);
        node.temper_cutoff();
        self.learn_from_result(node);
        Ok(node.best_score)
    }

    /// The first move gets the whole window. The others get a null window, which is cheaper, and
    /// late ones less depth. A move that beats alpha there is searched again.
    pub(super) async fn search_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        mut depth: Depth,
    ) -> Searched {
        let is_first = node.moves_seen == 1;
        let no_better = |depth, expected| Query::reaches(-node.alpha, depth, expected);
        let mut score = node.alpha;
        self.play(candidate.mv);
        if is_first {
            depth -= self.first_move_reduction(node, candidate, depth);
        } else {
            let reduced = self.reduced_depth(node, candidate, depth);
            score = -self.negamax(no_better(reduced, NodeType::Cut)).await?;
            self.end_reduction();
            if score > node.alpha && reduced < depth {
                depth = re_search_depth(node, score, depth);
                if reduced < depth {
                    let expected =
                        if node.expected == NodeType::Cut { NodeType::All } else { NodeType::Cut };
                    score = -self.negamax(no_better(depth, expected)).await?;
                }
            }
        }
        if node.is_pv() && (is_first || score > node.alpha) {
            let depth = self.pv_depth(node, candidate.mv, depth);
            score = -self.negamax(Query::pv(-node.beta, -node.alpha, depth)).await?;
        } else if is_first {
            score = -self.negamax(no_better(depth, node.expected.of_first_child())).await?;
        }
        self.stack.take_back();
        self.learn_from_move(node, candidate, score);
        Ok(score)
    }
}
