//! The calls that review a game or a move. Each is one job, which sends its own answer to the page.

use std::pin::Pin;
use std::sync::Arc;

use crosier::internal::interface::{JobKind, Output, PlatformJob, SearchReporter, SearchRequest};
use crosier::internal::review::annotation;
use crosier::internal::review::reviewer::Reviewer;
use crosier::internal::search::{Finish, SearchJob, SearchLimits, SearchReport, Searcher, Team};
use crosier::pgn::Record;
use crosier::review::{Progress, Ratings, Review};
use crosier::{Game, Move, Variant, json};
use crosier_web_common::export_line;

use crate::messages::{Answer, Reports, Update};
use crate::port;

pub struct ReviewJob {
    pub id: u32,
    pub variant: Variant,
    pub ratings: Ratings,
    pub wanted: Wanted,
}

pub enum Wanted {
    Review(Reports),
    Annotation { record: Box<Record>, reports: Reports, replace_scores: bool },
    Move(Move),
}

impl ReviewJob {
    pub fn request(self, game: Game, limits: SearchLimits) -> SearchRequest {
        SearchRequest {
            kind: JobKind::Platform(Arc::new(self)),
            ..SearchRequest::new(game, limits, Silence)
        }
    }

    /// The answer, or `None` if the job was stopped.
    async fn answer(&self, reviewer: Reviewer<'_>, job: &SearchJob) -> Option<Answer> {
        let (game, variant) = (&job.game, self.variant);
        Some(match &self.wanted {
            Wanted::Review(reports) => {
                let review = self.review(reviewer, game, *reports).await?;
                Answer::Review(json::Review::new(&review, game, variant))
            }
            // A search with threads is not repeatable, so a second review could add an inaccuracy.
            Wanted::Annotation { record, replace_scores: false, .. }
                if job.limits.is_unlimited() && annotation::is_annotated(record) =>
            {
                Answer::Annotate(None)
            }
            Wanted::Annotation { record, reports, replace_scores } => {
                let mut record = Record::clone(record);
                self.review(reviewer, game, *reports).await?.annotate(&mut record, *replace_scores);
                Answer::Annotate(Some(export_line(record.start, record.moves, variant)))
            }
            Wanted::Move(played) => {
                let judged = reviewer.judge_move(*played).await?;
                Answer::JudgeMove(json::ReviewedMove::new(&judged, game.position(), variant).into())
            }
        })
    }

    async fn review(
        &self,
        reviewer: Reviewer<'_>,
        game: &Game,
        reports: Reports,
    ) -> Option<Review> {
        let positions: Vec<_> = game.positions().collect();
        let mut pass_on = |progress: Progress| match progress {
            Progress::Move(index, judged) if reports.moves => {
                let judged =
                    json::ReviewedMove::new(judged, &positions[index], self.variant).into();
                port::update(self.id, Update::Move { index, judged });
            }
            Progress::Position { done, total } if reports.progress => {
                port::update(self.id, Update::Progress { done, total });
            }
            _ => {}
        };
        reviewer.review(&mut pass_on).await
    }
}

impl PlatformJob for ReviewJob {
    fn run<'a>(
        &'a self,
        searcher: &'a mut Searcher,
        team: &'a mut dyn Team,
        job: &'a SearchJob,
        _: &'a mut dyn FnMut(SearchReport),
    ) -> Pin<Box<dyn Future<Output = Finish> + 'a>> {
        Box::pin(async move {
            let answer = self.answer(Reviewer::new(searcher, team, job, self.ratings), job).await;
            port::answer(self.id, answer.unwrap_or(Answer::Stopped(())));
            Finish::default()
        })
    }
}

struct Silence;

impl SearchReporter for Silence {
    fn report(&mut self, _: &SearchReport, _: &mut Output) {}
}
