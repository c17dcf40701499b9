//! Running a review, which pauses and stops as a search does.

use super::accuracy::{Accuracy, Lead, Swing};
use super::explanation::{Finding, explain};
use super::facts::{GameFacts, may_claim_draw};
use super::scheduler::SearchScheduler;
use super::{Progress, Review, ReviewedMove};
use crate::chess::{Game, Move};
use crate::search::{Finish, ScoredLine, SearchJob, SearchLimits, Searcher, Team, pause};

/// The nodes for judging a single move, unless the job has a limit.
const SINGLE_MOVE_NODES: u64 = 150_000;

/// The best line in place of a move, and the opponent's best answer to the move.
pub struct Lines {
    pub best: ScoredLine,
    pub reply: ScoredLine,
}

impl Lines {
    /// Takes account of a draw that can be claimed before the move, or after it. A mover who stands
    /// worse should have claimed it, and a move that allows the claim scores as a draw.
    pub fn with_claims(self, before: bool, after: bool) -> Self {
        let is_behind = Lead::from(self.best.score) < Lead(0.0);
        Self {
            best: if before && is_behind { ScoredLine::DRAW } else { self.best },
            reply: if after { ScoredLine::DRAW } else { self.reply },
        }
    }
}

/// Reviews the job's game. The job's limits, if it has any, apply to each search. Each method gives
/// `None` once the job has been stopped.
pub struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    team: &'a mut dyn Team,
    job: &'a SearchJob,
}

impl<'a> Reviewer<'a> {
    pub fn new(searcher: &'a mut Searcher, team: &'a mut dyn Team, job: &'a SearchJob) -> Self {
        Self { searcher, team, job }
    }

    /// Reviews from the last move backwards, so that the hash table knows how each move turned out.
    pub async fn review(mut self, on_progress: &mut dyn FnMut(Progress)) -> Option<Review> {
        self.forget_earlier_searches();
        let facts = GameFacts::new(&self.job.game);
        let mut scheduler = SearchScheduler::new(&facts);
        let mut moves = vec![None; facts.moves.len()];
        let total = facts.moves.len() + 1;
        for done in 1..=total {
            for index in scheduler.add(&mut self).await? {
                let judged =
                    judge(&facts.game_at(index), facts.moves[index], scheduler.lines(index));
                on_progress(Progress::Move(index, moves[index].insert(judged)));
            }
            on_progress(Progress::Position { done, total });
        }
        let moves: Vec<_> = moves.into_iter().flatten().collect();
        let swings: Vec<_> = moves.iter().map(ReviewedMove::swing).collect();
        Some(Review { accuracy: Accuracy::of(&swings, self.job.game.start().turn()), moves })
    }

    /// Judges a legal move in the game's last position. One search scores both it and the best move.
    pub async fn judge_move(mut self, played: Move) -> Option<ReviewedMove> {
        let (game, mut after) = (&self.job.game, self.job.game.clone());
        after.play(played);
        let limits = SearchLimits { compared: Some(played), ..self.limits(SINGLE_MOVE_NODES) };
        let Finish { best, compared, .. } = self.search(game, limits).await?;
        let lines = Lines { best: (&best?).into(), reply: (&compared?.reply()).into() };
        Some(judge(game, played, lines.with_claims(may_claim_draw(game), may_claim_draw(&after))))
    }

    /// Whether the review itself decides how long each search is.
    pub(super) fn chooses_limits(&self) -> bool {
        self.job.limits.is_unlimited()
    }

    pub(super) async fn best_line(&mut self, game: &Game, nodes: u64) -> Option<ScoredLine> {
        Some((&self.search(game, self.limits(nodes)).await?.best?).into())
    }

    /// Threads repeat some of each other's work, so together they need more nodes to see as far.
    fn limits(&self, nodes: u64) -> SearchLimits {
        if !self.chooses_limits() {
            return self.job.limits.clone();
        }
        let threads = self.team.helpers() as u64 + 1;
        SearchLimits { nodes: Some((nodes * nodes * threads).isqrt()), ..SearchLimits::default() }
    }

    async fn search(&mut self, game: &Game, limits: SearchLimits) -> Option<Finish> {
        // A short search never pauses, and many of them in a row must not keep a stop waiting.
        pause().await;
        let SearchJob { table, network, kernel, signals, clock, .. } = self.job;
        table.advance_age();
        let job = SearchJob {
            game: game.clone(),
            limits,
            lines: 1,
            table: table.clone(),
            tablebase: None,
            network: network.clone(),
            kernel: *kernel,
            signals: signals.for_part().into(),
            clock: *clock,
        };
        let finish = self.searcher.lead(&job, self.team, &mut drop).await;
        (!signals.is_stopped()).then_some(finish)
    }

    /// This makes a game get the same review, whatever was searched before.
    fn forget_earlier_searches(&mut self) {
        self.job.table.clear();
        self.searcher.histories.clear();
        self.team.clear_histories();
    }
}

fn judge(game: &Game, played: Move, Lines { best, reply }: Lines) -> ReviewedMove {
    let is_best = best.moves.first() == Some(&played);
    let judgement = Swing { is_best, ..Swing::between(&best, &reply) }.judgement();
    let explanation = judgement.is_error().then(|| {
        let better = Finding { score: best.score, moves: best.moves.clone() };
        explain(game, played, &better, &Finding { score: -reply.score, moves: reply.moves.clone() })
    });
    ReviewedMove { played, best, reply, judgement, explanation }
}
