//! `crosier review`: PGN in, and annotated PGN or JSON out.

mod sources;

use std::error::Error;
use std::io;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use encoding_rs::Encoding;
use indicatif::ProgressBar;
use serde::{Serialize, Serializer};

use self::sources::{Listed, Source};
use super::batch::{self, LimitOptions};
use super::file;
use super::progress::ProgressLog;
use crate::pgn::{Record, Tags};
use crate::review::{Progress, Ratings, annotation};
use crate::{Engine, json};

const MAX_THREADS: usize = 32;
/// The progress bar has this many steps for each game.
const STEPS: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "With no limit, errors get the most search.")]
pub struct Options {
    /// PGN files; with none, or with -, standard input
    files: Vec<PathBuf>,
    #[command(flatten)]
    limits: LimitOptions,
    /// The players' rating, which decides what is praised. By default, each game's Elo tags
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(400..=3000))]
    elo: Option<i32>,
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
    let mut log = ProgressLog::with_template("Reviewing: {percent}%");
    let stdin = [PathBuf::from("-")];
    let mut sources = Vec::new();
    for path in if options.files.is_empty() { &stdin[..] } else { &options.files } {
        match Source::read(path, options.encoding) {
            Ok(source) => sources.push(source),
            Err(cause) => log.complain(&file::input_name(path), &cause),
        }
    }
    let games: Vec<_> = sources.iter().flat_map(Source::games).collect();
    log.bar.set_length((STEPS * games.len()) as u64);
    review_all(&games, options, &mut log)?;
    Ok(log.exit_code())
}

/// Each game gets a thread of its own, which wastes no work and gives the same result every time.
fn review_all(games: &[Listed], options: &Options, log: &mut ProgressLog) -> io::Result<()> {
    let cores = batch::cores(options.threads).min(MAX_THREADS);
    let teams = cores.min(games.len());
    let start_team = |_| {
        let mut engine = Engine::new();
        engine.set_threads(options.threads.map_or(1, |_| cores / teams));
        let bar = log.bar.clone();
        move |index: usize| (index, review(&mut engine, &games[index], options, &bar))
    };
    let workers = (0..teams).map(start_team).collect();
    batch::map_in_order(0..games.len(), workers, |(index, result)| {
        let name = &games[index].name;
        match &result {
            Ok(_) => log.say(&format!("{}/{} {name}", index + 1, games.len())),
            Err(cause) => log.complain(name, cause),
        }
        log.print(&result.unwrap_or_default())
    })
}

fn review(
    engine: &mut Engine,
    listed: &Listed,
    options: &Options,
    bar: &ProgressBar,
) -> Result<String, Box<dyn Error + Send + Sync>> {
    let mut record = listed.text.read().inspect_err(|_| bar.inc(STEPS as u64))?;
    let is_default = options.limits.is_empty();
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
    let given = options.elo.map(|elo| Ratings::new(elo, elo));
    let limits = options
        .limits
        .to_limits()
        .ratings(given.unwrap_or_else(|| Ratings::from_tags(&record.tags)));
    let review = engine.review(&game, &limits, advance).expect("nothing stops it");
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
