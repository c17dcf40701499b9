//! A bot presented as a UCI engine: Crosier's own command loop, with the bot for a search.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use super::{BotError, BotPlayer, Program, Supervision, advice};
use crate::chess::{Move, Variant};
use crate::interface::{Identity, UciOption, WorkerJob};
use crate::native::{self, Helper};
use crate::search::{
    Alone, Bound, Finish, Iteration, Line, SearchJob, SearchReport, Searcher, run_to_end,
};

struct Bridge {
    program: Program,
    timeout: Duration,
    player: BotPlayer,
}

/// Speaks UCI on the streams until `quit`. Fails at once if the bot cannot be started.
pub fn bridge(
    program: Program,
    timeout: Duration,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> Result<io::Result<()>, BotError> {
    let player = BotPlayer::start(&program, timeout, Supervision::default())?;
    let name = program.name().replace(char::is_control, " ");
    let mut bridge = Bridge { program, timeout, player };
    let runner = move |job: WorkerJob, _: &[Helper], report: &mut dyn FnMut(SearchReport)| match job
        .as_search()
    {
        Some(search) => bridge.answer(search, report),
        None => run_to_end(job.run(&mut Searcher::default(), &mut Alone, report)),
    };
    let options = vec![&UciOption::CHESS960];
    let identity = Identity { name, author: "unknown", options, commands: &[] };
    Ok(native::serve(identity, runner, input, output))
}

impl Bridge {
    /// A bot gives no score, but match runners insist on one, so it is zero.
    fn answer(&mut self, job: &SearchJob, report: &mut dyn FnMut(SearchReport)) -> Finish {
        let started = Instant::now();
        if job.game.position().count_moves() == 0 {
            return Finish::default();
        }
        match self.choose(job) {
            Ok(mv) => {
                let line = Line {
                    moves: vec![mv],
                    score: 0,
                    scale: job.network.scale,
                    bound: Bound::Exact,
                    depth: 1,
                    seldepth: 1,
                };
                let (lines, time) = (vec![line.clone()], started.elapsed());
                report(SearchReport::Iteration(Iteration {
                    lines,
                    nodes: 1,
                    time,
                    hashfull: 0,
                    tablebase_hits: 0,
                }));
                Finish { best: Some(line), ..Finish::default() }
            }
            Err(cause) => {
                let advice = cause.downcast_ref().map_or(advice::ILLEGAL_MOVE, advice::for_bot);
                let failure =
                    format!("the bot failed: {cause}, in {}. {advice}", job.game.position());
                Finish { failure: Some(failure), ..Finish::default() }
            }
        }
    }

    fn choose(&mut self, job: &SearchJob) -> Result<Move, Box<dyn Error>> {
        if !self.player.bot.is_connected() {
            self.player = BotPlayer::start(&self.program, self.timeout, Supervision::default())?;
        }
        let text = self.player.choose(&job.game, Variant::Standard)?;
        Ok(job.game.position().parse_uci(&text)?)
    }
}
