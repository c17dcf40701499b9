//! Running a review, which pauses and stops as a search does.

use super::accuracy::{Accuracy, Lead};
use super::facts::{GameFacts, may_claim_draw};
use super::judge::judge;
use super::scheduler::SearchScheduler;
use super::story::Story;
use super::{Progress, Ratings, Review, ReviewedMove};
use crate::chess::{Game, Move};
use crate::human;
use crate::search::{
    Finish, Line, ScoredLine, SearchJob, SearchLimits, SearchReport, Searcher, Team, pause,
};

/// The nodes for judging a single move, unless the job has a limit.
const SINGLE_MOVE_NODES: u64 = 150_000;
/// A probe gets this fraction of the job's nodes and time, and this many plies less.
const PROBE_DIVISOR: u32 = 4;
const PROBE_REDUCTION: u64 = 2;
/// A search for a mate ends once it has one in this many moves.
const LONGEST_MATE: u64 = 12;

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

/// Reviews the job's game. The job's limits, if it has any, apply to each position. Each method
/// finds nothing once the job has been stopped.
pub struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    team: &'a mut dyn Team,
    job: &'a SearchJob,
    ratings: Ratings,
}

impl<'a> Reviewer<'a> {
    pub fn new(
        searcher: &'a mut Searcher,
        team: &'a mut dyn Team,
        job: &'a SearchJob,
        ratings: Ratings,
    ) -> Self {
        Self { searcher, team, job, ratings }
    }

    /// Reviews from the last move backwards, so that the hash table knows how each move turned out.
    pub async fn review(mut self, on_progress: &mut dyn FnMut(Progress)) -> Option<Review> {
        self.forget_earlier_searches();
        let facts = GameFacts::new(&self.job.game);
        let mut scheduler = SearchScheduler::new(&facts);
        let mut moves = vec![None; facts.moves.len()];
        let total = facts.moves.len() + 1;
        let mut waiting = Vec::new();
        for done in 1..=total {
            waiting.extend(scheduler.add(&mut self).await?);
            waiting.sort_unstable();
            waiting.dedup();
            // The newest move waits, since the move before it may yet deepen their position.
            while let Some(index) = waiting.pop_if(|index| done == total || *index > total - done) {
                let (game, lines) = (facts.game_at(index), scheduler.lines(index));
                let judged = self.judge(&game, facts.moves[index], lines).await?;
                on_progress(Progress::Move(index, moves[index].insert(judged)));
            }
            on_progress(Progress::Position { done, total });
        }
        let moves: Vec<_> = moves.into_iter().flatten().collect();
        let swings: Vec<_> = moves.iter().map(ReviewedMove::swing).collect();
        let accuracy = Accuracy::of(&swings, self.job.game.start().turn());
        let story = Story::new(&self.job.game, &moves);
        let (summary, summary_params) = story.summary();
        Some(Review { accuracy, summary, summary_params, key_moments: story.key_moments(), moves })
    }

    /// Judges a legal move in the game's last position. One search scores both it and the best move.
    pub async fn judge_move(mut self, played: Move) -> Option<ReviewedMove> {
        let (game, mut after) = (&self.job.game, self.job.game.clone());
        after.play(played);
        let limits = SearchLimits { compared: Some(played), ..self.limits(SINGLE_MOVE_NODES) };
        let Finish { best, compared, .. } = self.search(game, limits, 1, &mut drop).await?;
        let lines = Lines { best: (&best?).into(), reply: (&compared?.reply()).into() };
        let lines = lines.with_claims(may_claim_draw(game), may_claim_draw(&after));
        self.judge(game, played, lines).await
    }

    async fn judge(&mut self, game: &Game, played: Move, lines: Lines) -> Option<ReviewedMove> {
        let judged = judge(self, game, played, lines).await;
        (!self.job.signals.is_stopped()).then_some(judged)
    }

    /// Whether the review itself decides how long each search is.
    pub(super) fn chooses_limits(&self) -> bool {
        self.job.limits.is_unlimited()
    }

    pub(super) async fn best_line(&mut self, game: &Game, nodes: u64) -> Option<ScoredLine> {
        Some((&self.search(game, self.limits(nodes), 1, &mut drop).await?.best?).into())
    }

    /// The best few lines, from a short search that tests something that the review would say.
    pub(super) async fn probe(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<ScoredLine> {
        let mut lines = Vec::new();
        let mut keep = |report| {
            if let SearchReport::Iteration(iteration) = report {
                lines = iteration.lines;
            }
        };
        self.search(game, self.probe_limits(nodes), count, &mut keep).await;
        lines.iter().filter(|line| !line.moves.is_empty()).map(ScoredLine::from).collect()
    }

    /// A mate that begins with one of these moves, or with any move if none is given.
    pub(super) async fn find_mate(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
    ) -> Option<Line> {
        let (mate, moves) = (Some(LONGEST_MATE), moves.to_vec());
        let limits = SearchLimits { mate, moves, ..self.probe_limits(nodes) };
        let line = self.search(game, limits, 1, &mut drop).await?.best?;
        (Lead::from(line.uci_score()) == Lead::MATE).then_some(line)
    }

    /// The share of players of the mover's rating who play a move.
    pub(super) async fn chance_of(&mut self, game: &Game, mv: Move) -> Option<f64> {
        let job = self.part(game, SearchLimits::default(), 1).await?;
        let elo = self.ratings.of(game.position().turn());
        let chances = human::predict(self.searcher, &job, elo).await;
        chances.into_iter().find_map(|(other, chance)| (other == mv).then_some(chance))
    }

    fn probe_limits(&self, nodes: u64) -> SearchLimits {
        let limits = self.limits(nodes);
        if self.chooses_limits() {
            return limits;
        }
        SearchLimits {
            nodes: limits.nodes.map(|nodes| nodes.div_ceil(PROBE_DIVISOR.into())),
            movetime: limits.movetime.map(|time| time / PROBE_DIVISOR),
            depth: limits.depth.map(|depth| depth.saturating_sub(PROBE_REDUCTION)),
            ..limits
        }
    }

    /// Threads repeat some of each other's work, so together they need more nodes to see as far.
    fn limits(&self, nodes: u64) -> SearchLimits {
        if !self.chooses_limits() {
            return self.job.limits.clone();
        }
        let threads = self.team.helpers() as u64 + 1;
        SearchLimits { nodes: Some((nodes * nodes * threads).isqrt()), ..SearchLimits::default() }
    }

    async fn search(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        lines: usize,
        report: &mut dyn FnMut(SearchReport),
    ) -> Option<Finish> {
        let job = self.part(game, limits, lines).await?;
        job.table.advance_age();
        let finish = self.searcher.lead(&job, self.team, report).await;
        (!job.signals.is_stopped()).then_some(finish)
    }

    /// The job for one of the review's searches.
    async fn part(&mut self, game: &Game, limits: SearchLimits, lines: usize) -> Option<SearchJob> {
        // A short search never pauses, and many of them in a row must not keep a stop waiting.
        pause().await;
        let SearchJob { table, network, kernel, signals, clock, .. } = self.job;
        (!signals.is_stopped()).then(|| SearchJob {
            game: game.clone(),
            limits,
            lines,
            table: table.clone(),
            tablebase: None,
            network: network.clone(),
            kernel: *kernel,
            signals: signals.for_part().into(),
            clock: *clock,
        })
    }

    /// This makes a game get the same review, whatever was searched before.
    fn forget_earlier_searches(&mut self) {
        self.job.table.clear();
        self.searcher.histories.clear();
        self.team.clear_histories();
    }
}
