//! Searching unpromising moves and nodes less deeply.

use super::Search;
use super::node::{Candidate, Expect, Node};
use super::score::{Depth, Score};

/// Reductions add up in these fractions of a ply.
pub const PLY: i32 = 1024;

const BASE_REDUCTION: i32 = 850;
/// For each unit of log2(depth) times log2(move number).
const LATENESS_REDUCTION: i32 = 200;
const NOISY_DISCOUNT: i32 = 900;
const PV_DISCOUNT: i32 = 700;
const FORMER_PV_DISCOUNT: i32 = 800;
const CHECK_DISCOUNT: i32 = 850;
const KILLER_DISCOUNT: i32 = 700;
const UNCERTAINTY_DISCOUNT: i32 = 7;
const CUT_NODE_REDUCTION: i32 = 1700;
const WORSENING_REDUCTION: i32 = 650;
const NOISY_HASH_MOVE_REDUCTION: i32 = 800;
const EASY_CUTOFFS_REDUCTION: i32 = 800;
const HISTORY_PER_FRACTION: i32 = 10;

const DEEPER_MARGIN: Score = 45;
const SHALLOWER_MARGIN: Score = 10;
const HINDSIGHT_MARGIN: Score = 110;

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
    BASE_REDUCTION + LATENESS_REDUCTION * log2(node.depth) * log2(node.moves_seen) / (64 * 64)
}

/// A node that no search has found a move for is either unimportant or will come again.
pub fn reduction_without_hash_move(node: &Node) -> Depth {
    let is_new = node.known.best_move.is_none() && node.excluded.is_none();
    Depth::from(is_new && node.expect != Expect::All && node.depth >= 4)
}

/// A reduced move that beat alpha is searched again: deeper if by far, less deep if barely.
pub fn depth_after_surprise(node: &Node, score: Score, depth: Depth) -> Depth {
    let lead = score - node.best_score;
    depth + Depth::from(lead > DEEPER_MARGIN + 2 * depth) - Depth::from(lead < SHALLOWER_MARGIN)
}

impl Search<'_> {
    /// The depth for the first look at a later move, which has just been played.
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
            node.known.best_move.is_some_and(|best| !parent.position.is_quiet(best));
        let adjustments = [
            (node.expect == Expect::Cut, CUT_NODE_REDUCTION),
            (!node.improving, WORSENING_REDUCTION),
            (has_noisy_hash_move && candidate.is_quiet, NOISY_HASH_MOVE_REDUCTION),
            (self.path.here().cutoffs > 2, EASY_CUTOFFS_REDUCTION),
            (!candidate.is_quiet, -NOISY_DISCOUNT),
            (node.is_pv(), -PV_DISCOUNT),
            (node.was_pv, -FORMER_PV_DISCOUNT),
            (self.path.position().in_check(), -CHECK_DISCOUNT),
            (parent.killer == Some(candidate.legal), -KILLER_DISCOUNT),
        ];
        let reduction = base_reduction(node)
            + adjustments.iter().map(|&(applies, amount)| i32::from(applies) * amount).sum::<i32>()
            - candidate.history / HISTORY_PER_FRACTION
            - UNCERTAINTY_DISCOUNT * node.uncertainty;
        let reduced = (depth - reduction / PLY).clamp(1, depth);
        self.path.back_mut(1).reduction = depth - reduced;
        reduced
    }

    #[inline]
    pub(super) fn end_reduction(&mut self) {
        self.path.back_mut(1).reduction = 0;
    }

    /// The static score shows whether the move that led here deserved its reduction.
    #[inline]
    pub(super) fn hindsight(&self, node: &Node) -> Depth {
        let parent = self.path.back(1);
        let may_adjust = !node.in_check && node.excluded.is_none();
        let Some(eval_before) = parent.eval.filter(|_| may_adjust) else { return 0 };
        let opponents_loss = eval_before + node.eval;
        match parent.reduction {
            3.. if opponents_loss < 0 => 1,
            1.. if opponents_loss > HINDSIGHT_MARGIN && node.depth >= 2 && !node.was_pv => -1,
            _ => 0,
        }
    }
}
