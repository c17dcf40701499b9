//! Late move reductions (LMR), and other ways to search what is unpromising less deeply.

use super::Search;
use super::exchange::immediate_gain;
use super::node::{Candidate, Node, NodeType};
use super::score::{Depth, Score};
use super::table::Bound;
use super::tunable::tunables;

/// Reductions add up in these fractions of a ply.
pub const PLY: i32 = 1024;

tunables! {
    least_reduction = 825;
    /// For each unit of log2(depth) times log2(move number).
    lateness_reduction = 187;
    good_noisy_discount = 1080;
    /// For each pawn's worth that a noisy move takes.
    victim_discount = 200;
    pv_discount = 900;
    /// For a node that is or was on the principal variation; and further, if its entry beats alpha
    /// or is deep enough.
    former_pv_discount = 200;
    promising_entry_discount = 600;
    deep_entry_discount = 700;
    check_discount = 700;
    killer_discount = 710;
    uncertainty_discount = 6;
    cut_node_reduction = 1180;
    no_hash_move_reduction = 800;
    worsening_reduction = 760;
    noisy_hash_move_reduction = 660;
    easy_cutoffs_reduction = 600;
    known_failure_reduction = 500;
    raised_alpha_reduction = 700;
    /// For each point by which the position falls short of alpha.
    shortfall_reduction = 9;
    history_per_fraction = 12;

    deeper_margin = 41;
    shallower_margin = 8;
    hindsight_margin = 87;
}

/// The base-2 logarithms of 0 to 63, in 64ths.
static LOG2: [i32; 64] = {
    let mut table = [0; 64];
    let mut number = 1;
    while number < 64 {
        // The whole logarithm of the 16th power gives the first four binary places.
        table[number] = 4 * (number as u128).pow(16).ilog2() as i32;
        number += 1;
    }
    table
};

/// The later a move comes and the deeper the search, the more of it can be spared.
#[inline]
pub fn base_reduction(node: &Node) -> i32 {
    let log2 = |number: i32| LOG2[number.clamp(0, 63) as usize];
    least_reduction() + lateness_reduction() * log2(node.depth) * log2(node.moves_seen) / (64 * 64)
}

/// Internal iterative reduction (IIR): a cut-node with no hash move is unimportant, or will come again.
pub fn internal_iterative_reduction(node: &Node) -> Depth {
    let is_new = node.tt.best_move.is_none() && node.excluded.is_none();
    Depth::from(is_new && node.expected == NodeType::Cut && node.depth >= 4)
}

/// A reduced move that beat alpha is searched again: deeper if by far, less deep if barely.
pub fn re_search_depth(node: &Node, score: Score, depth: Depth) -> Depth {
    let lead = score - node.best_score;
    depth + Depth::from(lead > deeper_margin() + 2 * depth) - Depth::from(lead < shallower_margin())
}

impl Search<'_> {
    /// The late move reduction: the depth for the first search of the move just played.
    #[inline]
    pub(super) fn reduced_depth(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: Depth,
    ) -> Depth {
        if node.depth < 2 {
            return depth;
        }
        let parent = self.path.back(1);
        let has_noisy_hash_move =
            node.tt.best_move.is_some_and(|best| !parent.position.is_quiet(best));
        let tt_score = (node.tt.bound != Bound::None).then_some(node.tt.score);
        let is_promising = tt_score.is_some_and(|score| score > node.alpha);
        let is_good_noisy = self.pickers[self.path.ply() - 1].gave_good_noisy();
        let is_cut_node = node.expected == NodeType::Cut;
        let gain =
            if candidate.is_quiet { 0 } else { immediate_gain(&parent.position, candidate.mv) };
        let shortfall = (node.alpha - node.estimate).clamp(-40, 60);
        let adjustments = [
            (is_cut_node, cut_node_reduction()),
            (is_cut_node && node.tt.best_move.is_none(), no_hash_move_reduction()),
            (!node.improving, worsening_reduction()),
            (has_noisy_hash_move && candidate.is_quiet, noisy_hash_move_reduction()),
            (self.path.here().cutoffs > 2, easy_cutoffs_reduction()),
            (tt_score.is_some() && !is_promising, known_failure_reduction()),
            (node.best_move.is_some(), raised_alpha_reduction()),
            (candidate.is_quiet && !node.in_check, shortfall_reduction() * shortfall),
            (is_good_noisy, -good_noisy_discount()),
            (!candidate.is_quiet, -victim_discount() * gain / 100),
            (node.is_pv(), -pv_discount()),
            (node.was_pv, -former_pv_discount()),
            (node.was_pv && is_promising, -promising_entry_discount()),
            (node.was_pv && node.tt.depth >= node.depth, -deep_entry_discount()),
            (self.path.position().in_check(), -check_discount()),
            (parent.killer == Some(candidate.mv), -killer_discount()),
        ];
        let reduction = base_reduction(node)
            + adjustments.iter().map(|&(applies, amount)| i32::from(applies) * amount).sum::<i32>()
            - candidate.history / history_per_fraction()
            - uncertainty_discount() * node.uncertainty;
        let reduced = (depth - reduction / PLY).clamp(1, depth);
        self.path.back_mut(1).reduction = depth - reduced;
        reduced
    }

    #[inline]
    pub(super) fn end_reduction(&mut self) {
        self.path.back_mut(1).reduction = 0;
    }

    /// Hindsight extension or reduction: the static score shows whether the last move was reduced rightly.
    #[inline]
    pub(super) fn hindsight(&self, node: &Node) -> Depth {
        let parent = self.path.back(1);
        let may_adjust = !node.in_check && node.excluded.is_none();
        let Some(eval_before) = parent.eval.filter(|_| may_adjust) else { return 0 };
        let opponents_loss = eval_before + node.eval;
        match parent.reduction {
            3.. if opponents_loss < 0 => 1,
            2.. if opponents_loss > hindsight_margin() && node.depth >= 2 => -1,
            _ => 0,
        }
    }
}
