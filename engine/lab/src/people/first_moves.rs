//! Counting the first move of each side, in games that are not bullet.

use std::array;

use crosier::internal::human::Speed;
use crosier::internal::human::first_moves::{
    BANDS, FirstMoves, MOVES, STEPS_PER_NAT, band, move_index, position_index,
};

use super::games::RatedGame;

/// A group's counts are smoothed towards the shares in a wider group, which weigh as much as this
/// many games.
const PRIOR_GAMES: f64 = 10.0;

type Counts = [f64; MOVES];

pub fn fit(games: &[&RatedGame]) -> FirstMoves {
    let mut by_band = vec![[[0.0; MOVES]; 1 + MOVES]; BANDS];
    let (mut by_position, mut by_side) = ([[0.0; MOVES]; 1 + MOVES], [[0.0; MOVES]; 2]);
    let games = games.iter().filter(|game| game.speed != Speed::Bullet);
    for turn in games.flat_map(|game| game.turns().take(2)) {
        let game = turn.game();
        let position = position_index(game.position()).expect("the game has just begun");
        let played = move_index(game.position(), turn.played());
        by_band[band(turn.elo())][position][played] += 1.0;
        by_position[position][played] += 1.0;
        by_side[turn.ply][played] += 1.0;
    }
    array::from_fn(|band| {
        let own = &by_band[band];
        array::from_fn(|position| {
            let groups = [by_side[position.min(1)], by_position[position], own[position]];
            let shares = groups.into_iter().fold([1.0 / MOVES as f64; MOVES], smoothed);
            shares.map(|share| (share.ln() * STEPS_PER_NAT as f64).round() as i8)
        })
    })
}

fn smoothed(prior: Counts, counts: Counts) -> Counts {
    let total = counts.iter().sum::<f64>() + PRIOR_GAMES;
    array::from_fn(|index| (counts[index] + PRIOR_GAMES * prior[index]) / total)
}
