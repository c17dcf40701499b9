//! Turning games into the policy's inputs. Scoring the moves takes most of the time, so the scores
//! are cached on disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use crosier::Game;
use crosier::internal::eval::{Kernel, Network};
use crosier::internal::human::{Inputs, MoveEval, move_evals};
use crosier::internal::search;
use fastrand::Rng;
use rayon::prelude::*;

use super::games::{RatedGame, Turn, mix};
use crate::{files, progress};

const GAMES_PER_FILE: usize = 500;
/// One example in this many loses its earlier moves, since users may give a position with none of
/// them, or with one as in a puzzle.
const ONE_IN_SO_MANY_LOSES_ITS_PAST: u32 = 20;

pub struct Example {
    pub inputs: Inputs,
    pub elo: i32,
    /// The index of the played move among the legal ones.
    pub played: usize,
}

pub fn extract(games: &[&RatedGame], cache: &Path, seed: u64) -> Result<Vec<Example>> {
    fs::create_dir_all(cache).with_context(|| format!("cannot make {}", cache.display()))?;
    let network = Network::embedded().to_file().into_iter().map(u64::from).fold(0, mix);
    let bar = progress::bar("games", 0, games.len() as u64);
    let of_chunk = |games: &[&RatedGame]| {
        let name = games.iter().map(|game| game.fingerprint).fold(network, mix);
        let file = cache.join(format!("{name:016x}.glances"));
        if !file.exists() {
            files::write_whole(&file, bytemuck::cast_slice(&all_move_evals(games)))?;
        }
        let move_evals: Vec<MoveEval> = bytemuck::pod_collect_to_vec(&fs::read(&file)?);
        bar.inc(games.len() as u64);
        examples(games, &move_evals, seed).with_context(|| format!("{} is damaged", file.display()))
    };
    let chunks: Vec<_> = games.par_chunks(GAMES_PER_FILE).map(of_chunk).collect::<Result<_>>()?;
    Ok(chunks.into_iter().flatten().collect())
}

fn all_move_evals(games: &[&RatedGame]) -> Vec<MoveEval> {
    let mut stack = search::SearchStack::new(Network::embedded(), Kernel::best());
    let of_turn = |turn: Turn| {
        stack.start(&turn.game());
        move_evals(&mut stack)
    };
    games.iter().flat_map(|game| game.turns()).flat_map(of_turn).collect()
}

fn examples(games: &[&RatedGame], mut move_evals: &[MoveEval], seed: u64) -> Option<Vec<Example>> {
    let mut examples = Vec::new();
    for source in games {
        let mut random = Rng::with_seed(seed ^ source.fingerprint);
        for turn in source.turns() {
            let game = match random.u32(..ONE_IN_SO_MANY_LOSES_ITS_PAST) {
                0 => with_last_moves(turn, random.usize(..2).min(turn.ply)),
                _ => turn.game(),
            };
            let moves = game.position().legal_moves();
            let move_evals = move_evals.split_off(..moves.len())?;
            if moves.len() > 1 {
                let played = moves.iter().position(|&mv| mv == turn.played())?;
                let inputs = Inputs::new(&game, source.speed, move_evals);
                examples.push(Example { inputs, elo: turn.elo(), played });
            }
        }
    }
    Some(examples)
}

fn with_last_moves(turn: Turn, count: usize) -> Game {
    let start = Turn { ply: turn.ply - count, ..turn };
    let mut game = Game::from(start.game().position().clone());
    turn.source.moves[start.ply..turn.ply].iter().for_each(|&mv| game.play(mv));
    game
}
