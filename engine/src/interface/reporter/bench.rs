//! The one line that `bench` prints.

use std::time::Duration;

use super::SearchReporter;
use crate::interface::Output;
use crate::search::{Clock, NodeCounts, SearchReport};

pub struct BenchReporter {
    clock: Clock,
    started: Duration,
}

impl BenchReporter {
    pub fn new(clock: Clock) -> Self {
        Self { clock, started: Duration::ZERO }
    }
}

impl SearchReporter for BenchReporter {
    fn begin(&mut self) {
        self.started = (self.clock)();
    }

    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        let SearchReport::Finish(finish) = report else { return };
        let NodeCounts { total, quiescence } = finish.nodes;
        let time = (self.clock)().saturating_sub(self.started);
        output.reply(format_args!(
            "bench nodes {total} negamax_nodes {} quiescence_nodes {quiescence} time(s) {}.{:03}s nps {}",
            total - quiescence,
            time.as_secs(),
            time.subsec_millis(),
            NodeCounts::per_second(total, time),
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interface::Message;
    use crate::search::Finish;

    #[test]
    fn the_line_is_timed_by_the_given_clock() {
        let clock = || Duration::from_millis(3050);
        let mut reporter = BenchReporter { clock, started: Duration::from_secs(1) };
        let nodes = NodeCounts { total: 4100, quiescence: 1000 };
        let mut output = Output::default();
        reporter.report(&SearchReport::Finish(Finish { nodes, ..Finish::default() }), &mut output);
        let line =
            "bench nodes 4100 negamax_nodes 3100 quiescence_nodes 1000 time(s) 2.050s nps 2000";
        assert_eq!(output.take(), [Message::Reply(line.to_owned())]);
    }
}
