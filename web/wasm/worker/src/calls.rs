//! Carrying out the typed calls of the JavaScript API.

use std::sync::Arc;
use std::time::Duration;

use crosier::Color;
use crosier::internal::interface::{CommandError, Input, JobKind, SearchRequest, UciEngine};
use crosier::internal::search::{GameClock, SearchLimits, Signals};
use crosier::pgn::Tags;
use crosier::review::Ratings;
use crosier_web_common::{ApiError, GivenGame, from_js, read_move};
use serde::Deserialize;
use wasm_bindgen::JsValue;

use crate::messages::{Answer, Call, Clocks, Limits, Notice, Players, Search};
use crate::port;
use crate::reporters::{Caller, PredictionReporter, SearchCallReporter};
use crate::review::{ReviewJob, Wanted};
use crate::search_worker::EventLoopWorker;

/// The time that a move loses on its way through the page's main thread.
const MOVE_OVERHEAD: Duration = Duration::from_millis(30);

/// The call is read in a second step, so that a faulty one can be answered by its id.
#[derive(Deserialize)]
struct Envelope {
    id: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    call: JsValue,
}

pub struct Calls {
    worker: EventLoopWorker,
    /// The latest search's id and signals. The page asks for one search at a time.
    latest_search: Option<(u32, Arc<Signals>)>,
}

impl Calls {
    pub fn new(worker: EventLoopWorker) -> Self {
        Self { worker, latest_search: None }
    }

    pub fn receive(&mut self, message: JsValue, engine: &mut UciEngine) {
        let Ok(Envelope { id, call }) = from_js(message, "bad-option") else {
            return engine.receive(Input::Unreadable {
                start: String::new(),
                cause: CommandError::UnknownMessage,
            });
        };
        if let Err(error) = from_js(call, "bad-option").and_then(|call| self.obey(id, call, engine))
        {
            port::notify(&Notice::Error { id, error });
        }
    }

    fn obey(&mut self, id: u32, call: Call, engine: &mut UciEngine) -> Result<(), ApiError> {
        let mut start = |request: SearchRequest, engine: &mut UciEngine| {
            self.latest_search = Some((id, request.signals.clone()));
            engine.request_search(request);
        };
        match call {
            Call::Search(search) => start(search.request(id, engine)?, engine),
            Call::Predict { position, elo } => {
                let game = position.game()?;
                let reporter = PredictionReporter(Caller::new(id, &game, position.variant()));
                let request = SearchRequest::new(game, SearchLimits::default(), reporter);
                start(SearchRequest { kind: JobKind::Prediction(elo as i32), ..request }, engine);
            }
            Call::Review { position, limits, players, reports } => {
                let job = ReviewJob {
                    id,
                    variant: position.variant(),
                    ratings: players.into(),
                    wanted: Wanted::Review(reports),
                };
                start(job.request(position.game()?, limits.into()), engine);
            }
            Call::Annotate { game, limits, players, reports, replace_scores } => {
                let game: GivenGame = from_js(game, "bad-pgn")?;
                let (variant, record) = (game.variant(), Box::new(game.into_record()?));
                let game = record.to_game();
                let wanted = Wanted::Annotation { record, reports, replace_scores };
                start(
                    ReviewJob { id, variant, ratings: players.into(), wanted }
                        .request(game, limits.into()),
                    engine,
                );
            }
            Call::JudgeMove { position, limits, players, played } => {
                let game = position.game()?;
                let wanted =
                    Wanted::Move(read_move(game.position(), &played, game.moves().len() + 1)?);
                start(
                    ReviewJob { id, variant: position.variant(), ratings: players.into(), wanted }
                        .request(game, limits.into()),
                    engine,
                );
            }
            Call::SetOption { name, value } => {
                engine.request_call(move |engine| match engine.set_option(&name, &value) {
                    Ok(()) => port::answer(id, Answer::SetOption(())),
                    Err(cause) => port::notify(&Notice::Error {
                        id,
                        error: ApiError::new("bad-option", &cause),
                    }),
                });
            }
            Call::Stop(()) => {
                if let Some((_, signals)) = self.latest_search.take_if(|(latest, _)| *latest == id)
                {
                    signals.stop();
                }
            }
            Call::Pause(is_paused) => self.worker.set_paused(is_paused),
            Call::Ping(()) => {}
        }
        Ok(())
    }
}

impl Search {
    fn request(self, id: u32, engine: &mut UciEngine) -> Result<SearchRequest, ApiError> {
        let game = self.position.game()?;
        let caller = Caller::new(id, &game, self.position.variant());
        let reporter = SearchCallReporter { caller, reports_iterations: self.lines.is_some() };
        let level = self.elo.map(|elo| engine.level(elo as i32, self.seed.map(|seed| seed as u64)));
        let clock = self.clock.map(|clocks| clocks.of(game.position().turn()));
        let read = |text: &String| read_move(game.position(), text, game.moves().len() + 1);
        let moves = self.root_moves.iter().map(read).collect::<Result<_, _>>()?;
        Ok(SearchRequest {
            lines: self.lines.unwrap_or(1),
            kind: JobKind::to_play_at(level),
            ..SearchRequest::new(
                game,
                SearchLimits { clock, moves, ..self.limits.into() },
                reporter,
            )
        })
    }
}

impl Clocks {
    fn of(&self, side: Color) -> GameClock {
        GameClock {
            remaining: time(if side == Color::White { self.white } else { self.black }),
            increment: time(self.increment.unwrap_or(0.0)),
            moves_to_go: self.moves_to_go.unwrap_or(0.0) as u64,
            overhead: MOVE_OVERHEAD,
        }
    }
}

impl From<Limits> for SearchLimits {
    fn from(limits: Limits) -> Self {
        Self {
            depth: limits.depth.map(|depth| depth as u64),
            nodes: limits.nodes.map(|nodes| nodes as u64),
            movetime: limits.movetime.map(time),
            ..Self::default()
        }
    }
}

impl From<Players> for Ratings {
    fn from(Players { elo, tags }: Players) -> Self {
        match elo {
            Some((white, black)) => Self::new(white as i32, black as i32),
            None => Self::from_tags(&Tags(tags)),
        }
    }
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_millis(milliseconds as u64)
}
