//! What a level loses by its moves, beside people, as the engine at full strength judges both.

use crosier::internal::human::{Level, is_shuffle};
use crosier::internal::review::accuracy::{Lead, Swing};
use crosier::internal::search::{Line, UciScore};
use crosier::review::Judgement;
use crosier::{Game, Move};
use rayon::prelude::*;

use super::{Band, Options, mean, percent, print_head};
use crate::people::engine::LabEngine;
use crate::people::games::{OPENING_PLIES, Turn, mix};

/// A larger lead counts as this one, so that a missed mate does not swamp the mean.
const MAX_CENTIPAWNS: i32 = 1000;
const WON_CENTIPAWNS: i32 = 400;
/// People resign, so a level's game ends once one side has been won for this many plies.
const PLIES_TO_RESIGN: usize = 24;
const USUAL_PLIES: usize = 60;

#[derive(Clone, Copy)]
struct JudgedMove {
    /// The mover's score in centipawns, before the move and after it.
    before: i32,
    after: i32,
    is_shuffle: bool,
}

pub fn print(bands: &[Band], options: &Options, seed: u64) {
    print_head(&[
        "Rating",
        "Player",
        "Moves",
        "Blunders",
        "Win% lost",
        "Centipawns lost",
        "Shuffles when won",
    ]);
    for band in bands {
        let level = |number| Level { elo: band.elo, seed: mix(seed, number) };
        let compare = |engine: &mut LabEngine, &turn: &Turn| {
            in_their_place(engine, turn, level(turn.source.fingerprint), options.nodes)
        };
        let turns = band.sample(options.judgements).par_iter();
        let (people, in_place): (Vec<_>, Vec<_>) = turns.map_init(LabEngine::new, compare).unzip();
        let games = (0..options.judgements.div_ceil(USUAL_PLIES) as u64).into_par_iter();
        let play = |engine: &mut LabEngine, number| own_game(engine, level(number), options.nodes);
        let own: Vec<_> = games.map_init(LabEngine::new, play).flatten().collect();
        print_row(band.elo, "People", &people);
        print_row(band.elo, "The level, in their place", &in_place);
        print_row(band.elo, "The level, against itself", &own);
    }
}

fn print_row(elo: i32, player: &str, moves: &[JudgedMove]) {
    let lead = |centipawns| Lead::from(UciScore::Centipawns(centipawns));
    let swings = moves.iter().map(|one| Swing {
        before: lead(one.before),
        after: lead(one.after),
        is_best: false,
    });
    let blunders = percent(swings.clone().map(|swing| swing.judgement() == Judgement::Blunder));
    let lost = mean(swings.map(Swing::severity));
    let centipawns = mean(moves.iter().map(|one| f64::from(one.before - one.after)));
    let won = moves.iter().filter(|one| one.before >= WON_CENTIPAWNS);
    let shuffles = percent(won.clone().map(|one| one.is_shuffle));
    let (count, won) = (moves.len(), won.count());
    println!(
        "| {elo} | {player} | {count} | {blunders:.1}% | {lost:.2} | {centipawns:.0} | {shuffles:.1}% of {won} |"
    );
}

/// Judges the person's move, and the move that the level plays in the same position.
fn in_their_place(
    engine: &mut LabEngine,
    turn: Turn,
    level: Level,
    nodes: u64,
) -> (JudgedMove, JudgedMove) {
    let game = turn.game();
    let (best, drawn) = (engine.analyse(&game, nodes), engine.play(&game, level).moves[0]);
    let mut of_move = |mv| {
        let mut next = game.clone();
        next.play(mv);
        judge(&game, &best, mv, || engine.analyse(&next, nodes))
    };
    let person = of_move(turn.played());
    (person, if drawn == turn.played() { person } else { of_move(drawn) })
}

fn own_game(engine: &mut LabEngine, level: Level, nodes: u64) -> Vec<JudgedMove> {
    let (mut game, mut judgements) = (Game::default(), Vec::<JudgedMove>::new());
    while game.moves().len() < OPENING_PLIES && game.outcome().is_none() {
        game.play(engine.play(&game, level).moves[0]);
    }
    let (mut best, mut decided_plies) = (engine.analyse(&game, nodes), 0);
    while game.outcome().is_none() && decided_plies < PLIES_TO_RESIGN {
        let (before, mv) = (game.clone(), engine.play(&game, level).moves[0]);
        game.play(mv);
        let answer = engine.analyse(&game, nodes);
        judgements.push(judge(&before, &best, mv, || answer.clone()));
        decided_plies =
            if centipawns(&answer).abs() >= WON_CENTIPAWNS { decided_plies + 1 } else { 0 };
        best = answer;
    }
    judgements
}

fn judge(game: &Game, best: &Line, mv: Move, answer: impl FnOnce() -> Line) -> JudgedMove {
    let before = centipawns(best);
    let after = if best.moves[0] == mv { before } else { before.min(-centipawns(&answer())) };
    JudgedMove { before, after, is_shuffle: is_shuffle(game, mv) }
}

fn centipawns(line: &Line) -> i32 {
    UciScore::centipawns(line.score, line.scale).clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS)
}
