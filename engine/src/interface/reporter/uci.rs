//! UCI's `info` and `bestmove` lines.

use super::{SearchReporter, best_move};
use crate::chess::Variant;
use crate::interface::Output;
use crate::search::{Bound, Iteration, Line, SearchReport, UciScore, WdlChances};

pub struct UciReporter {
    pub variant: Variant,
    pub shows_wdl: bool,
}

impl SearchReporter for UciReporter {
    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        match report {
            SearchReport::Iteration(iteration) => {
                for (number, line) in (1..).zip(&iteration.lines) {
                    output.reply(self.info(iteration, number, line));
                }
            }
            SearchReport::CurrentMove { depth, root_move, number } => {
                let name = root_move.to_uci(self.variant);
                output.reply(format_args!(
                    "info depth {depth} currmove {name} currmovenumber {number}"
                ));
            }
            SearchReport::Finish(finish) => {
                let reply = finish.moves().get(1).map(|reply| reply.to_uci(self.variant));
                let ponder = reply.map(|reply| format!(" ponder {reply}")).unwrap_or_default();
                output.reply(format_args!("bestmove {}{ponder}", best_move(finish, self.variant)));
            }
            SearchReport::Subtree { .. } | SearchReport::Opening(_) => {}
        }
    }
}

impl UciReporter {
    fn info(&self, iteration: &Iteration, number: usize, line: &Line) -> String {
        let (Iteration { nodes, hashfull, time, .. }, Line { depth, seldepth, .. }) =
            (iteration, line);
        let (score, nps, time) = (self.score(line), iteration.nodes_per_second(), time.as_millis());
        let mut words = vec![
            format!("info depth {depth} seldepth {seldepth} multipv {number} score {score}"),
            format!("nodes {nodes} nps {nps} hashfull {hashfull} time {time}"),
        ];
        let hits = iteration.tablebase_hits;
        words.extend((hits > 0).then(|| format!("tbhits {hits}")));
        words.extend(line.moves.first().map(|_| "pv".to_owned()));
        words.extend(line.moves.iter().map(|mv| mv.to_uci(self.variant)));
        words.join(" ")
    }

    fn score(&self, line: &Line) -> String {
        let bound = match line.bound {
            Bound::Lower => " lowerbound",
            Bound::Upper => " upperbound",
            Bound::Exact | Bound::None => "",
        };
        let score = match line.uci_score() {
            UciScore::Centipawns(centipawns) => format!("cp {centipawns}{bound}"),
            UciScore::Mate(moves) => format!("mate {moves}{bound}"),
        };
        let WdlChances { win, draw, loss } = line.wdl();
        if self.shows_wdl { format!("{score} wdl {win} {draw} {loss}") } else { score }
    }
}
