//! Skipping moves that have little hope: by their number, their history, futility and SEE.

use super::Search;
use super::exchange::{immediate_gain, wins_at_least};
use super::node::{Candidate, Node};
use super::reductions::{PLY, base_reduction};
use super::score::{self, Depth};
use super::tunable::tunables;

const FUTILITY_DEPTH: Depth = 9;
const BAD_HISTORY_DEPTH: Depth = 5;
const NOISY_FUTILITY_DEPTH: Depth = 6;

tunables! {
    history_per_ply = 7500;

    /// In sixteenths of a move.
    quiet_moves_base = 80;
    quiet_moves_per_squared_ply = 12;
    history_per_quiet_move = 6000;

    futility_base = 126;
    futility_margin = 91;

    bad_history_per_ply = 4250;

    noisy_futility_base = 163;
    noisy_futility_margin = 200;

    /// The centipawns that a move may give away: for each ply, and for the square of the plies.
    noisy_loss_per_ply = 94;
    quiet_loss_per_squared_ply = 17;
    /// What a check may give away besides, for each ply.
    check_loss_per_ply = 60;
}

impl Search<'_> {
    /// Nothing is skipped while every move so far is mated, or a false mate would be claimed.
    #[inline]
    pub(super) fn prunes_move(&mut self, node: &Node, candidate: Candidate) -> bool {
        if score::is_loss(node.best_score) || !self.path.position().mover_has_pieces() {
            return false;
        }
        if node.moves_seen >= late_move_limit(node, candidate) {
            self.picker().skip_quiet();
        }
        let reduction = base_reduction(node) + PLY * i32::from(!node.improving);
        let likely_depth = node.depth - reduction / PLY + candidate.history / history_per_ply();
        match candidate.is_quiet {
            true => self.prunes_quiet(node, candidate, likely_depth.max(0)),
            false => self.prunes_noisy(node, candidate, likely_depth.max(0)),
        }
    }

    #[inline]
    fn prunes_quiet(&mut self, node: &Node, candidate: Candidate, likely_depth: Depth) -> bool {
        if has_bad_history(node, candidate) {
            return true;
        }
        if is_futile(node, likely_depth) && !self.gives_check(candidate) {
            self.picker().skip_quiet();
            return true;
        }
        if self.path.here().threats.is_out_of_reach(candidate.mv) {
            return false;
        }
        let allowed_loss = quiet_loss_per_squared_ply() * likely_depth * likely_depth
            + check_loss_per_ply() * node.depth * i32::from(self.gives_check(candidate));
        !wins_at_least(self.path.position(), candidate.mv, -allowed_loss)
    }

    #[inline]
    fn prunes_noisy(&mut self, node: &Node, candidate: Candidate, likely_depth: Depth) -> bool {
        let gain = 2 * immediate_gain(self.path.position(), candidate.mv);
        let hope =
            node.eval + gain + noisy_futility_base() + noisy_futility_margin() * likely_depth;
        let is_futile =
            !node.in_check && likely_depth <= NOISY_FUTILITY_DEPTH && hope <= node.alpha;
        let allowed_loss = noisy_loss_per_ply() * node.depth + candidate.history / 64;
        is_futile && !self.gives_check(candidate)
            || !self.picker().gave_good_noisy()
                && !wins_at_least(self.path.position(), candidate.mv, -allowed_loss)
    }

    fn gives_check(&self, candidate: Candidate) -> bool {
        let role = self.path.position().mover(candidate.mv).role();
        self.path.here().threats.checks_from(role).contains(candidate.mv.to())
    }
}

/// Late move pruning (LMP): near the leaves only the first few quiet moves are tried.
fn late_move_limit(node: &Node, candidate: Candidate) -> i32 {
    let allowance = (quiet_moves_base() + quiet_moves_per_squared_ply() * node.depth.pow(2)) / 16;
    let history = if candidate.is_quiet { candidate.history } else { 0 };
    (history / history_per_quiet_move()).clamp(-2, 3)
        + if node.improving || node.eval >= node.beta { allowance } else { allowance / 2 }
}

/// History pruning: a move that keeps failing elsewhere is not worth a shallow search.
fn has_bad_history(node: &Node, candidate: Candidate) -> bool {
    node.depth <= BAD_HISTORY_DEPTH && candidate.history < -bad_history_per_ply() * node.depth
}

/// Futility pruning: a quiet move rarely makes up this much in the plies that are left.
fn is_futile(node: &Node, likely_depth: Depth) -> bool {
    let hope = node.eval + futility_base() + futility_margin() * likely_depth;
    !node.in_check && likely_depth <= FUTILITY_DEPTH && hope <= node.alpha
}
