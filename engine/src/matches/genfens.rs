//! `genfens`: random openings that both sides can play, for a distributed test or data run.

use std::error::Error;
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::book;
use crate::chess::{Game, Variant};
use crate::eval::{Kernel, Network};
use crate::search::{SearchJob, SearchLimits, Searcher, Table, Verdict, run_to_end};

const USAGE: &str = "expected genfens COUNT seed NUMBER book None|PATH";
const PLIES_FROM_START: RangeInclusive<u8> = 8..=9;
const PLIES_FROM_BOOK: RangeInclusive<u8> = 2..=3;
const JUDGING_NODES: u64 = 5000;
const MAX_CENTIPAWNS: i32 = 250;
/// A book may hold nothing but decided games.
const MAX_TRIES: usize = 1000;

/// Carries out `genfens`, given what follows that word. The same arguments give the same openings.
pub fn genfens(arguments: &str, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let (count, seed, path) = read_arguments(arguments).ok_or(USAGE)?;
    let (starts, plies) = match path {
        "None" => (vec![Game::default()], PLIES_FROM_START),
        _ => (book::read(path.as_ref(), Variant::Chess960)?, PLIES_FROM_BOOK),
    };
    let (mut random, mut is_playable) = (Rng::with_seed(seed), judge());
    for _ in 0..count {
        let opening = (0..MAX_TRIES)
            .filter_map(|_| play_at_random(&starts, plies.clone(), &mut random))
            .find(&mut is_playable)
            .ok_or("the book leads to no position that both sides can play")?;
        writeln!(output, "info string genfens {}", opening.position())?;
    }
    Ok(())
}

fn read_arguments(text: &str) -> Option<(u64, u64, &str)> {
    let (count, rest) = text.split_once(" seed ")?;
    let (seed, path) = rest.split_once(" book ")?;
    Some((count.trim().parse().ok()?, seed.trim().parse().ok()?, path.trim()))
}

fn play_at_random(starts: &[Game], plies: RangeInclusive<u8>, random: &mut Rng) -> Option<Game> {
    let mut game = random.choice(starts)?.clone();
    for _ in 0..random.u8(plies) {
        game.play(random.choice(game.position().legal_moves())?);
    }
    game.outcome().is_none().then_some(game)
}

/// Tells by a short search whether a game is still open.
fn judge() -> impl FnMut(&Game) -> bool {
    let mut searcher = Searcher::default();
    let mut job = SearchJob {
        game: Game::default(),
        limits: SearchLimits { nodes: Some(JUDGING_NODES), ..SearchLimits::default() },
        lines: 1,
        table: Arc::new(Table::new(1).expect("out of memory")),
        tablebase: None,
        network: Network::embedded(),
        kernel: Kernel::best(),
        signals: Arc::default(),
        clock: || Duration::ZERO,
    };
    move |game| {
        (job.game, job.signals) = (game.clone(), Arc::default());
        job.table.grow_older();
        let best = run_to_end(searcher.search(&job, &mut drop)).best;
        best.is_some_and(|line| Verdict::centipawns(line.score).abs() <= MAX_CENTIPAWNS)
    }
}
