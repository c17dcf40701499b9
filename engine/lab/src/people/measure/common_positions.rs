//! The model's shares of the moves in the commonest positions of the opening, beside those of the
//! people in held-out games.

use std::collections::HashMap;

use crosier::internal::human::first_moves::move_index;
use crosier::internal::human::opening_book::OpeningBook;
use crosier::internal::human::{Model, Person, Speed};
use crosier::internal::search::NAT;
use fastrand::Rng;

use super::{mean, print_head};
use crate::people::engine::LabEngine;
use crate::people::games::{Part, RatedGame, Turn};
use crate::people::opening_book::by_position;
use crate::people::student::softmax;

const POSITIONS: usize = 50;
const LAST_PLY: usize = 10;
/// A move counts if the model or the people give it this share. The rare ones would flatter the mean.
const LEAST_SHARE: f64 = 5.0;
/// The model is asked at each player's rating, rounded to this.
const RATING_STEP: i32 = 100;
const SAMPLES: usize = 100;

/// For each turn, the chance of each move by its index.
type Chances = Vec<Vec<f32>>;

pub fn print(games: &[RatedGame], book: OpeningBook, seed: u64) {
    let is_counted = |game: &&RatedGame| game.part == Part::HeldOut && game.speed != Speed::Bullet;
    let held_out: Vec<_> = games.iter().filter(is_counted).collect();
    let mut positions = by_position(&held_out, LAST_PLY + 1);
    positions.truncate(POSITIONS);
    let fewest = positions.last().map_or(0, Vec::len);
    println!("\n{} games, and at least {fewest} in each position", held_out.len());
    print_head(&["Shares", "Mean gap", "Widest gap"]);
    let (mut engine, mut random) = (LabEngine::new(), Rng::with_seed(seed));
    let [without, with] = [OpeningBook::EMPTY, book].map(|book| {
        positions.iter().map(|turns| chances(&mut engine, turns, book)).collect::<Vec<_>>()
    });
    for (name, all) in [("Without the book", &without), ("With the book", &with)] {
        let compare = |(chances, turns): (&Chances, &Vec<Turn>)| gaps(chances, &played(turns));
        print_row(name, &all.iter().zip(&positions).map(compare).collect::<Vec<_>>());
    }
    let samples = with.iter().cycle().take(SAMPLES * with.len());
    let noise = samples.map(|chances| gaps(chances, &drawn(chances, &mut random)));
    print_row("A perfect model, in as few games", &noise.collect::<Vec<_>>());
}

fn print_row(name: &str, gaps: &[[f64; 2]]) {
    let [usual, widest] = [0, 1].map(|kind| mean(gaps.iter().map(|gap| gap[kind])));
    println!("| {name} | {usual:.1} | {widest:.1} |");
}

fn chances(engine: &mut LabEngine, turns: &[Turn], book: OpeningBook) -> Chances {
    let (model, mut known) = (Model::embedded(), HashMap::new());
    let of_turn = |turn: &Turn| {
        let elo = (turn.elo() + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
        let game = turn.game();
        let moves: Vec<_> = game.moves().iter().map(|mv| mv.bits()).collect();
        let predict = || {
            let choices = engine.choices(&game, Person::new(&model, elo).with_book(book));
            let mut chances = vec![0.0; choices.len()];
            for choice in choices {
                let index = move_index(game.position(), choice.line.moves[0]);
                chances[index] = choice.logit as f32 / NAT as f32;
            }
            softmax(&mut chances);
            chances
        };
        known.entry((elo, moves)).or_insert_with(predict).clone()
    };
    turns.iter().map(of_turn).collect()
}

fn played(turns: &[Turn]) -> Vec<usize> {
    turns.iter().map(|turn| move_index(turn.game().position(), turn.played())).collect()
}

fn drawn(chances: &Chances, random: &mut Rng) -> Vec<usize> {
    let draw = |chances: &Vec<f32>| {
        let mut lot = random.f32();
        let is_drawn = |chance: &f32| {
            lot -= chance;
            lot < 0.0
        };
        chances.iter().position(is_drawn).unwrap_or(0)
    };
    chances.iter().map(draw).collect()
}

/// The mean gap and the widest one between the shares of a position's moves, in points.
fn gaps(chances: &Chances, played: &[usize]) -> [f64; 2] {
    let gap = |index: usize| {
        let model = 100.0 * mean(chances.iter().map(|turn| f64::from(turn[index])));
        let people = super::percent(played.iter().map(|&one| one == index));
        (model.max(people) >= LEAST_SHARE).then_some((model - people).abs())
    };
    let gaps: Vec<_> = (0..chances[0].len()).filter_map(gap).collect();
    [mean(gaps.iter().copied()), gaps.iter().copied().fold(0.0, f64::max)]
}
