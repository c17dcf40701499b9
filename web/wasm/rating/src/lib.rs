//! Rates a player by games against the levels, for the site's Bots page. It is a file of its own,
//! so that no other page downloads it.

#![cfg(target_family = "wasm")]

use std::cmp::Ordering;

use crosier::rating::{self, GameResult};
use wasm_bindgen::prelude::*;

/// A rating and its 95% interval. Beyond the levels, only the interval's inner end is known.
#[wasm_bindgen]
#[derive(Default)]
pub struct Rating {
    pub rating: Option<i32>,
    pub low: Option<i32>,
    pub high: Option<i32>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct RatingEstimate(rating::RatingEstimate);

#[wasm_bindgen]
impl RatingEstimate {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The level to play next, unless the player is known to be beyond them all.
    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&self) -> Option<i32> {
        self.0.next_level()
    }

    /// Takes the player's points in a game against a level: 0, 0.5 or 1.
    pub fn count(&mut self, level: i32, points: f64) {
        let result = match points.total_cmp(&0.5) {
            Ordering::Less => GameResult::Loss,
            Ordering::Equal => GameResult::Draw,
            Ordering::Greater => GameResult::Win,
        };
        self.0.count(level, result);
    }

    pub fn rating(&self) -> Rating {
        match self.0.rating() {
            rating::Rating::Between { rating, low, high } => {
                Rating { rating: Some(rating), low: Some(low), high: Some(high) }
            }
            rating::Rating::Below(level) => Rating { high: Some(level), ..Rating::default() },
            rating::Rating::Above(level) => Rating { low: Some(level), ..Rating::default() },
        }
    }
}
