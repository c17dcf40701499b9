//! Calculation: the search looks into the moves that appeal to a person, and changes their appeal.
//!
//! A move is searched only as far as it takes to tell that it has next to no chance. With little care
//! that leaves many moves with exact scores. With great care it is plain alpha-beta.

use std::cmp::Reverse;

use super::softmax::softmax;
use super::{Inputs, Model, NAT, Speed, development, glances};
use crate::eval::Scale;
use crate::search::deepening::last_depth;
use crate::search::node::Query;
use crate::search::score::{self, Depth, INFINITE, MAX_EVAL, Score};
use crate::search::{Bound, Line, Search, SearchJob, Searched, Verdict};

/// The worth of an endless lead.
pub const WON: i64 = 1 << 16;
/// The lead in centipawns that is worth half of that.
const HALF_WON: i64 = 300;

/// A move whose appeal is this far behind the leader's has a 400th of its chance, and is ruled out.
const NEGLIGIBLE: i64 = 6 * NAT;
/// A move is searched a ply less for each time that it is this far behind.
const GAP_PER_PLY: i64 = 2 * NAT;
/// The search has no weight up to this `development`, and gains its full weight over so much more.
const OPENING: (u32, u32) = (2, 12);

/// How a player weighs intuition against calculation.
#[derive(Clone, Copy, Debug)]
pub struct Attitude {
    pub elo: i32,
    /// The weight of the policy: what one `NAT` of its logit adds to a move's appeal.
    pub trust: i64,
    /// The weight of the search's score: what a won position adds to a move's appeal.
    pub care: i64,
    /// No deeper look is begun after this many nodes.
    pub nodes: u64,
}

/// A move, as a player has come to see it.
#[derive(Clone)]
pub struct Choice {
    pub line: Line,
    pub intuition: i64,
    /// The logit of its chance.
    pub appeal: i64,
    /// If so, its score and its appeal are only upper bounds.
    pub is_ruled_out: bool,
}

pub fn chances(choices: &[Choice]) -> Vec<u64> {
    softmax(&choices.iter().map(|choice| choice.appeal).collect::<Vec<_>>())
}

/// What a score is worth to a player. It flattens as the chance to win does, but never wholly, so
/// that more material and a quicker mate still count.
pub fn worth(score: Score, scale: Scale) -> i64 {
    if let Some(plies) = score::plies_to_mate(score) {
        return i64::from(score.signum()) * (WON + WON / i64::from(plies + 3));
    }
    let centipawns = i64::from(Verdict::centipawns(score, scale));
    WON * centipawns / (centipawns.abs() + HALF_WON)
}

impl Attitude {
    /// That of people, as it was fitted to their games.
    pub fn of_people(model: &Model, elo: i32) -> Self {
        let [trust, care] = [0, 1].map(|index| {
            model.at(elo, |anchor| i16::from_le_bytes(anchor.attitude[index]).into()).max(0).into()
        });
        Self { elo, trust, care, nodes: (elo.min(2600).pow(2) / 1000 + 400) as u64 }
    }

    /// An iteration that has begun may run on to here.
    pub fn max_nodes(&self) -> u64 {
        3 * self.nodes
    }

    fn appeal(&self, intuition: i64, score: Score, scale: Scale) -> i64 {
        self.trust * intuition / NAT + self.care * worth(score, scale) / WON
    }

    /// The highest score at which a move's appeal stays below `appeal`.
    fn score_below(&self, appeal: i64, intuition: i64, scale: Scale) -> Score {
        let (mut below, mut above) = (-INFINITE, INFINITE);
        while above - below > 1 {
            let middle = below.midpoint(above);
            let is_below = self.appeal(intuition, middle, scale) < appeal;
            *(if is_below { &mut below } else { &mut above }) = middle;
        }
        below
    }
}

