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
            SearchReport::Iteration(iteration) if self.reports_iterations => {
                // A line of depth 0 was stopped before it was searched.
                let (best, others) = iteration.lines.split_at(1);
                let lines: Vec<_> =
                    best.iter().chain(others.iter().filter(|line| line.depth > 0)).collect();
                if !is_ranking(&lines) {
                    return;
                }
                let analysis = Analysis {
                    depth: lines[0].depth,
                    nodes: iteration.nodes as f64,
                    nps: iteration.nodes_per_second() as f64,
                    lines: lines.iter().map(|line| self.describe(line)).collect(),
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

/// An iteration that was cut short leaves bounds, or lines of two depths, which cannot be compared.
fn is_ranking(lines: &[&search::Line]) -> bool {
    lines.iter().all(|line| line.bound == Bound::Exact && line.depth == lines[0].depth)
        && lines.is_sorted_by(|better, worse| better.score >= worse.score)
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
