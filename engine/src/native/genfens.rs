//! `genfens`: random openings that both sides can play, for a distributed test or data run.

use std::ops::RangeInclusive;
use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;

use fastrand::Rng;

use super::openings;
use crate::chess::{Game, Variant};
use crate::interface::{
    Command, CommandError, JobKind, Output, PlatformJob, Protocol, SearchReporter, SearchRequest,
    Timing, UciEngine,
};
use crate::search::{
    Finish, SearchJob, SearchLimits, SearchReport, Searcher, Table, Team, UciScore, run_to_end,
};

pub const COMMAND: Command =
    Command::new("genfens", "COUNT seed NUMBER book None|PATH", "print random openings", start)
        .of(Protocol::Both)
        .timed(Timing::Search)
        .or_else(|engine, _| engine.has_failed = true);

const USAGE: &str = "genfens COUNT seed NUMBER book None|PATH";
const MAX_WORDS_IN_PATH: usize = 64;
const PLIES_FROM_START: RangeInclusive<u8> = 8..=9;
const PLIES_FROM_BOOK: RangeInclusive<u8> = 2..=3;
const JUDGING_NODES: u64 = 5000;
const MAX_CENTIPAWNS: i32 = 250;
/// The tries for one opening are limited, since a book may hold nothing but decided games.
const MAX_TRIES: usize = 1000;

/// The arguments of `genfens`. The same ones give the same openings.
struct GenfensJob {
    count: u64,
    seed: u64,
    starts: Vec<Game>,
    plies: RangeInclusive<u8>,
}

fn start(engine: &mut UciEngine, arguments: &str) -> Result<(), CommandError> {
    let (count, seed, book) = read_arguments(arguments).ok_or(CommandError::Usage(USAGE))?;
    let read = |path: &str| {
        openings::read(path.as_ref(), Variant::Chess960)
            .map_err(|cause| CommandError::File { path: path.into(), cause: cause.to_string() })
    };
    let (starts, plies) = match book {
        "None" => (vec![Game::default()], PLIES_FROM_START),
        path => (read(path)?, PLIES_FROM_BOOK),
    };
    let kind = JobKind::Platform(Arc::new(GenfensJob { count, seed, starts, plies }));
    let request = SearchRequest::new(Game::default(), SearchLimits::default(), Reporter);
    engine.start(SearchRequest { kind, ..request });
    Ok(())
}

fn read_arguments(text: &str) -> Option<(u64, u64, &str)> {
    let (count, rest) = text.split_once(" seed ")?;
    let (seed, rest) = rest.split_once(" book ")?;
    Some((count.trim().parse().ok()?, seed.trim().parse().ok()?, book_in(rest.trim())?))
}

/// The book's path. It may have spaces, and more arguments may follow it. So it is the longest run
/// of words that names a file, or else the first word.
fn book_in(text: &str) -> Option<&str> {
    let ends = text.match_indices(' ').map(|(end, _)| end).take(MAX_WORDS_IN_PATH);
    let mut starts = ends.chain([text.len()]).map(|end| &text[..end]);
    let first_word = starts.next();
    starts.filter(|start| Path::new(start).is_file()).last().or(first_word)
}

impl PlatformJob for GenfensJob {
    fn run<'a>(
        &'a self,
        _: &'a mut Searcher,
        _: &'a mut dyn Team,
        job: &'a SearchJob,
        report: &'a mut dyn FnMut(SearchReport),
    ) -> Pin<Box<dyn Future<Output = Finish> + 'a>> {
        Box::pin(async { self.carry_out(job, report) })
    }
}

impl GenfensJob {
    fn carry_out(&self, job: &SearchJob, report: &mut dyn FnMut(SearchReport)) -> Finish {
        let (mut random, mut is_playable) = (Rng::with_seed(self.seed), judge(job));
        for _ in (0..self.count).take_while(|_| !job.signals.is_stopped()) {
            let opening =
                (0..MAX_TRIES).filter_map(|_| self.draw(&mut random)).find(&mut is_playable);
            let Some(game) = opening else {
                let cause = "the book leads to no position that both sides can play";
                return Finish { failure: Some(cause.to_owned()), ..Finish::default() };
            };
            report(SearchReport::Opening(game.position().clone()));
        }
        Finish::default()
    }

    fn draw(&self, random: &mut Rng) -> Option<Game> {
        let start = random.choice(&self.starts)?.clone();
        openings::play_at_random(start, random.u8(self.plies.clone()), random)
    }
}

/// Returns a test, by a short search, of whether a position is balanced enough to play.
fn judge(template: &SearchJob) -> impl FnMut(&Game) -> bool {
    let mut searcher = Searcher::default();
    let mut job = SearchJob {
        limits: SearchLimits { nodes: Some(JUDGING_NODES), ..SearchLimits::default() },
        table: Arc::new(Table::new(1).expect("out of memory")),
        tablebase: None,
        ..template.clone()
    };
    move |game| {
        (job.game, job.signals) = (game.clone(), Arc::default());
        job.table.advance_age();
        let best = run_to_end(searcher.search(&job, &mut drop)).best;
        best.is_some_and(|line| {
            UciScore::centipawns(line.score, line.scale).abs() <= MAX_CENTIPAWNS
        })
    }
}

struct Reporter;

impl SearchReporter for Reporter {
    fn report(&mut self, report: &SearchReport, output: &mut Output) {
        if let SearchReport::Opening(position) = report {
            output.reply(format_args!("info string genfens {position}"));
        }
    }
}
