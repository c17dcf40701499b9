//! What a node's result teaches the histories, the corrections and the hash table.

use super::Search;
use super::node::{Node, NodeType};
use super::score::{self, Depth, Score};
use super::table::Bound;
use super::tunable::tunables;

tunables! {
    bonus_per_ply = 288;
    max_bonus = 2129;
    penalty_per_ply = 245;
    max_penalty = 1139;
    clear_cutoff_margin = 50;
    unanswered_capture_bonus = 250;
    eval_gain_weight = 9;
    max_eval_gain = 108;
    /// The worth of having the move, which the static score loses with each move.
    tempo = 29;
}

/// A deeper result is surer, and rarer.
fn bonus(depth: Depth) -> i32 {
    (bonus_per_ply() * depth - bonus_per_ply() / 2).min(max_bonus())
}

fn penalty(depth: Depth) -> i32 {
    -(penalty_per_ply() * depth - penalty_per_ply() / 2).min(max_penalty())
}

/// A cutoff counts as a ply deeper if it is clear, and again if the static score did not foresee it.
fn surprise(node: &Node) -> Depth {
    let is_clear = node.best_score > node.beta + clear_cutoff_margin();
    let is_unforeseen = !node.is_pv() && !node.in_check && node.eval < node.beta;
    Depth::from(is_clear) + Depth::from(is_unforeseen)
}

impl Search<'_> {
    /// Keeps a new static score, and credits the quiet move that led here with what it changed.
    #[inline]
    pub(super) fn learn_from_eval(&mut self, node: &Node) {
        if node.in_check || node.excluded.is_some() {
            return;
        }
        if node.tt.raw_eval.is_none() {
            self.store(node.entry(None, 0, Bound::None, 0));
        }
        let parent = self.path.back(1);
        if let (Some(step), Some(eval_before)) = (parent.step, parent.eval)
            && step.is_quiet
        {
            let gain =
                (-node.eval - eval_before + tempo()).clamp(-max_eval_gain(), max_eval_gain());
            self.history.reward_butterfly(parent, step.mv, eval_gain_weight() * gain);
        }
    }

    /// Credits a reduced move by whether it still beat alpha when it was searched again.
    #[inline]
    pub(super) fn learn_from_re_search(&mut self, node: &Node, score: Score, depth: Depth) {
        if let Some(step) = self.path.back(1).step.filter(|step| step.is_quiet) {
            let credit = if score > node.alpha { bonus(depth) } else { penalty(depth) };
            self.history.reward_continuation(self.path, 1, step.piece_to, credit);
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

    /// The best move rises, and those tried before it sink. A capture says nothing of quiet moves.
    fn credit_best_move(&mut self, node: &Node) {
        let Some(best) = node.best_move else { return };
        let is_quiet = self.path.position().is_quiet(best);
        let depth = node.depth + surprise(node);
        self.history.reward(self.path, best, bonus(depth));
        for &failed in &self.pickers[self.path.ply()].failed {
            if is_quiet || !self.path.position().is_quiet(failed) {
                self.history.reward(self.path, failed, penalty(depth));
            }
        }
        self.penalise_refuted_move(node);
        if node.bound() == Bound::Lower {
            let here = self.path.here_mut();
            here.cutoffs += 1;
            here.killer = if is_quiet { Some(best) } else { here.killer };
        }
    }

    /// A quiet move that was ordered first, and yet has a good answer, was overrated.
    fn penalise_refuted_move(&mut self, node: &Node) {
        let parent = self.path.back(1);
        let is_overrated = parent.is_first_move && node.excluded.is_none();
        if let Some(step) = parent.step.filter(|step| step.is_quiet && is_overrated) {
            let credit = penalty(node.depth) * 2 / 3;
            self.history.reward_continuation(self.path, 1, step.piece_to, credit);
        }
    }

    /// A fail low credits the move that led here, the more so if it was not expected.
    fn credit_opponents_move(&mut self, node: &Node) {
        let parent = self.path.back(1);
        let Some(step) = parent.step.filter(|_| node.excluded.is_none()) else { return };
        if !step.is_quiet {
            self.history.reward_noisy(&parent.position, step.mv, unanswered_capture_bonus());
            return;
        }
        let is_surprise = !node.in_check && node.best_score < node.eval - 100;
        let weight = i32::from(node.expected != NodeType::All) + i32::from(is_surprise);
        if weight > 0 {
            let credit = weight * bonus(node.depth) / 2;
            self.history.reward_butterfly(parent, step.mv, credit);
            self.history.reward_continuation(self.path, 1, step.piece_to, credit);
        }
    }

    /// The static score was wrong if a bound lies beyond it, unless a capture made the difference.
    fn correct_eval(&mut self, node: &Node) {
        let is_quiet = node.best_move.is_none_or(|best| self.path.position().is_quiet(best));
        let is_telling = node.bound().settles(node.best_score, node.eval);
        if !node.in_check && is_quiet && is_telling && !score::is_mate(node.best_score) {
            self.corrections.learn(self.path, node.best_score - node.eval, node.depth);
        }
    }
}
