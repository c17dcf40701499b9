//! Answers a typed call with objects, so that nothing parses UCI text back into numbers.

use crosier::internal::interface::{Output, SearchReporter};
use crosier::internal::search::{self, Bound, Finish, Odds, SearchReport, Verdict};
use crosier::{Color, Position, Variant};
use crosier_web_common::{color_name, to_js};
use serde::Serialize;

use crate::port::Port;

pub struct CallReporter {
    pub port: Port,
    pub id: u32,
    pub root: Position,
    pub variant: Variant,
    pub reports_iterations: bool,
}

#[derive(Serialize)]
struct Analysis {
    depth: i32,
    nodes: f64,
    nps: f64,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Conclusion {
    depth: i32,
    line: Line,
}

/// From White's side.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line {
    score: Score,
    wdl: Chances,
    pv: Vec<String>,
    pv_san: Vec<String>,
}

#[derive(Serialize)]
struct Score {
    r#type: &'static str,
    value: i32,
    /// A mate on the board has the value 0, whose sign cannot tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<&'static str>,
}

#[derive(Serialize)]
struct Chances {
    white: f64,
    draw: f64,
    black: f64,
}

impl SearchReporter for CallReporter {
    fn report(&mut self, report: &SearchReport, _: &mut Output) {
        match report {
            // A bound is no score to draw, and a line of depth 0 was stopped before it was searched.
            SearchReport::Iteration(iteration)
                if self.reports_iterations && iteration.lines[0].bound == Bound::Exact =>
            {
                let searched = iteration
                    .lines
                    .iter()
                    .enumerate()
                    .filter(|(rank, line)| *rank == 0 || line.depth > 0);
                let analysis = Analysis {
                    depth: iteration.lines[0].depth,
                    nodes: iteration.nodes as f64,
                    nps: iteration.nodes_per_second() as f64,
                    lines: searched.map(|(_, line)| self.describe(line)).collect(),
                };
                self.port.notify("update", self.id, to_js(&analysis));
            }
            SearchReport::Finish(Finish { best, .. }) => {
                let conclude = |best: &search::Line| Conclusion {
                    depth: best.depth,
                    line: self.describe(best),
                };
                self.port.answer(self.id, Ok(to_js(&best.as_ref().map(conclude))));
            }
            _ => {}
        }
    }
}

impl CallReporter {
    fn describe(&self, line: &search::Line) -> Line {
        let Odds { win, draw, loss } = line.odds();
        let (side, odds) = match self.root.turn() {
            Color::White => (1, [win, draw, loss]),
            Color::Black => (-1, [loss, draw, win]),
        };
        let [white, draw, black] = odds.map(|thousandths| f64::from(thousandths) / 1000.0);
        let (r#type, value) = match line.verdict() {
            Verdict::Centipawns(centipawns) => ("cp", side * centipawns),
            Verdict::Mate(moves) => ("mate", side * moves),
        };
        let winner = (r#type == "mate" && value == 0).then(|| color_name(!self.root.turn()));
        Line {
            score: Score { r#type, value, winner },
            wdl: Chances { white, draw, black },
            pv: line.moves.iter().map(|mv| mv.to_uci(self.variant)).collect(),
            pv_san: self.root.line_to_san(&line.moves),
        }
    }
}