impl Search<'_> {
    /// The moves that the job allows, the most appealing first.
    pub(in crate::search) async fn calculate(
        &mut self,
        job: &SearchJob,
        model: &Model<'_>,
        mut attitude: Attitude,
    ) -> Vec<Choice> {
        let grown = development(job.game.position()).saturating_sub(OPENING.0).min(OPENING.1);
        attitude.care = attitude.care * i64::from(grown) / i64::from(OPENING.1);
        let mut choices = self.first_impressions(job, model, &mut attitude);
        for depth in 1..=last_depth(&job.limits) {
            (self.root_depth, self.seldepth) = (depth, 0);
            // Half an iteration would favour the moves that it has not yet found fault with.
            let Ok(revised) = self.reconsider(choices.clone(), &attitude).await else { break };
            choices = revised;
            if self.meter.nodes.total >= attitude.nodes || self.meter.check().is_err() {
                break;
            }
        }
        choices
    }

    fn first_impressions(
        &mut self,
        job: &SearchJob,
        model: &Model,
        attitude: &mut Attitude,
    ) -> Vec<Choice> {
        let (glances, scale) = (glances(self.path), self.path.scale());
        let intuitions = match model.habit(job.game.position(), attitude.elo) {
            Some(counted) => {
                attitude.trust = NAT;
                counted
            }
            None => model.intuition(&Inputs::new(&job.game, Speed::Usual, &glances), attitude.elo),
        };
        let (allowed, mut choices) = (self.allowed_moves(&job.limits.moves), Vec::new());
        let moves = job.game.position().legal_moves();
        for ((mv, glance), intuition) in moves.into_iter().zip(glances).zip(intuitions) {
            if allowed.contains(&mv) {
                let score = Score::from(glance.settled) * Score::from(scale.even_chance) / 100;
                let line = self.unsearched_line(vec![mv], score.clamp(-MAX_EVAL, MAX_EVAL));
                let appeal = attitude.appeal(intuition, line.score, scale);
                choices.push(Choice { line, intuition, appeal, is_ruled_out: false });
            }
        }
        choices.sort_by_key(|choice| Reverse(choice.appeal));
        choices
    }

    /// Looks at the moves once more, up to the root's depth.
    async fn reconsider(
        &mut self,
        mut choices: Vec<Choice>,
        attitude: &Attitude,
    ) -> Searched<Vec<Choice>> {
        let tt = self.recall();
        self.assess(Query::pv(-INFINITE, INFINITE, self.root_depth), tt);
        let earlier_lead = choices.first().map_or(0, |leader| leader.appeal);
        let mut lead = i64::MIN / 2;
        for choice in &mut choices {
            let gap = (earlier_lead - choice.appeal) / GAP_PER_PLY;
            let reduction = gap.min((self.root_depth / 2).into()) as Depth;
            self.look_into(choice, attitude, lead, self.root_depth - reduction).await?;
            if reduction > 0 && choice.appeal > lead - GAP_PER_PLY {
                self.look_into(choice, attitude, lead, self.root_depth).await?;
            }
            lead = lead.max(choice.appeal);
        }
        for choice in &mut choices {
            choice.is_ruled_out |= choice.appeal < lead - NEGLIGIBLE;
        }
        choices.sort_by_key(|choice| Reverse(choice.appeal));
        Ok(choices)
    }

    async fn look_into(
        &mut self,
        choice: &mut Choice,
        attitude: &Attitude,
        lead: i64,
        depth: Depth,
    ) -> Searched<()> {
        let (mv, scale) = (choice.line.moves[0], self.path.scale());
        let floor = attitude.score_below(lead - NEGLIGIBLE, choice.intuition, scale);
        self.prepare_for_moves();
        self.play(mv);
        let score = -self.negamax(Query::pv(-INFINITE, -floor, depth - 1)).await?;
        self.path.take_back();
        choice.is_ruled_out = score <= floor;
        if choice.is_ruled_out {
            choice.line.score = choice.line.score.min(score);
        } else {
            self.path.extend_pv(mv);
            choice.line = Line { depth, ..self.line(score, Bound::Exact) };
        }
        choice.appeal = attitude.appeal(choice.intuition, choice.line.score, scale);
        Ok(())
    }
}
