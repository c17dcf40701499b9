//! Updating the histories, the correction history and the hash table with a node's result.

use super::Search;
use super::node::{Node, NodeType, Query};
use super::score::{self, Depth, Score, TEMPO};
use super::table::{Bound, Entry};
use super::tunable::tunables;

/// A move counts as early, or as late, by its place in the move order.
const EARLY_MOVES: i32 = 3;
const LATE_MOVE: i32 = 7;

tunables! {
    bonus_per_ply = 427;
    max_bonus = 2980;
    penalty_per_ply = 380;
    max_penalty = 720;
    hash_move_bonus = 340;
    clear_cutoff_margin = 118;
    /// How far a fail low must be below the node's static score to count as a surprise, and how far
    /// below its parent's.
    surprise_margin = 112;
    parent_surprise_margin = 61;
    /// What the opponent's last move earns for each sign that the fail low was unexpected, in
    /// sixteenths of a bonus.
    unexpected_node_credit = 7;
    surprise_credit = 4;
    parent_surprise_credit = 9;
    late_move_credit = 4;
    unanswered_capture_bonus = 570;
    eval_gain_weight = 9;
    max_eval_gain = 108;
}

/// The history bonus. It grows with depth, since a deeper result is more reliable and rarer.
fn bonus(depth: Depth) -> i32 {
    (bonus_per_ply() * depth - bonus_per_ply() / 4).min(max_bonus())
}

fn penalty(depth: Depth) -> i32 {
    -(penalty_per_ply() * depth - penalty_per_ply() * 2 / 5).min(max_penalty())
}

/// The plies added to a cutoff's depth for its history bonus: one if it is well above beta, and one
/// if the static score was below beta.
fn surprise(node: &Node) -> Depth {
    let is_clear = node.best_score > node.beta + clear_cutoff_margin();
    let is_unforeseen = !node.is_pv() && !node.in_check && node.eval < node.beta;
    Depth::from(is_clear) + Depth::from(is_unforeseen)
}

/// The bonus is larger for a late move, which was underrated, and for the hash move, which has now
/// been the best twice.
fn best_move_bonus(node: &Node, depth: Depth) -> i32 {
    let is_hash_move = node.best_move == node.tt.best_move;
    bonus(depth) * (7 + node.moves_seen.min(12)) / 9 + hash_move_bonus() * i32::from(is_hash_move)
}

impl Search<'_> {
    /// Stores a new static score, and credits the quiet move that led here with the change in
    /// score.
    #[inline]
    pub(super) fn learn_from_eval(&mut self, node: &Node) {
        if node.in_check || node.excluded.is_some() {
            return;
        }
        if node.tt.raw_eval.is_none() {
            self.store(node.entry(None, 0, Bound::None, 0));
        }
        let parent = self.stack.back(1);
        if let (Some(step), Some(loss)) = (parent.step, node.opponents_loss)
            && step.is_quiet
        {
            let gain = (TEMPO - loss).clamp(-max_eval_gain(), max_eval_gain());
            self.history.reward_butterfly(parent, step.mv, eval_gain_weight() * gain);
            if node.tt.raw_eval.is_none() {
                self.credit_last_quiet_move(eval_gain_weight() * gain / 2);
            }
        }
    }

    /// Penalises the opponent's last move if it was ordered early and the hash table refutes it.
    #[inline]
    pub(super) fn learn_from_table_cutoff(&mut self, query: &Query, tt: &Entry) {
        let is_refuted = tt.score >= query.beta && tt.best_move.is_some();
        if is_refuted && self.stack.back(1).move_number <= EARLY_MOVES {
            self.credit_last_quiet_move(penalty(query.depth + 1) * 3 / 4);
        }
    }

    /// Credits a reduced move that still beat alpha when it was searched again.
    #[inline]
    pub(super) fn learn_from_re_search(&mut self, node: &Node, score: Score, depth: Depth) {
        if score > node.alpha {
            self.credit_last_quiet_move(bonus(depth));
        }
    }

    pub(super) fn learn_from_result(&mut self, node: &Node) {
        match node.best_move {
            Some(_) => self.credit_best_move(node),
            None => self.credit_opponents_move(node),
        }
        if node.excluded.is_none() {
            self.correct_eval(node);
            self.store(node.entry(node.best_move, node.best_score, node.bound(), node.depth));
        }
    }

    /// Rewards the best move, and penalises those tried before it. The opponent's last move is
    /// penalised too, if it was ordered first. When a capture is best, quiet moves are left alone.
    fn credit_best_move(&mut self, node: &Node) {
        let Some(best) = node.best_move else { return };
        let is_quiet = self.stack.position().is_quiet(best);
        let depth = node.depth + surprise(node);
        self.history.reward(self.stack, best, best_move_bonus(node, depth));
        for (earlier, &failed) in (0..).zip(&self.pickers[self.stack.ply()].failed) {
            if is_quiet || !self.stack.position().is_quiet(failed) {
                // Less was expected of each later move, so its failure says less.
                self.history.reward(self.stack, failed, penalty(depth) * 6 / (5 + earlier));
            }
        }
        if self.stack.back(1).move_number == 1 && node.excluded.is_none() {
            self.credit_last_quiet_move(penalty(node.depth) / 3);
        }
        if node.bound() == Bound::Lower {
            let here = self.stack.here_mut();
            here.cutoffs += 1;
            here.killer = if is_quiet { Some(best) } else { here.killer };
        }
    }

    /// Changes the continuation history of the move that led here, if that was quiet.
    #[inline]
    fn credit_last_quiet_move(&mut self, credit: i32) {
        if let Some(step) = self.stack.back(1).step.filter(|step| step.is_quiet) {
            self.history.reward_continuation(self.stack, 1, step.mv, credit);
        }
    }

    /// A fail low credits the move that led here, the more so if it was not expected.
    fn credit_opponents_move(&mut self, node: &Node) {
        let parent = self.stack.back(1);
        let Some(step) = parent.step.filter(|_| node.excluded.is_none()) else { return };
        if !step.is_quiet {
            self.history.reward_noisy(&parent.position, step.mv, unanswered_capture_bonus());
            return;
        }
        let is_surprise = !node.in_check && node.best_score < node.eval - surprise_margin();
        let surprises_parent =
            parent.eval.is_some_and(|eval| node.best_score < -eval - parent_surprise_margin());
        let signs = [
            (node.expected != NodeType::All, unexpected_node_credit()),
            (is_surprise, surprise_credit()),
            (surprises_parent, parent_surprise_credit()),
            (parent.move_number >= LATE_MOVE, late_move_credit()),
        ];
        let weight: i32 = signs.into_iter().map(|(shows, weight)| i32::from(shows) * weight).sum();
        if weight > 0 {
            let credit = weight * bonus(node.depth) / 16;
            self.history.reward_butterfly(parent, step.mv, credit);
            self.credit_last_quiet_move(credit);
        }
    }

    /// Updates the correction history if the result's bound shows that the static score was wrong,
    /// unless a capture made the difference.
    fn correct_eval(&mut self, node: &Node) {
        let is_quiet = node.best_move.is_none_or(|best| self.stack.position().is_quiet(best));
        let shows_error = node.bound().settles(node.best_score, node.eval);
        if !node.in_check && is_quiet && shows_error && !score::is_mate(node.best_score) {
            self.corrections.learn(self.stack, node.best_score - node.eval, node.depth);
        }
    }
}
