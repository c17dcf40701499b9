//! The chance that a person of some rating plays each move, and the levels that draw from it.
//!
//! Each move gets a quick score (`move_eval.rs`), which is one of the inputs (`inputs/`) of a small
//! policy network (`model.rs`), which a book corrects in the opening (`opening_book.rs`). A short
//! search then weighs the likely moves (`search/level_search.rs`). The stronger the player, the
//! longer that search is, and the more its scores count.

pub mod first_moves;
mod inputs;
mod level;
pub mod model;
mod move_eval;
pub mod opening_book;
mod softmax;

pub use self::inputs::{Inputs, Speed, development};
pub use self::level::{Level, is_shuffle};
pub use self::model::Model;
pub use self::move_eval::{MoveEval, move_evals};
use self::opening_book::OpeningBook;
use self::softmax::softmax;
use crate::chess::Move;
use crate::search::{Choice, LevelParams, LevelSearch, NAT, Prior, SearchJob, Searcher};

/// The value weight is zero up to the first `development`, and grows to its full size over the
/// second.
const OPENING: (u32, u32) = (2, 12);

/// A player of some rating.
#[derive(Clone, Copy)]
pub struct Person<'a> {
    model: &'a Model<'a>,
    book: OpeningBook<'a>,
    elo: i32,
    params: LevelParams,
}

impl<'a> Person<'a> {
    /// A player with the parameters that were fitted to people's games.
    pub fn new(model: &'a Model<'a>, elo: i32) -> Self {
        let [policy_weight, value_weight] = [0, 1].map(|index| {
            model.at(elo, |anchor| i16::from_le_bytes(anchor.params[index]).into()).max(0).into()
        });
        let nodes = (elo.min(2600).pow(2) / 1000 + 400) as u64;
        let params = LevelParams { policy_weight, value_weight, nodes };
        Self { model, book: OpeningBook::embedded(), elo, params }
    }

    /// The same player, with another knowledge of the opening.
    pub fn with_book(self, book: OpeningBook<'a>) -> Self {
        Self { book, ..self }
    }

    /// What one `NAT` of the policy's logit adds to a move's logit.
    pub fn policy_weight(self) -> i64 {
        self.params.policy_weight
    }

    /// The moves of the job's position, the likeliest first.
    pub async fn choices(self, searcher: &mut Searcher, job: &SearchJob) -> Vec<Choice> {
        let (priors, params) = self.priors(searcher, job);
        LevelSearch::new(searcher, job, params).choices(&priors).await
    }

    /// The policy's logit for each move, and the weights of policy and value in this position.
    fn priors(self, searcher: &mut Searcher, job: &SearchJob) -> (Vec<Prior>, LevelParams) {
        let (position, mut params) = (job.game.position(), self.params);
        let grown = development(position).saturating_sub(OPENING.0).min(OPENING.1);
        params.value_weight = params.value_weight * i64::from(grown) / i64::from(OPENING.1);
        let evals = move_evals(searcher.stack(job));
        let mut logits = match self.model.opening_prior(position, self.elo) {
            Some(counted) => {
                params.policy_weight = NAT;
                counted
            }
            None => {
                self.model.policy_logits(&Inputs::new(&job.game, Speed::Usual, &evals), self.elo)
            }
        };
        self.book.adjust(position, self.elo, &mut logits);
        let moves = position.legal_moves().into_iter().zip(evals).zip(logits);
        let prior = |((mv, eval), policy_logit): ((_, MoveEval), _)| Prior {
            mv,
            centipawns: eval.qsearch.into(),
            policy_logit,
        };
        (moves.map(prior).collect(), params)
    }
}

/// The chance that a person of this rating plays each move, the likeliest first.
pub async fn predict(searcher: &mut Searcher, job: &SearchJob, elo: i32) -> Vec<(Move, f64)> {
    let choices = Person::new(&Model::embedded(), elo).choices(searcher, job).await;
    let chances = chances(&choices);
    let total = chances.iter().sum::<u64>() as f64;
    let moves = choices.iter().map(|choice| choice.line.moves[0]);
    moves.zip(chances.into_iter().map(|chance| chance as f64 / total)).collect()
}

/// The chances of the choices, in proportion to each other. They are to be divided by their sum.
fn chances(choices: &[Choice]) -> Vec<u64> {
    softmax(&choices.iter().map(|choice| choice.logit).collect::<Vec<_>>())
}
