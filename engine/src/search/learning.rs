//! Updating the histories, the correction history and the hash table with what a search has found.

use super::Search;
use super::history::Contexts;
use super::node::{Candidate, Node};
use super::prospects::{CERTAIN, chance, cutoff_logit};
use super::score::{self, Depth, Score, TEMPO};
use super::table::Bound;
use super::tunable::tunables;

tunables! {
    /// The weight of a quiet move's result, in 64ths: a base, and a part per ply up to ten.
    lesson_weight = 50;
    lesson_weight_per_ply = 4, 3;
    /// The error that a quiet move counts for each point by which it raises the static score more
    /// than its rating suggests, in sixteenths.
    eval_gain_weight = 38;
    max_eval_gain = 95;
    points_per_eval_gain = 45;
    /// The hash move is not rated, so its errors are fixed.
    hash_move_success = 1200;
    hash_move_failure = 400;

    /// The rest are for capture history.
    bonus_per_ply = 380;
    max_bonus = 2980;
    penalty_per_ply = 450;
    max_penalty = 1000;
    unanswered_capture_bonus = 570;
}

/// The bonus in capture history. It grows with depth, since a deeper result is more reliable and
/// rarer.
fn bonus(depth: Depth) -> i32 {
    (bonus_per_ply() * depth).min(max_bonus())
}

fn penalty(depth: Depth) -> i32 {
    -(penalty_per_ply() * depth).min(max_penalty())
}

/// How much better a quiet move did than its prospects, where `CERTAIN` is the most.
#[inline]
fn surprise(node: &Node, candidate: Candidate, score: Score) -> i32 {
    CERTAIN * i32::from(score > node.alpha) - chance(cutoff_logit(node, candidate))
}

impl Search<'_> {
    /// Stores a new static score.
    #[inline]
    pub(super) fn learn_from_eval(&mut self, node: &Node) {
        if !node.in_check && node.excluded.is_none() && node.tt.raw_eval.is_none() {
            self.store(node.entry(None, 0, Bound::None, 0));
        }
    }

    /// Teaches the histories what a quiet move has scored.
    #[inline]
    pub(super) fn learn_from_move(&mut self, node: &Node, candidate: Candidate, score: Score) {
        let is_hash_move = Some(candidate.mv) == node.tt.best_move;
        if !candidate.is_quiet || is_hash_move && node.in_check {
            return;
        }
        let (contexts, error) = if is_hash_move {
            let error = if score > node.alpha { hash_move_success() } else { -hash_move_failure() };
            (Contexts::new(self.stack), error)
        } else {
            let error = surprise(node, candidate, score) + self.eval_surprise(node, candidate);
            (self.picker().contexts, error)
        };
        let weight = lesson_weight() + lesson_weight_per_ply() * node.depth.min(10);
        self.history.learn_quiet(self.stack.here(), &contexts, candidate.mv, weight * error / 64);
    }

    /// Most moves fail as expected, and then only their static score shows which came near.
    #[inline]
    fn eval_surprise(&self, node: &Node, candidate: Candidate) -> i32 {
        let Some(after) = self.stack.ahead(1).eval.filter(|_| !node.in_check) else { return 0 };
        let gain = (TEMPO - after - node.eval).clamp(-max_eval_gain(), max_eval_gain());
        eval_gain_weight() * (gain - candidate.rating / points_per_eval_gain()) / 16
    }

    pub(super) fn learn_from_result(&mut self, node: &Node) {
        match node.best_move {
            Some(_) => self.credit_best_move(node),
            None => self.credit_unanswered_capture(node),
        }
        if node.excluded.is_none() {
            self.correct_eval(node);
            self.store(node.entry(node.best_move, node.best_score, node.bound(), node.depth));
        }
    }

    /// Rewards the best move if it is noisy, and penalises the noisy moves that were tried in vain.
    fn credit_best_move(&mut self, node: &Node) {
        let Some(best) = node.best_move else { return };
        let position = self.stack.position();
        let is_quiet = position.is_quiet(best);
        if !is_quiet {
            self.history.reward_noisy(position, best, bonus(node.depth));
        }
        for &failed in &self.pickers[self.stack.ply()].failed {
            self.history.reward_noisy(position, failed, penalty(node.depth));
        }
        if node.bound() == Bound::Lower {
            let here = self.stack.here_mut();
            here.cutoffs += 1;
            here.killer = if is_quiet { Some(best) } else { here.killer };
        }
    }

    fn credit_unanswered_capture(&mut self, node: &Node) {
        let parent = self.stack.back(1);
        if let Some(step) = parent.step.filter(|step| !step.is_quiet && node.excluded.is_none()) {
            self.history.reward_noisy(&parent.position, step.mv, unanswered_capture_bonus());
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
