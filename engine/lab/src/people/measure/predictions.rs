//! How often the likeliest move is the person's, and whether the chances mean what they say.

use rayon::prelude::*;

use super::{Band, mean, percent, print_head};
use crate::people::engine::LabEngine;
use crate::people::games::Turn;

const CHANCES: [f64; 5] = [0.05, 0.2, 0.5, 0.8, 0.95];

/// The chance of each move, the likeliest first, and whether it was played.
type Forecast = Vec<(f64, bool)>;

pub fn print(bands: &[Band], count: usize) {
    print_head(&["Rating", "Positions", "Likeliest move is the person's"]);
    let mut all = Vec::new();
    for band in bands {
        let turns = band.sample(count).par_iter();
        let forecasts: Vec<_> = turns
            .map_init(LabEngine::new, |engine, &turn| forecast(engine, turn, band.elo))
            .collect();
        let hits = percent(forecasts.iter().map(|forecast| forecast[0].1));
        println!("| {} | {} | {hits:.1}% |", band.elo, forecasts.len());
        all.extend(forecasts.into_iter().flatten());
    }
    print_head(&["Chance given", "Moves", "Played"]);
    for aim in CHANCES {
        let reach = aim.min(1.0 - aim).min(0.1) / 2.0;
        let near = all.iter().filter(|(chance, _)| (chance - aim).abs() <= reach);
        let given = 100.0 * mean(near.clone().map(|&(chance, _)| chance));
        let played = percent(near.clone().map(|&(_, is_played)| is_played));
        println!("| {given:.1}% | {} | {played:.1}% |", near.count());
    }
}

fn forecast(engine: &mut LabEngine, turn: Turn, elo: i32) -> Forecast {
    let chances = engine.chances(&turn.game(), elo);
    chances.into_iter().map(|(mv, chance)| (chance, mv == turn.played())).collect()
}
