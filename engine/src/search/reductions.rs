//! Late move reductions (LMR), and other ways to search what is unpromising less deeply.

use super::Search;
use super::exchange::immediate_gain;
use super::node::{Candidate, Node, NodeType};
use super::score::{Depth, Score, TEMPO};
use super::shape::{self, Measure};
use super::table::Bound;
use super::tunable::tunables;

/// Reductions are summed in fixed point, where this is one ply.
pub const PLY: i32 = 1024;

tunables! {
    least_reduction = 800, 400;
    /// The reduction per unit of log2(depth) times log2(move number).
    lateness_reduction = 220;
    good_noisy_discount = 710;
    /// The discount per pawn of material that a noisy move wins.
    victim_discount = 292;
    /// The discount at a PV-node, for each doubling of the depth from four plies.
    pv_discount = 200;
    /// The discount at a node that is or was on the principal variation. The next two are added if
    /// its hash entry beats alpha, or is deep enough.
    former_pv_discount = 1500;
    promising_entry_discount = 235;
    deep_entry_discount = 690;
    check_discount = 1660;
    root_discount = 1000;
    cut_node_reduction = 2700;
    no_hash_move_reduction = 1230;
    worsening_reduction = 520;
    noisy_hash_move_reduction = 385;
    easy_cutoffs_reduction = 630;
    known_failure_reduction = 570;
    raised_alpha_reduction = 1500;
    /// The discounts per 1,024 of a quiet move's points, and of a noisy move's history.
    points_discount = 1150;
    capture_history_discount = 78;
    /// A first move loses a ply if, as a later one, it would have been reduced by this much.
    first_move_bar = 4500;

    /// The discount for each point of uncertainty.
    uncertainty_discount = 10;

    iir_depth = 5, 2;
    /// In hindsight, a good move gets a ply back if it lost this many, and a reduced move loses
    /// another if it lowered the static score by this much.
    hindsight_reduction = 3, 1;
    hindsight_margin = 70;

    deeper_margin = 48;
    shallower_margin = 14;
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

/// The base-2 logarithm, in 64ths.
#[inline]
pub fn log2(number: i32) -> i32 {
    LOG2[number.clamp(0, 63) as usize]
}

/// The reduction grows with the move's number and with the depth.
#[inline]
pub fn base_reduction(node: &Node) -> i32 {
    least_reduction() + lateness_reduction() * log2(node.depth) * log2(node.moves_seen) / (64 * 64)
}

/// Internal iterative reduction (IIR): a cut-node with no hash move is unimportant, or will come again.
pub fn internal_iterative_reduction(node: &Node) -> Depth {
    let is_new = node.tt.best_move.is_none() && node.excluded.is_none();
    Depth::from(is_new && node.expected == NodeType::Cut && node.depth >= iir_depth())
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
        let reduced = (depth - self.reduction(node, candidate) / PLY).clamp(1, depth);
        self.stack.back_mut(1).reduction = depth - reduced;
        shape::note(node, Measure::Reduction, depth - reduced);
        reduced
    }

    /// A first move that is not the hash move is only a guess, so it too may lose a ply.
    #[inline]
    pub(super) fn first_move_reduction(
        &self,
        node: &Node,
        candidate: Candidate,
        depth: Depth,
    ) -> Depth {
        let is_guess = !node.is_pv() && Some(candidate.mv) != node.tt.best_move;
        Depth::from(is_guess && depth >= 2 && self.reduction(node, candidate) > first_move_bar())
    }

    /// The reduction of the move just played, in units of which `PLY` make a ply.
    #[inline(always)]
    fn reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        let parent = self.stack.back(1);
        let has_noisy_hash_move =
            node.tt.best_move.is_some_and(|best| !parent.position.is_quiet(best));
        let tt_score = (node.tt.bound != Bound::None).then_some(node.tt.score);
        let is_promising = tt_score.is_some_and(|score| score > node.alpha);
        let is_good_noisy = self.pickers[self.stack.ply() - 1].gave_good_noisy();
        let is_cut_node = node.expected == NodeType::Cut;
        let gain =
            if candidate.is_quiet { 0 } else { immediate_gain(&parent.position, candidate.mv) };
        let rating_discount =
            if candidate.is_quiet { points_discount() } else { capture_history_discount() };
        let adjustments = [
            (is_cut_node, cut_node_reduction()),
            (is_cut_node && node.tt.best_move.is_none(), no_hash_move_reduction()),
            (!node.improving, worsening_reduction()),
            (has_noisy_hash_move && candidate.is_quiet, noisy_hash_move_reduction()),
            (self.stack.here().cutoffs > 2, easy_cutoffs_reduction()),
            (tt_score.is_some() && !is_promising, known_failure_reduction()),
            (node.best_move.is_some(), raised_alpha_reduction()),
            (is_good_noisy, -good_noisy_discount()),
            (!candidate.is_quiet, -victim_discount() * gain / 100),
            (true, -uncertainty_discount() * node.uncertainty),
            (self.stack.ply() == 1, -root_discount()),
            (node.is_pv(), -pv_discount() * (log2(node.depth) - log2(4)) / 64),
            (node.was_pv, -former_pv_discount()),
            (node.was_pv && is_promising, -promising_entry_discount()),
            (node.was_pv && node.tt.depth >= node.depth, -deep_entry_discount()),
            (self.stack.position().in_check(), -check_discount()),
        ];
        base_reduction(node)
            + adjustments.iter().map(|&(applies, amount)| i32::from(applies) * amount).sum::<i32>()
            - rating_discount * candidate.rating / 1024
    }

    #[inline]
    pub(super) fn end_reduction(&mut self) {
        self.stack.back_mut(1).reduction = 0;
    }

    /// Hindsight: the static score shows that the last move was reduced too far, or not enough.
    #[inline]
    pub(super) fn hindsight(&self, node: &Node) -> Depth {
        let was_good = node.opponents_loss.is_some_and(|loss| loss < TEMPO);
        let was_bad = node.opponents_loss.is_some_and(|loss| loss > TEMPO + hindsight_margin());
        let reduction = if node.excluded.is_none() { self.stack.back(1).reduction } else { 0 };
        Depth::from(was_good && reduction >= hindsight_reduction())
            - Depth::from(was_bad && reduction >= 1 && node.depth >= 2)
    }
}
