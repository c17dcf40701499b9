//! Calculation: the search looks into the moves that appeal to a person, and changes their appeal.
//!
//! A move is searched only as far as it takes to tell that it has next to no chance. With little care
//! that leaves many moves with exact scores. With great care it is plain alpha-beta.

use std::cmp::Reverse;

use super::deepening::last_depth;
use super::node::Query;
use super::score::{self, Depth, INFINITE, MAX_EVAL, Score};
use super::{Bound, Finish, Line, Search, SearchJob, SearchReport, Searched, Searcher, UciScore};
use crate::chess::Move;
use crate::eval::Scale;

/// One unit of a logit. A move that leads another by this much is e times as likely.
pub const NAT: i64 = 256;
/// The worth of an endless lead.
pub const WON: i64 = 1 << 16;
/// The lead in centipawns that is worth half of that.
const HALF_WON: i64 = 300;

/// A move whose appeal is this far behind the leader's has a 400th of its chance, and is ruled out.
const NEGLIGIBLE: i64 = 6 * NAT;
/// A move is searched a ply less for each time that it is this far behind.
const GAP_PER_PLY: i64 = 2 * NAT;

/// How a player weighs intuition against calculation.
#[derive(Clone, Copy, Debug)]
pub struct LevelParams {
    /// The weight of the policy: what one `NAT` of its logit adds to a move's appeal.
    pub policy_weight: i64,
    /// The weight of the search's score: what a won position adds to a move's appeal.
    pub value_weight: i64,
    /// No deeper look is begun after this many nodes.
    pub nodes: u64,
}

/// A move, as a player has come to see it.
#[derive(Clone)]
pub struct Choice {
    pub line: Line,
    pub policy_logit: i64,
    /// The logit of its chance.
    pub logit: i64,
    /// If so, its score and its appeal are only upper bounds.
    pub is_ruled_out: bool,
}

/// What a score is worth to a player. It flattens as the chance to win does, but never wholly, so
/// that more material and a quicker mate still count.
pub fn worth(score: Score, scale: Scale) -> i64 {
    if let Some(plies) = score::plies_to_mate(score) {
        return i64::from(score.signum()) * (WON + WON / i64::from(plies + 3));
    }
    let centipawns = i64::from(UciScore::centipawns(score, scale));
    WON * centipawns / (centipawns.abs() + HALF_WON)
}

impl LevelParams {
    /// An iteration that has begun may run on to here.
    pub fn max_nodes(&self) -> u64 {
        3 * self.nodes
    }

    fn logit(&self, policy_logit: i64, score: Score, scale: Scale) -> i64 {
        self.policy_weight * policy_logit / NAT + self.value_weight * worth(score, scale) / WON
    }

    /// The highest score at which a move's appeal stays below `appeal`.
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

/// A level's search of one position. It starts from nothing, and leaves no trace for other searches.
pub struct Calculation<'a> {
    search: Search<'a>,
    job: &'a SearchJob,
    params: LevelParams,
}

impl<'a> Calculation<'a> {
    pub fn new(searcher: &'a mut Searcher, job: &'a SearchJob, params: LevelParams) -> Self {
        Self { search: searcher.begin(job, Some(&params)), job, params }
    }

    /// The moves that the job allows, the likeliest first.
    pub async fn choices(&mut self, priors: &[Prior]) -> Vec<Choice> {
        self.search.calculate(self.job, priors, &self.params).await
    }

    /// Ends the search with the line that was drawn from the choices.
    pub async fn finish(mut self, chosen: Line, report: &mut dyn FnMut(SearchReport)) -> Finish {
        self.search.report_choice(self.job, chosen, report).await
    }
}

impl Search<'_> {
    async fn calculate(
        &mut self,
        job: &SearchJob,
        priors: &[Prior],
        params: &LevelParams,
    ) -> Vec<Choice> {
        let mut choices = self.unsearched_choices(job, priors, params);
        for depth in 1..=last_depth(&job.limits) {
            (self.root_depth, self.seldepth) = (depth, 0);
            // Half an iteration would favour the moves that it has not yet found fault with.
            let Ok(revised) = self.reconsider(choices.clone(), params).await else { break };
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

    /// Looks at the moves once more, up to the root's depth.
    async fn reconsider(
        &mut self,
        mut choices: Vec<Choice>,
        params: &LevelParams,
    ) -> Searched<Vec<Choice>> {
        let tt = self.probe_tt();
        self.static_eval(Query::pv(-INFINITE, INFINITE, self.root_depth), tt);
        let earlier_lead = choices.first().map_or(0, |leader| leader.logit);
        let mut lead = i64::MIN / 2;
        for choice in &mut choices {
            let gap = (earlier_lead - choice.logit) / GAP_PER_PLY;
            let reduction = gap.min((self.root_depth / 2).into()) as Depth;
            self.look_into(choice, params, lead, self.root_depth - reduction).await?;
            if reduction > 0 && choice.logit > lead - GAP_PER_PLY {
                self.look_into(choice, params, lead, self.root_depth).await?;
            }
            lead = lead.max(choice.logit);
        }
        for choice in &mut choices {
            choice.is_ruled_out |= choice.logit < lead - NEGLIGIBLE;
        }
        choices.sort_by_key(|choice| Reverse(choice.logit));
        Ok(choices)
    }

    async fn look_into(
        &mut self,
        choice: &mut Choice,
        params: &LevelParams,
        lead: i64,
        depth: Depth,
    ) -> Searched<()> {
        let (mv, scale) = (choice.line.moves[0], self.stack.scale());
        let floor = params.score_below(lead - NEGLIGIBLE, choice.policy_logit, scale);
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
