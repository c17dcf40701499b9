//! The score of a match between two players, from the first one's side.

use std::collections::HashMap;

use super::series::Pairing;
use super::statistics::{Elo, Pairs, Sprt};
use crate::chess::Color;
use crate::rating::{GameResult, Results};

pub struct HeadToHead {
    sprt: Option<Sprt>,
    results: Results,
    pairs: Pairs,
    /// The result of each opening of which only one game has finished.
    half_pairs: HashMap<usize, GameResult>,
}

impl HeadToHead {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self {
            sprt,
            results: Results::default(),
            pairs: Pairs::default(),
            half_pairs: HashMap::new(),
        }
    }

    pub fn count(&mut self, pairing: Pairing, winner: Option<Color>) {
        let result = GameResult::of(pairing.color_of(0), winner);
        self.results.count(result);
        match self.half_pairs.remove(&pairing.opening) {
            Some(other) => self.pairs.0[other as usize + result as usize] += 1,
            None => _ = self.half_pairs.insert(pairing.opening, result),
        }
    }

    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decision(self.pairs).is_some())
    }

    pub fn status(&self) -> String {
        match self.pairs.elo() {
            Some(Elo::Between { lead, .. }) => format!("{}, Elo {lead:+.0}", self.results),
            _ => self.results.to_string(),
        }
    }

    pub fn summary(&self, first: &str, second: &str) -> Vec<String> {
        let games = self.results.games();
        let percent = 100.0 * self.results.points() / f64::from(games.max(1));
        let mut lines = vec![
            format!("{first} against {second}"),
            format!("Games: {games} ({}), {percent:.1}%", self.results),
            format!("Pairs by points, from 0 to 2: {:?}", self.pairs.0),
        ];
        lines.extend(self.pairs.elo().map(|elo| format!("Elo: {elo}")));
        lines.extend(self.sprt.map(|sprt| self.describe(sprt)));
        lines
    }

    fn describe(&self, sprt: Sprt) -> String {
        let decision = match sprt.decision(self.pairs) {
            Some(true) => "H1 accepted",
            Some(false) => "H0 accepted",
            None => "undecided",
        };
        let (ratio, bound) = (sprt.log_likelihood_ratio(self.pairs), Sprt::bound());
        format!(
            "SPRT [{}, {}]: LLR {ratio:.2} (ends at ±{bound:.2}), {decision}",
            sprt.elo0, sprt.elo1
        )
    }
}
