//! Pruning single moves that are unlikely to beat alpha.

use super::Search;
use super::exchange::{gives_direct_check, immediate_gain, wins_at_least};
use super::node::{Candidate, Node};
use super::prospects::cutoff_logit;
use super::reductions::{PLY, base_reduction};
use super::score::{self, Depth};
use super::tunable::tunables;

const NOISY_FUTILITY_DEPTH: Depth = 6;

tunables! {
    /// A quiet move is pruned if its cutoff logit is this far below zero: a base, a part per ply,
    /// and more at a PV-node.
    least_logit = 2450, 400;
    least_logit_per_ply = 570, 130;
    pv_logit = 1350;
    /// What a skipped move might have added to the static score, per ply of depth.
    skipped_gain_per_ply = 16;

    history_per_ply = 7500;
    noisy_futility_base = 181;
    noisy_futility_margin = 105;
    /// The centipawns that a capture may lose: a base, and a part per ply of depth.
    noisy_loss_base = 50;
    noisy_loss_per_ply = 95;
}

impl Search<'_> {
    /// Nothing is pruned while every move so far gets mated, or the node would claim a false mate.
    #[inline]
    pub(super) fn prunes_move(&mut self, node: &mut Node, candidate: Candidate) -> bool {
        if score::is_loss(node.best_score) || !self.stack.position().mover_has_pieces() {
            return false;
        }
        match candidate.is_quiet {
            true => self.prunes_quiet(node, candidate),
            false => self.prunes_noisy(node, candidate),
        }
    }

    /// A deeper node keeps less likely moves. Later quiet moves are less likely still, so once one
    /// is pruned, they all are. This does the work of late move pruning (LMP), futility pruning and
    /// history pruning.
    #[inline]
    fn prunes_quiet(&mut self, node: &mut Node, candidate: Candidate) -> bool {
        let patience = least_logit()
            + least_logit_per_ply() * node.depth
            + pv_logit() * i32::from(node.is_pv());
        let is_hopeless = cutoff_logit(node, candidate) < -patience;
        if is_hopeless {
            self.picker().skip_quiet();
            // The upper bound must hold for the skipped moves too.
            let futility_score = node.eval + skipped_gain_per_ply() * node.depth;
            node.best_score = node.best_score.max(futility_score.min(node.alpha));
        }
        is_hopeless
    }

    /// Futility pruning and SEE pruning.
    #[inline]
    fn prunes_noisy(&mut self, node: &Node, candidate: Candidate) -> bool {
        let (position, mv) = (self.stack.position(), candidate.mv);
        let reduction = base_reduction(node) + PLY * i32::from(!node.improving);
        let likely_depth =
            (node.depth - reduction / PLY + candidate.rating / history_per_ply()).max(0);
        let gain = 3 * immediate_gain(position, mv) / 2;
        let futility_score =
            node.eval + gain + noisy_futility_base() + noisy_futility_margin() * likely_depth;
        let is_futile =
            !node.in_check && likely_depth <= NOISY_FUTILITY_DEPTH && futility_score <= node.alpha;
        let allowed_loss =
            noisy_loss_base() + noisy_loss_per_ply() * node.depth + candidate.rating / 54;
        is_futile && !gives_direct_check(position, mv)
            || !self.pickers[self.stack.ply()].gave_good_noisy()
                && !wins_at_least(position, mv, -allowed_loss)
    }
}
