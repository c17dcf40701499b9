//! Skipping moves that have little hope.

use super::Search;
use super::exchange::{gives_direct_check, immediate_gain, wins_at_least};
use super::node::{Candidate, Node, NodeType};
use super::reductions::{PLY, base_reduction, log2};
use super::score::{self, Depth, Score};
use super::tunable::tunables;

const NOISY_FUTILITY_DEPTH: Depth = 6;
/// A lead over alpha past this makes a late move no likelier to keep it.
const TELLING_LEAD: Score = 40;

tunables! {
    /// How far below even a quiet move's odds may be: at depth zero, and for each ply.
    least_logit = 530;
    least_logit_per_ply = 815;
    /// What each doubling of the move's number costs, and what each further move costs at depth one.
    lateness_logit = 900;
    linear_lateness_logit = 117;
    /// The most that a shortfall costs, and the shortfall that costs half of that.
    shortfall_logit = 6540;
    half_shortfall = 165;
    pv_logit = 1590;
    new_cut_node_logit = 320;
    improving_logit = 400;
    /// What a skipped move may have added to the static score, for each ply.
    skipped_gain_per_ply = 24;

    history_per_ply = 7500;
    noisy_futility_base = 181;
    noisy_futility_margin = 149;
    /// The centipawns that a capture may give away: at depth zero, and for each ply.
    noisy_loss_base = 61;
    noisy_loss_per_ply = 122;
}

impl Search<'_> {
    /// Nothing is skipped while every move so far is mated, or a false mate would be claimed.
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

    /// A deeper search is worth longer odds. Later moves have worse ones, so they all go too.
    #[inline]
    fn prunes_quiet(&mut self, node: &mut Node, candidate: Candidate) -> bool {
        let is_hopeless =
            cutoff_logit(node, candidate) < -least_logit() - least_logit_per_ply() * node.depth;
        if is_hopeless {
            self.picker().skip_quiet();
            // The upper bound must hold for the skipped moves too.
            let hope = node.eval + skipped_gain_per_ply() * node.depth;
            node.best_score = node.best_score.max(hope.min(node.alpha));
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
        let hope =
            node.eval + gain + noisy_futility_base() + noisy_futility_margin() * likely_depth;
        let is_futile =
            !node.in_check && likely_depth <= NOISY_FUTILITY_DEPTH && hope <= node.alpha;
        let allowed_loss =
            noisy_loss_base() + noisy_loss_per_ply() * node.depth + candidate.rating / 54;
        is_futile && !gives_direct_check(position, mv)
            || !self.pickers[self.stack.ply()].gave_good_noisy()
                && !wins_at_least(position, mv, -allowed_loss)
    }
}

/// The log-odds, in thousandths, that a quiet move beats alpha where the earlier ones have not. They
/// join late move pruning (LMP), futility pruning and history pruning in one measure.
#[inline]
fn cutoff_logit(node: &Node, candidate: Candidate) -> i32 {
    let shortfall = node.shortfall().max(-TELLING_LEAD);
    let is_new_cut_node = node.expected == NodeType::Cut && node.tt.best_move.is_none();
    candidate.rating
        - lateness_logit() * log2(node.moves_seen) / 64
        - linear_lateness_logit() * (node.moves_seen - 4) / node.depth
        - shortfall_logit() * shortfall / (shortfall.abs() + half_shortfall())
        + pv_logit() * i32::from(node.is_pv())
        + new_cut_node_logit() * i32::from(is_new_cut_node)
        + improving_logit() * i32::from(node.improving)
}
