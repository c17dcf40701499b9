//! `go` and `bench`, which share their limits.

use super::Handled;
use crate::chess::{Color, Game, MoveError, Position};
use crate::interface::options::{MAX_CLOCK, milliseconds, read_number};
use crate::interface::reporter::{BenchReporter, PerftReporter, UciReporter};
use crate::interface::worker::JobKind;
use crate::interface::{CommandError, SearchRequest, UciEngine};
use crate::search::{GameClock, SearchLimits};

const BENCH_DEPTH: u64 = 10;
const MAX_PERFT_DEPTH: i64 = 32;

const LIMITS: [&str; 7] = ["depth", "nodes", "mate", "movetime", "wtime", "btime", "perft"];
const CLOCK_DETAILS: [&str; 3] = ["winc", "binc", "movestogo"];
const FLAGS: [&str; 3] = ["infinite", "ponder", "searchmoves"];

pub fn go(engine: &mut UciEngine, text: &str) -> Handled {
    let game = engine.game()?.clone();
    let arguments = Arguments::read(text)?;
    if let Some(depth) = arguments.number("perft") {
        return perft(engine, depth);
    }
    let mut limits = arguments.limits(game.position(), engine)?;
    let awaits_stop = arguments.has("infinite") || limits.is_unlimited();
    // A search that waits for `stop` is analysis, so neither the level nor the book applies.
    let kind = JobKind::to_play_at(engine.playing_level().filter(|_| !awaits_stop));
    if !awaits_stop {
        engine.consult_book(&game, &mut limits);
    }
    let settings = &engine.settings;
    if settings.is_debugging {
        engine.output.reply(format_args!("info string searching {}", game.position()));
    }
    let reporter = UciReporter { variant: settings.variant, shows_wdl: settings.shows_wdl };
    let request = SearchRequest::new(game, limits, reporter);
    request.signals.set_pondering(arguments.has("ponder"));
    engine.start(SearchRequest { lines: settings.lines, kind, awaits_stop, ..request });
    Ok(())
}

/// Whether `go` with these arguments has a limit, and so ends without a `stop`.
pub fn is_limited(text: &str) -> bool {
    Arguments::read(text).is_ok_and(|arguments| {
        let has_limit = LIMITS.iter().any(|name| arguments.number(name).is_some());
        has_limit && !arguments.has("infinite") && !arguments.has("ponder")
    })
}

pub fn bench(engine: &mut UciEngine, text: &str) -> Handled {
    let reporter = BenchReporter::new(engine.clock);
    if text == "suite" {
        let request = SearchRequest::new(Game::default(), SearchLimits::default(), reporter);
        engine.start(SearchRequest { kind: JobKind::BenchSuite, ..request });
        return Ok(());
    }
    let game = engine.game()?.clone();
    let mut limits = Arguments::read(text)?.limits(game.position(), engine)?;
    if limits.is_unlimited() {
        limits.depth = Some(BENCH_DEPTH);
    }
    engine.start(SearchRequest::new(game, limits, reporter));
    Ok(())
}

fn perft(engine: &mut UciEngine, depth: i64) -> Handled {
    if !(0..=MAX_PERFT_DEPTH).contains(&depth) {
        let value = depth.to_string().as_str().into();
        return Err(CommandError::OutOfRange {
            name: "perft",
            min: 0,
            max: MAX_PERFT_DEPTH,
            value,
        });
    }
    let reporter = PerftReporter { variant: engine.settings.variant };
    let request = SearchRequest::new(engine.game()?.clone(), SearchLimits::default(), reporter);
    engine.start(SearchRequest { kind: JobKind::Perft(depth as u8), ..request });
    Ok(())
}

/// What follows `go`, in any order. Unknown words are skipped.
#[derive(Default)]
struct Arguments<'a> {
    numbers: Vec<(&'static str, i64)>,
    flags: Vec<&'a str>,
    moves: Vec<&'a str>,
}

impl<'a> Arguments<'a> {
    fn read(text: &'a str) -> Result<Self, CommandError> {
        let mut arguments = Self::default();
        let mut words = text.split_whitespace();
        let mut keyword = "";
        while let Some(word) = words.next() {
            if let Some(name) = LIMITS.into_iter().chain(CLOCK_DETAILS).find(|&name| name == word) {
                arguments.numbers.push((name, read_number(name, words.next().unwrap_or(""))?));
                keyword = word;
            } else if FLAGS.contains(&word) {
                arguments.flags.push(word);
                keyword = word;
            } else if keyword == "searchmoves" {
                arguments.moves.push(word);
            }
        }
        Ok(arguments)
    }

    fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().rfind(|(given, _)| *given == name).map(|&(_, number)| number)
    }

    fn limits(
        &self,
        position: &Position,
        engine: &UciEngine,
    ) -> Result<SearchLimits, CommandError> {
        let count = |name| self.number(name).map(|number| number.max(0) as u64);
        let time = |name| self.number(name).map(|number| milliseconds(number).min(MAX_CLOCK));
        let (own, other, increment) = match position.turn() {
            Color::White => ("wtime", "btime", "winc"),
            Color::Black => ("btime", "wtime", "binc"),
        };
        // Some match runners send only one clock, whoever is to move.
        let clock = time(own).or(time(other)).map(|remaining| GameClock {
            remaining,
            increment: time(increment).unwrap_or_default(),
            moves_to_go: count("movestogo").unwrap_or(0),
            overhead: engine.settings.move_overhead,
        });
        let moves = self.moves.iter().map(|text| position.parse_uci(text));
        let moves = moves.filter(|read| !matches!(read, Err(MoveError::Unreadable(_))));
        Ok(SearchLimits {
            depth: count("depth"),
            nodes: count("nodes"),
            mate: count("mate"),
            movetime: time("movetime"),
            clock,
            moves: moves.collect::<Result<_, _>>()?,
            compared: None,
        })
    }
}
