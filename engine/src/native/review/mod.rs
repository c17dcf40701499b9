//! `crosier review`: PGN in, and annotated PGN or JSON out.

mod sources;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::value_parser;
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};

use self::sources::{Listed, Source};
use crate::pgn::{Record, Tags};
use crate::review::{Progress, annotation};
use crate::{Engine, Limits, json};

const MAX_THREADS: usize = 32;
/// The progress bar has this many steps for each game.
const STEPS: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// PGN files; with none, or with -, standard input
    files: Vec<PathBuf>,
    /// A limit for each position. With no limit, errors get the most search
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// A limit for each position, in plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// A limit for each position
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Write over the scores that a game has. By default they stay
    #[arg(long)]
    replace_scores: bool,
    /// Write each game's review as a line of JSON, in place of PGN
    #[arg(long)]
    json: bool,
    /// How many cores to use. By default, one for each game, up to all
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The files' encoding, if it is guessed wrongly
    #[arg(long, value_name = "NAME", value_parser = sources::encoding_named)]
    encoding: Option<&'static Encoding>,
}

/// Fails only if the output does. A faulty game or file is named and left out, and gives exit code 1.
pub fn run(options: &Options) -> io::Result<ExitCode> {
    let style =
        ProgressStyle::with_template("Reviewing: {percent}%").expect("the template is sound");
    let mut log = Log { bar: ProgressBar::no_length().with_style(style), has_failed: false };
    let stdin = [PathBuf::from("-")];
    let mut sources = Vec::new();
    for path in if options.files.is_empty() { &stdin[..] } else { &options.files } {
        match Source::read(path, options.encoding) {
            Ok(source) => sources.push(source),
            Err(cause) => log.complain(&Source::name_of(path), &*cause),
        }
    }
    let games: Vec<_> = sources.iter().flat_map(Source::games).collect();
    log.bar.set_length((STEPS * games.len()) as u64);
    let written = review_all(&games, options, &mut log);
    log.bar.finish_and_clear();
    written.map(|()| if log.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Each game gets a thread of its own, which wastes no work and gives the same result every time.
fn review_all(games: &[Listed], options: &Options, log: &mut Log) -> io::Result<()> {
    let cores = options
        .threads
        .or(thread::available_parallelism().ok())
        .map_or(1, usize::from)
        .min(MAX_THREADS);
    let teams = cores.min(games.len());
    let (waiting, bar) = (Mutex::new(games.iter().enumerate()), log.bar.clone());
    let next = || waiting.lock().expect("no thread panics").next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; teams] {
            let (next, bar) = (&next, &bar);
            scope.spawn(move || {
                let mut engine = Engine::new();
                engine.set_threads(options.threads.map_or(1, |_| cores / teams));
                while let Some((index, game)) = next()
                    && sender.send((index, review(&mut engine, game, options, bar))).is_ok()
                {
                }
            });
        }
        let (mut finished, mut written) = (BTreeMap::new(), 0);
        for (count, (index, result)) in (1..).zip(results) {
            let name = &games[index].name;
            match &result {
                Ok(_) => log.say(&format!("{count}/{} {name}", games.len())),
                Err(cause) => log.complain(name, &**cause),
            }
            finished.insert(index, result.unwrap_or_default());
            while let Some(text) = finished.remove(&written) {
                bar.suspend(|| io::stdout().write_all(text.as_bytes()))?;
                written += 1;
            }
        }
        Ok(())
    })
}

fn review(
    engine: &mut Engine,
    listed: &Listed,
    options: &Options,
    bar: &ProgressBar,
) -> Result<String, Box<dyn Error + Send + Sync>> {
    let mut record = listed.text.read().inspect_err(|_| bar.inc(STEPS as u64))?;
    let is_default = options.nodes.or(options.movetime).is_none() && options.depth.is_none();
    if is_default && !options.json && !options.replace_scores && annotation::is_annotated(&record) {
        bar.inc(STEPS as u64);
        return Ok(record.to_readable_string()?);
    }
    let advance = |progress: Progress| {
        if let Progress::Position { done, total } = progress {
            bar.inc((STEPS * done / total - STEPS * (done - 1) / total) as u64);
        }
    };
    let game = record.to_game();
    let review = engine.review(&game, &options.limits(), advance).expect("nothing stops it");
    if options.json {
        let Record { tags, start, .. } = &record;
        let review = json::Review::new(&review, &game, tags.variant().unwrap_or_default());
        return Ok(serde_json::to_string(&JsonLine {
            tags,
            start_fen: start.to_string(),
            review,
        })? + "\n");
    }
    review.annotate(&mut record, options.replace_scores);
    Ok(record.to_readable_string()?)
}

impl Options {
    fn limits(&self) -> Limits {
        let limits = self.nodes.into_iter().fold(Limits::new(), Limits::nodes);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        self.movetime.map(Duration::from_millis).into_iter().fold(limits, Limits::time)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsonLine<'a> {
    #[serde(serialize_with = "as_object")]
    tags: &'a Tags,
    start_fen: String,
    #[serde(flatten)]
    review: json::Review,
}

fn as_object<S: Serializer>(tags: &Tags, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.0.iter().map(|(name, value)| (name, value)))
}

/// Standard error, which has a line for each game and, on a terminal, a percentage.
struct Log {
    bar: ProgressBar,
    has_failed: bool,
}

impl Log {
    /// Control characters are replaced, so that text from a file cannot control the terminal.
    fn say(&self, line: &str) {
        self.bar.suspend(|| _ = writeln!(io::stderr(), "{}", line.replace(char::is_control, " ")));
    }

    fn complain(&mut self, subject: &str, cause: &dyn Error) {
        self.has_failed = true;
        self.say(&format!("error: {subject}: {cause}"));
    }
}
