//! Ending a node before its moves are searched in full.

use super::node::{Node, NodeType, Query};
use super::score::{self, Depth, Score, TEMPO};
use super::shape::{self, Measure};
use super::table::Bound;
use super::tunable::tunables;
use super::{Search, Searched};
use crate::chess::Move;

const NULL_MOVE_DEPTH: Depth = 2;
/// From here on a null move's cutoff is verified by a real search, to find zugzwangs.
const NULL_MOVE_CHECK_DEPTH: Depth = 14;
const PROBCUT_DEPTH: Depth = 6;
const PROBCUT_REDUCTION: Depth = 4;

tunables! {
    /// The margin has a base, a part per ply, and sixteenths of the depth's square.
    reverse_futility_base = -3, 15;
    reverse_futility_margin = 33;
    reverse_futility_deep_margin = 22;
    reverse_futility_improving_discount = 42;
    /// The margin grows by sixteenths of the node's uncertainty, and shrinks by 64ths of what the
    /// opponent's move lost.
    reverse_futility_uncertainty = 11;
    reverse_futility_blunder_discount = 9;

    razor_base = 200;
    razor_margin = 122;

    /// How far the static score must be above beta for a null move, and how that falls with depth.
    null_move_gate = 120;
    null_move_gate_per_ply = 7, 4;
    /// What that margin gains at an all-node, and at a node that was on the principal variation.
    null_move_all_node_gate = 150;
    null_move_former_pv_gate = 60;
    /// The base reduction, in eighteenths of a ply.
    null_move_reduction = 115, 22;
    null_move_lead_per_ply = 300;

    probcut_margin = 140;
    probcut_improving_discount = 30;
    table_probcut_margin = 272;
}

/// Nodes are pruned only off the principal variation, and not where a mate is in question.
pub fn may_be_pruned(node: &Node) -> bool {
    !node.is_pv() && !node.in_check && node.excluded.is_none() && !score::is_mate(node.beta)
}

/// Reverse futility pruning (RFP): a position this far above beta rarely falls back in a few plies.
#[inline(always)]
pub fn reverse_futility(node: &Node) -> Option<Score> {
    let blunder = node.opponents_loss.map_or(0, |loss| (loss - TEMPO).clamp(-100, 100));
    let margin = reverse_futility_base()
        + reverse_futility_margin() * node.depth
        + reverse_futility_deep_margin() * node.depth.pow(2) / 16
        + reverse_futility_uncertainty() * node.uncertainty / 16
        - reverse_futility_improving_discount() * Score::from(node.improving)
        - reverse_futility_blunder_discount() * blunder / 64;
    let is_safe = !node.was_pv && node.estimate - margin.max(0) >= node.beta;
    shape::note(node, Measure::ReverseFutility, is_safe);
    is_safe.then(|| score::halfway(node.estimate, node.beta))
}

/// ProbCut with no search, where the table already holds a shallower score far above beta.
#[inline]
pub fn probcut_from_table(node: &Node) -> Option<Score> {
    let target = node.beta + table_probcut_margin();
    let is_proof = node.tt.depth > node.depth - PROBCUT_REDUCTION
        && node.tt.score >= target
        && node.tt.settles(target);
    let is_about_mate = score::is_mate(node.beta) || score::is_mate(node.tt.score);
    (is_proof && !is_about_mate && !node.is_pv() && node.excluded.is_none()).then_some(target)
}

impl Search<'_> {
    /// Razoring: a position this far below alpha is saved by a capture or not at all.
    #[inline]
    pub(super) fn razor(&mut self, node: &Node) -> Searched<Option<Score>> {
        if node.depth > 4 || node.estimate + razor_base() + razor_margin() * node.depth > node.alpha
        {
            return Ok(None);
        }
        let score = self.quiesce(Query::reaches(node.beta, 0, node.expected))?;
        Ok((score <= node.alpha).then_some(score))
    }

    /// Null move pruning (NMP): if the score reaches beta even after passing, some move will reach
    /// it too. With only pawns left, zugzwang often makes that untrue.
    pub(super) async fn null_move(&mut self, node: &mut Node) -> Searched<Option<Score>> {
        let has_pieces = self.stack.position().mover_has_pieces();
        let follows_pass = self.stack.back(1).step.is_none();
        let lead = node.estimate - node.beta;
        let gate = null_move_gate() - null_move_gate_per_ply() * node.depth
            + null_move_all_node_gate() * Score::from(node.expected == NodeType::All)
            + null_move_former_pv_gate() * Score::from(node.was_pv);
        // Passing gives away a capture that is known to be good.
        let has_good_capture = node.tt.bound == Bound::Lower
            && node.tt.best_move.is_some_and(|mv| !self.stack.position().is_quiet(mv));
        let looks_good = lead >= gate.max(0) && !has_good_capture;
        let is_tried = node.depth >= NULL_MOVE_DEPTH && looks_good && has_pieces && !follows_pass;
        shape::note(node, Measure::NullMove, is_tried);
        if !is_tried {
            return Ok(None);
        }
        let reduction = (null_move_reduction() + 6 * node.depth) / 18
            + (lead / null_move_lead_per_ply()).min(3);
        let depth = node.depth - reduction;
        self.stack.pass();
        let mut score = -self.negamax(Query::reaches(-node.alpha, depth, NodeType::All)).await?;
        self.stack.take_back();
        if score >= node.beta && node.depth >= NULL_MOVE_CHECK_DEPTH {
            let query = Query::reaches(node.beta, depth, NodeType::All);
            // Excluding a move, even one that does not exist, turns off pruning at that node.
            let without_pass = Query { excluded: Some(Move::NOWHERE), ..query };
            score = score.min(self.negamax(without_pass).await?);
        }
        // A mate found after a null move is not proven.
        Ok((score >= node.beta).then_some(if score::is_win(score) { node.beta } else { score }))
    }

    /// ProbCut: a capture that far beats beta in a shallow search will beat it in a deep one.
    pub(super) async fn probcut(&mut self, node: &Node) -> Searched<Option<Score>> {
        let margin = probcut_margin() - probcut_improving_discount() * Score::from(node.improving);
        let target = node.beta + margin;
        let is_known_to_fail = node.tt.bound != Bound::None && node.tt.score < target;
        if node.depth < PROBCUT_DEPTH || is_known_to_fail || score::is_mate(target) {
            return Ok(None);
        }
        let depth = node.depth - PROBCUT_REDUCTION;
        let holds_out = |depth| Query::reaches(1 - target, depth, node.expected.of_first_child());
        self.picker().start_noisy(node.tt.best_move, target - node.eval);
        while let Some(mv) = self.next_move() {
            self.play(mv);
            let mut score = -self.quiesce(holds_out(0))?;
            if score >= target {
                score = -self.negamax(holds_out(depth)).await?;
            }
            self.stack.take_back();
            if score >= target {
                self.store(node.entry(Some(mv), score, Bound::Lower, depth + 1));
                return Ok(Some(if score::is_win(score) { score } else { score - margin }));
            }
        }
        Ok(None)
    }
}
