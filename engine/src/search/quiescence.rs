//! Quiescence search: past the last ply, captures are played out, so only calm positions are scored.

use super::exchange::{gives_direct_check, immediate_gain, wins_at_least};
use super::node::{Node, Query};
use super::score::{self, mated_at};
use super::table::Bound;
use super::tunable::tunables;
use super::{Search, Searched};
use crate::chess::Move;

tunables! {
    /// After this many moves, only recaptures are tried.
    move_allowance = 2, 1;
    /// The centipawns that a capture may lose, and still be tried.
    quiescence_loss = 90;
    quiescence_futility_margin = 267;
    /// The most that a centipawn of captured material adds to a score, in sixteenths.
    quiescence_gain_weight = 34;
}

impl Search<'_> {
    pub(super) fn quiesce(&mut self, mut query: Query) -> Searched {
        self.meter.count_node()?;
        self.meter.nodes.quiescence += 1;
        query.depth = 0;
        if let Some(score) = self.forced_score(&mut query) {
            return Ok(score);
        }
        let tt = self.probe_tt();
        if let Some(score) = self.table_cutoff(&query, &tt) {
            return Ok(score);
        }
        if tt.proves_mate() && self.fits_fifty_moves(tt.score) {
            return Ok(tt.score);
        }
        let mut node = self.static_eval(query, tt);

        // Stand pat: nobody has to capture, so out of check the mover has at least the static score.
        node.best_score = node.estimate;
        if node.estimate >= node.beta {
            let score = score::halfway(node.estimate, node.beta);
            if tt.raw_eval.is_none() {
                self.store(node.entry(None, score, Bound::Lower, 0));
            }
            return Ok(score);
        }
        node.alpha = node.alpha.max(node.estimate);

        if node.in_check {
            self.prepare_for_moves();
            self.picker().start(tt.best_move, 0);
        } else {
            self.picker().start_noisy(tt.best_move, -quiescence_loss());
        }
        while let Some(mv) = self.next_move() {
            node.moves_seen += 1;
            if !score::is_loss(node.best_score) && self.prunes_in_quiescence(&mut node, mv) {
                continue;
            }
            self.play(mv);
            let score = -self.quiesce(Query { alpha: -node.beta, beta: -node.alpha, ..query })?;
            self.stack.take_back();
            if self.is_cutoff(&mut node, mv, score) {
                node.best_score = score::halfway(score, node.beta);
                break;
            }
        }

        if node.in_check && node.moves_seen == 0 {
            return Ok(mated_at(self.stack.ply()));
        }
        let bound = if node.best_score >= node.beta { Bound::Lower } else { Bound::Upper };
        self.store(node.entry(node.best_move, node.best_score, bound, 0));
        Ok(node.best_score)
    }

    /// Delta pruning and SEE pruning: skips the captures that cannot reach alpha.
    #[inline]
    fn prunes_in_quiescence(&mut self, node: &mut Node, mv: Move) -> bool {
        if node.in_check {
            // One evasion is enough to show that this is not mate.
            self.picker().skip_quiet();
            let position = self.stack.position();
            return position.is_quiet(mv) || !wins_at_least(position, mv, -quiescence_loss());
        }
        let position = self.stack.position();
        let is_recapture = self.stack.back(1).step.is_some_and(|step| step.mv.to() == mv.to());
        if is_recapture || mv.promotion().is_some() || gives_direct_check(position, mv) {
            return false;
        }
        let futility_score = node.eval + quiescence_futility_margin();
        let best_case =
            futility_score + quiescence_gain_weight() * immediate_gain(position, mv) / 16;
        let needed = 1 + (node.alpha - futility_score) * 2 / 3;
        if best_case <= node.alpha
            || futility_score <= node.alpha && !wins_at_least(position, mv, needed)
        {
            node.best_score = node.best_score.max(futility_score);
            return true;
        }
        node.moves_seen > move_allowance()
    }
}
