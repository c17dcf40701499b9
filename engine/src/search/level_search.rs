//! The search of a level. Each move has a logit, which adds the policy (how likely a person is to
//! play it) to the value of its score. The search refines the scores, and so the logits.
//!
//! A move is searched only until it is known to have almost no chance. With a small value weight,
//! many moves get exact scores. With a large one, this is plain alpha-beta.

use std::cmp::Reverse;

use super::deepening::last_depth;
use super::node::Query;
use super::score::{self, Depth, INFINITE, MAX_EVAL, Score};
use super::{Bound, Finish, Line, Search, SearchJob, SearchReport, Searched, Searcher, UciScore};
use crate::chess::Move;
use crate::eval::Scale;

/// One unit of a logit. A move that leads another by this much is e times as likely.
pub const NAT: i64 = 256;
/// The utility that a score approaches as the lead grows.
pub const WON: i64 = 1 << 16;
/// The lead in centipawns whose utility is half of `WON`.
const HALF_WON: i64 = 300;

/// A move whose logit is this far below the highest has a 400th of its chance, and is ruled out.
const NEGLIGIBLE: i64 = 6 * NAT;
/// A move is searched one ply less for each such gap between its logit and the highest.
const GAP_PER_PLY: i64 = 2 * NAT;

/// How a level weighs the policy against the search's score, and how long it searches.
#[derive(Clone, Copy, Debug)]
pub struct LevelParams {
    /// What one `NAT` of the policy's logit adds to a move's logit.
    pub policy_weight: i64,
    /// What the score of a won position adds to a move's logit.
    pub value_weight: i64,
    /// No iteration starts after this many nodes.
    pub nodes: u64,
}

/// A move that a level may play, with the result of its search so far.
#[derive(Clone)]
pub struct Choice {
    pub line: Line,
    pub policy_logit: i64,
    /// The logit of the chance that it is played.
    pub logit: i64,
    /// Whether its chance is negligible. Its score and its logit are then only upper bounds.
    pub is_ruled_out: bool,
}

/// The utility of a score. It flattens as the chance to win does, but never wholly, so that more
/// material and a quicker mate still count.
pub fn utility(score: Score, scale: Scale) -> i64 {
    if let Some(plies) = score::plies_to_mate(score) {
        return i64::from(score.signum()) * (WON + WON / i64::from(plies + 3));
    }
    let centipawns = i64::from(UciScore::centipawns(score, scale));
    WON * centipawns / (centipawns.abs() + HALF_WON)
}

impl LevelParams {
    /// The hard limit on nodes, which ends a search even within an iteration.
    pub fn max_nodes(&self) -> u64 {
        3 * self.nodes
    }

    fn logit(&self, policy_logit: i64, score: Score, scale: Scale) -> i64 {
        self.policy_weight * policy_logit / NAT + self.value_weight * utility(score, scale) / WON
    }

    /// The highest score at which a move's logit stays below `logit`.
    fn score_below(&self, logit: i64, policy_logit: i64, scale: Scale) -> Score {
        let (mut below, mut above) = (-INFINITE, INFINITE);
        while above - below > 1 {
            let middle = below.midpoint(above);
            let is_below = self.logit(policy_logit, middle, scale) < logit;
            *(if is_below { &mut below } else { &mut above }) = middle;
        }
        below
    }
}

/// What is known of a move before any search.
pub struct Prior {
    pub mv: Move,
    pub centipawns: i32,
    pub policy_logit: i64,
}

/// A level's search of one position. It has its own empty hash table and histories, so that it
/// neither depends on other searches nor changes them.
pub struct LevelSearch<'a> {
    search: Search<'a>,
    job: &'a SearchJob,
    params: LevelParams,
}

impl<'a> LevelSearch<'a> {
    pub fn new(searcher: &'a mut Searcher, job: &'a SearchJob, params: LevelParams) -> Self {
        Self { search: searcher.begin(job, Some(&params)), job, params }
    }

