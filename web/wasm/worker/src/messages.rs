//! All that passes between the page and the Worker, besides lines of text. The build turns these
//! types into TypeScript.

use crosier::json::{Line, Review, ReviewedMove};
use crosier_web_common::{ApiError, PositionArgs, ReadMove};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// A call of the JavaScript API, whose numbers the page has checked. Times are in milliseconds.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Call {
    Search(Search),
    Predict {
        position: PositionArgs,
        elo: f64,
    },
    Review {
        position: PositionArgs,
        limits: Limits,
        players: Players,
        reports: Reports,
    },
    Annotate {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "object")]
        game: JsValue,
        limits: Limits,
        players: Players,
        reports: Reports,
        replace_scores: bool,
    },
    JudgeMove {
        position: PositionArgs,
        limits: Limits,
        players: Players,
        played: String,
    },
    SetOption {
        name: String,
        value: String,
    },
    /// Ends the call with the same id early.
    Stop(()),
    /// Pauses the search, or resumes it.
    Pause(bool),
    /// Asks only for the `Busy` or `Idle` notice that follows every message.
    Ping(()),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    pub position: PositionArgs,
    pub limits: Limits,
    /// The moves to choose among. If it is empty, they all count.
    pub root_moves: Vec<String>,
    #[tsify(optional)]
    pub clock: Option<Clocks>,
    #[tsify(optional)]
    pub elo: Option<f64>,
    #[tsify(optional)]
    pub seed: Option<f64>,
    /// The number of lines to search. If it is given, each iteration is reported.
    #[tsify(optional)]
    pub lines: Option<usize>,
}

#[derive(Deserialize, Tsify)]
pub struct Limits {
    #[tsify(optional)]
    pub depth: Option<f64>,
    #[tsify(optional)]
    pub nodes: Option<f64>,
    #[tsify(optional)]
    pub movetime: Option<f64>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Clocks {
    pub white: f64,
    pub black: f64,
    #[tsify(optional)]
    pub increment: Option<f64>,
    #[tsify(optional)]
    pub moves_to_go: Option<f64>,
}

/// What is known of the players' strength: White's and Black's `elo`, or else the game's tags.
#[derive(Deserialize, Tsify)]
pub struct Players {
    #[tsify(optional)]
    pub elo: Option<(f64, f64)>,
    pub tags: Vec<(String, String)>,
}

/// Which of a review's updates the caller wants.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Reports {
    pub moves: bool,
    pub progress: bool,
}

/// A message to the page.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    Answer {
        id: u32,
        answer: Answer,
    },
    Error {
        id: u32,
        error: ApiError,
    },
    Update {
        id: u32,
        update: Update,
    },
    /// A line for the console, because a bot's host would take it for a move.
    Stderr {
        line: String,
    },
    /// `Busy` or `Idle` follows every message, and `Idle` the last search. `heard` counts the
    /// messages received so far.
    Busy {
        heard: u32,
    },
    Idle {
        heard: u32,
    },
    /// The engine has quit. It has failed if a line held no command.
    Ended {
        failed: bool,
    },
}

/// The result of the `Call` of the same name. A review that was stopped has none.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Search {
        depth: i32,
        line: Line,
    },
    Predict(Vec<Prediction>),
    Review(Review),
    /// The annotated moves, which are absent if the game has a review already.
    Annotate(#[tsify(type = "any[] | undefined")] Option<Vec<ReadMove>>),
    JudgeMove(Box<ReviewedMove>),
    SetOption(()),
    Stopped(()),
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Update {
    Analysis { depth: i32, nodes: f64, nps: f64, lines: Vec<Line> },
    Move { index: usize, judged: Box<ReviewedMove> },
    Progress { done: usize, total: usize },
}

#[derive(Serialize, Tsify)]
pub struct Prediction {
    pub uci: String,
    pub san: String,
    pub chance: f64,
}
