//! `crosier analyse`: a position a line in, and a line of JSON for each out.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::value_parser;
use serde::Serialize;

use super::batch::{self, LimitOptions};
use super::file;
use super::position_lines::PositionLines;
use super::progress::ProgressLog;
use crate::chess::MAX_MOVES;
use crate::search::Table;
use crate::{Engine, FenError, Game, Limits, Position, Variant, json};

const DEFAULT_NODES: u64 = 100_000;
const MAX_THREADS: usize = 512;
/// The hash table is cleared for each position, so one that is larger than this only costs time.
const NODES_PER_MEBIBYTE: u64 = 25_000;
/// Rough guesses, which serve only to size the hash table.
const NODES_PER_MILLISECOND: u64 = 2000;
const NODES_AT_DEPTH_0: u64 = 32;

#[derive(clap::Args)]
#[command(after_help = "With no limit, each position gets 100,000 nodes.")]
pub struct Options {
    /// A file with one FEN or EPD position a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    limits: LimitOptions,
    /// Adds this many of the best lines
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_MOVES as i64))]
    lines: Option<u16>,
    /// How many positions to search at once. By default, one for each core
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Each thread's hash table. By default it suits the limit, up to 16
    #[arg(long, value_name = "MIB")]
    hash: Option<NonZero<usize>>,
    /// The folders of endgame tables, separated as in PATH
    #[arg(long, value_name = "FOLDERS")]
    syzygy: Option<OsString>,
    /// Reads every position as Chess960. By default, its castling rights decide
    #[arg(long)]
    chess960: bool,
}

/// A faulty line gets its error as its result, and gives exit code 1.
pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let name = file::input_name(&options.file);
    let reader = file::open_input(&options.file).map_err(|cause| format!("{name}: {cause}"))?;
    let total = count_positions(&options.file);
    let threads = batch::cores(options.threads).min(MAX_THREADS);
    let workers = options.engines(threads)?.into_iter().map(|mut engine| {
        move |line: io::Result<(u64, String)>| {
            line.map(|(number, text)| (number, analyse(&mut engine, number, &text, options)))
        }
    });
    let mut log = ProgressLog::counting(total);
    batch::map_in_order(PositionLines::new(reader), workers.collect(), |result| {
        let json = match result {
            Ok((_, Ok(analysed))) => serde_json::to_string(&analysed),
            Ok((line, Err(cause))) => {
                log.complain(&format!("{name}, line {line}"), &cause);
                serde_json::to_string(&Refused { line, error: cause.to_string() })
            }
            Err(cause) => return Err(io::Error::other(format!("{name}: {cause}"))),
        };
        log.advance("analysed".to_owned());
        log.print(&(json? + "\n"))
    })?;
    if log.bar.position() == 0 {
        return Err(format!("{name}: it holds no position").into());
    }
    log.say_count();
    Ok(log.exit_code())
}

/// Only a regular file can be read twice.
fn count_positions(path: &Path) -> Option<u64> {
    let file = (path != "-" && path.is_file()).then(|| File::open(path).ok())??;
    Some(PositionLines::new(file).count() as u64)
}

/// The engine first forgets the other positions, so no result depends on their order or on the
/// number of threads.
fn analyse(
    engine: &mut Engine,
    line: u64,
    text: &str,
    options: &Options,
) -> Result<Analysed, FenError> {
    let variant = if options.chess960 { Variant::Chess960 } else { Variant::shown_by(text) };
    let game = Game::from(Position::from_fen(text, variant)?);
    engine.new_game();
    let analysis = engine.search(&game, &options.search_limits(), |_| {});
    let to_json = |line| json::Line::new(line, game.position(), variant);
    Ok(Analysed {
        line,
        id: epd_id(text).map(str::to_owned),
        fen: game.position().to_string(),
        uci: analysis.best_move().map(|mv| mv.to_uci(variant)),
        san: analysis.best_move().map(|mv| game.position().to_san(mv)),
        depth: analysis.lines[0].depth,
        nodes: analysis.nodes,
        best: to_json(&analysis.lines[0]),
        lines: options.lines.map(|_| analysis.lines.iter().map(to_json).collect()),
    })
}

/// The operand of EPD's operation `id`.
fn epd_id(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once(" id ").or_else(|| text.split_once(";id "))?;
    match rest.trim_start().strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => rest.split(';').next().map(str::trim),
    }
}

impl Options {
    fn search_limits(&self) -> Limits {
        let limits = self.limits.to_limits().lines(self.lines.map_or(1, usize::from));
        if self.limits.is_empty() { limits.nodes(DEFAULT_NODES) } else { limits }
    }

    fn hash_mebibytes(&self) -> usize {
        let LimitOptions { nodes, depth, movetime } = self.limits;
        let by_depth = depth.map(|depth| NODES_AT_DEPTH_0 << depth.min(32));
        let by_time = movetime.map(|time| time.saturating_mul(NODES_PER_MILLISECOND));
        let nodes = [nodes, by_depth, by_time].into_iter().flatten().min().unwrap_or(DEFAULT_NODES);
        let suited = nodes.div_ceil(NODES_PER_MEBIBYTE).clamp(1, Table::DEFAULT_MEGABYTES as u64);
        self.hash.map_or(suited as usize, usize::from)
    }

    fn engines(&self, count: usize) -> Result<Vec<Engine>, Box<dyn Error>> {
        let size = self.hash_mebibytes();
        let engines: Option<Vec<_>> = (0..count).map(|_| Engine::with_hash(size)).collect();
        let mut engines = engines.ok_or_else(|| {
            format!("there is not enough memory for {count} × {size} MiB of hash")
        })?;
        let (first, others) = engines.split_first_mut().expect("there is at least one core");
        if let Some(folders) = &self.syzygy {
            first.set_tables(folders)?;
            for engine in others {
                engine.share_tables_of(first);
            }
        }
        Ok(engines)
    }
}

#[derive(Serialize)]
struct Analysed {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    fen: String,
    #[serde(rename = "move")]
    uci: Option<String>,
    san: Option<String>,
    depth: u32,
    nodes: u64,
    #[serde(flatten)]
    best: json::Line,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<json::Line>>,
}

#[derive(Serialize)]
struct Refused {
    line: u64,
    error: String,
}