    /// The moves that the job allows, the likeliest first.
    pub async fn choices(&mut self, priors: &[Prior]) -> Vec<Choice> {
        self.search.deepen_choices(self.job, priors, &self.params).await
    }

    /// Ends the search with the line that was drawn from the choices.
    pub async fn finish(mut self, chosen: Line, report: &mut dyn FnMut(SearchReport)) -> Finish {
        self.search.report_choice(self.job, chosen, report).await
    }
}

impl Search<'_> {
    async fn deepen_choices(
        &mut self,
        job: &SearchJob,
        priors: &[Prior],
        params: &LevelParams,
    ) -> Vec<Choice> {
        let mut choices = self.unsearched_choices(job, priors, params);
        for depth in 1..=last_depth(&job.limits) {
            (self.root_depth, self.seldepth) = (depth, 0);
            // An unfinished iteration is dropped, since it would favour the moves not yet refuted.
            let Ok(revised) = self.search_choices(choices.clone(), params).await else { break };
            choices = revised;
            if self.meter.nodes.total >= params.nodes || self.meter.check().is_err() {
                break;
            }
        }
        choices
    }

    fn unsearched_choices(
        &self,
        job: &SearchJob,
        priors: &[Prior],
        params: &LevelParams,
    ) -> Vec<Choice> {
        let (allowed, scale) = (self.allowed_moves(&job.limits.moves), self.stack.scale());
        let choice = |&Prior { mv, centipawns, policy_logit }| {
            let score = centipawns * Score::from(scale.even_chance) / 100;
            let line = self.unsearched_line(vec![mv], score.clamp(-MAX_EVAL, MAX_EVAL));
            let logit = params.logit(policy_logit, line.score, scale);
            Choice { line, policy_logit, logit, is_ruled_out: false }
        };
        let priors = priors.iter().filter(|prior| allowed.contains(&prior.mv));
        let mut choices: Vec<_> = priors.map(choice).collect();
        choices.sort_by_key(|choice| Reverse(choice.logit));
        choices
    }

    /// One iteration: searches each move to the root's depth, or less if it is unlikely.
    async fn search_choices(
        &mut self,
        mut choices: Vec<Choice>,
        params: &LevelParams,
    ) -> Searched<Vec<Choice>> {
        let tt = self.probe_tt();
        self.static_eval(Query::pv(-INFINITE, INFINITE, self.root_depth), tt);
        let last_best_logit = choices.first().map_or(0, |best| best.logit);
        let mut best_logit = i64::MIN / 2;
        for choice in &mut choices {
            let gap = (last_best_logit - choice.logit) / GAP_PER_PLY;
            let reduction = gap.min((self.root_depth / 2).into()) as Depth;
            self.search_choice(choice, params, best_logit, self.root_depth - reduction).await?;
            if reduction > 0 && choice.logit > best_logit - GAP_PER_PLY {
                self.search_choice(choice, params, best_logit, self.root_depth).await?;
            }
            best_logit = best_logit.max(choice.logit);
        }
        for choice in &mut choices {
            choice.is_ruled_out |= choice.logit < best_logit - NEGLIGIBLE;
        }
        choices.sort_by_key(|choice| Reverse(choice.logit));
        Ok(choices)
    }

    async fn search_choice(
        &mut self,
        choice: &mut Choice,
        params: &LevelParams,
        best_logit: i64,
        depth: Depth,
    ) -> Searched<()> {
        let (mv, scale) = (choice.line.moves[0], self.stack.scale());
        let floor = params.score_below(best_logit - NEGLIGIBLE, choice.policy_logit, scale);
        self.prepare_for_moves();
        self.play(mv);
        let score = -self.negamax(Query::pv(-INFINITE, -floor, depth - 1)).await?;
        self.stack.take_back();
        choice.is_ruled_out = score <= floor;
        if choice.is_ruled_out {
            choice.line.score = choice.line.score.min(score);
        } else {
            self.stack.extend_pv(mv);
            choice.line = Line { depth, ..self.line(score, Bound::Exact) };
        }
        choice.logit = params.logit(choice.policy_logit, choice.line.score, scale);
        Ok(())
    }
}
