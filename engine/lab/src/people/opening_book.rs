//! Fitting the opening book: for each common position, the bonuses under which people's moves are
//! likeliest, given that a bonus is seldom large.

use std::collections::BTreeMap;

use crosier::internal::human::first_moves::{band, move_index};
use crosier::internal::human::opening_book::{
    Entry, LAST_MOVE, OpeningBook, RATING_SPAN, STEPS_PER_NAT, offset,
};
use crosier::internal::human::{Model, Person, Speed};
use crosier::internal::search::NAT;
use crosier::{Game, Position};

use super::engine::LabEngine;
use super::games::{RatedGame, Turn};
use super::student::softmax;

/// Each side's first move is counted directly, in the model itself.
pub const FIRST_PLY: usize = 2;
/// People play offbeat openings in bullet, so such a game counts for less.
const BULLET_WEIGHT: f32 = 0.5;
/// The variance that is expected of the bonuses, and of their changes with the rating.
const PRIOR_VARIANCE: [f32; 2] = [1.0, 0.5];
/// A move is listed if that changes its count by this many games, and by this share of them.
const LEAST_GAMES: f32 = 3.0;
const LEAST_SHARE: f32 = 0.015;
const STEPS: usize = 200;

/// The games of one band of ratings in one position. Moves are in the order of their indices.
struct Group {
    /// What the bonus and its change are multiplied by, in a move's logit.
    factors: [f32; 2],
    logits: Vec<f32>,
    counts: Vec<f32>,
}

type Bonuses = Vec<[f32; 2]>;

/// The turns of these plies, by their position's key, so that transpositions count as one.
pub fn by_position<'a>(games: &[&'a RatedGame], end_ply: usize) -> Vec<Vec<Turn<'a>>> {
    let mut turns = BTreeMap::<u64, Vec<Turn>>::new();
    for game in games {
        let mut position = Position::default();
        for turn in game.turns().take(end_ply) {
            if turn.ply >= FIRST_PLY {
                turns.entry(position.key()).or_default().push(turn);
            }
            position = position.after(turn.played());
        }
    }
    let mut commonest: Vec<_> = turns.into_values().collect();
    commonest.sort_by_key(|turns| usize::MAX - turns.len());
    commonest
}

/// The book of the commonest positions, as many as fit in `max_bytes`.
pub fn fit(games: &[&RatedGame], max_bytes: usize) -> Vec<u8> {
    let (model, mut engine, mut book) = (Model::embedded(), LabEngine::new(), Vec::new());
    let positions = by_position(games, 2 * usize::from(LAST_MOVE)).into_iter();
    // No move of a rarer position can be listed, and nearly all positions are rarer.
    for turns in positions.take_while(|turns| turns.len() as f32 >= LEAST_GAMES) {
        let game = turns[0].game();
        let entries = entries(&groups(&mut engine, &model, &game, &turns));
        let record = OpeningBook::record(game.position(), &entries);
        if book.len() + record.len() > max_bytes {
            eprintln!("The book ends at a position of {} games", turns.len());
            break;
        }
        if !entries.is_empty() {
            book.extend(record);
        }
    }
    book
}

fn groups(engine: &mut LabEngine, model: &Model, game: &Game, turns: &[Turn]) -> Vec<Group> {
    let position = game.position();
    let mut by_band = BTreeMap::<usize, Vec<Turn>>::new();
    for &turn in turns {
        by_band.entry(band(turn.elo())).or_default().push(turn);
    }
    let group = |turns: Vec<Turn>| {
        let elo = turns.iter().map(|turn| turn.elo()).sum::<i32>() / turns.len() as i32;
        let person = Person::new(model, elo).with_book(OpeningBook::EMPTY);
        let mut logits = vec![0.0; position.legal_moves().len()];
        let mut counts = logits.clone();
        for choice in engine.choices(&turns[0].game(), person) {
            logits[move_index(position, choice.line.moves[0])] = choice.logit as f32 / NAT as f32;
        }
        for turn in turns {
            let weight = if turn.source.speed == Speed::Bullet { BULLET_WEIGHT } else { 1.0 };
            counts[move_index(position, turn.played())] += weight;
        }
        let weight = person.policy_weight() as f32 / NAT as f32;
        let factors = [weight, weight * offset(elo) as f32 / RATING_SPAN as f32];
        Group { factors, logits, counts }
    };
    by_band.into_values().map(group).collect()
}

/// Fits all moves, to see which matter, and then only those.
fn entries(groups: &[Group]) -> Vec<Entry> {
    let all: Vec<_> = (0..groups[0].logits.len()).collect();
    let free = fitted(groups, &all);
    let games: f32 = groups.iter().map(Group::games).sum();
    let matters = |&index: &usize| {
        let mut without = free.clone();
        without[index] = [0.0; 2];
        let change = |group: &Group| {
            group.games() * (group.chances(&free)[index] - group.chances(&without)[index]).abs()
        };
        groups.iter().map(change).sum::<f32>() >= LEAST_GAMES.max(LEAST_SHARE * games)
    };
    let listed: Vec<_> = all.iter().copied().filter(matters).collect();
    let bonuses = fitted(groups, &listed);
    let entry = |&index: &usize| {
        let [bonus, change] =
            bonuses[index].map(|nats| (nats * STEPS_PER_NAT as f32).round() as i8);
        [index as i8, bonus, change]
    };
    listed.iter().map(entry).filter(|entry| entry[1..] != [0, 0]).collect()
}

/// Takes short Newton steps for each number on its own, since all of them move at once.
fn fitted(groups: &[Group], listed: &[usize]) -> Bonuses {
    let mut bonuses = vec![[0.0; 2]; groups[0].logits.len()];
    for _ in 0..STEPS {
        let chances: Vec<_> = groups.iter().map(|group| group.chances(&bonuses)).collect();
        for &index in listed {
            for (kind, variance) in PRIOR_VARIANCE.into_iter().enumerate() {
                let mut slope = -bonuses[index][kind] / variance;
                let mut curvature = 1.0 / variance;
                for (group, chances) in groups.iter().zip(&chances) {
                    let expected = group.games() * chances[index];
                    slope += group.factors[kind] * (group.counts[index] - expected);
                    curvature += group.factors[kind].powi(2) * expected;
                }
                bonuses[index][kind] += 0.5 * (slope / curvature).clamp(-1.0, 1.0);
            }
        }
    }
    bonuses
}

impl Group {
    fn games(&self) -> f32 {
        self.counts.iter().sum()
    }

    fn chances(&self, bonuses: &[[f32; 2]]) -> Vec<f32> {
        let logit = |(logit, [bonus, change]): (&f32, &[f32; 2])| {
            logit + bonus * self.factors[0] + change * self.factors[1]
        };
        let mut chances: Vec<_> = self.logits.iter().zip(bonuses).map(logit).collect();
        softmax(&mut chances);
        chances
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::people::games;

    #[test]
    fn each_rating_plays_the_move_that_it_was_taught_by_any_order_of_moves() {
        let game = |elo, moves| {
            format!("[Event \"?\"]\n[WhiteElo \"{elo}\"]\n[BlackElo \"{elo}\"]\n\n{moves} *\n")
        };
        let file = (game(900, "d4 d5 Nf3 Nf6 a3") + &game(2400, "d4 d5 Nf3 Nf6 g3")).repeat(200);
        let games = games::read(file.as_bytes(), 200).unwrap();
        let book = fit(&games.iter().collect::<Vec<_>>(), 1000);
        let (model, mut transposed) = (Model::embedded(), Game::default());
        "Nf3 Nf6 d4 d5".split(' ').for_each(|san| _ = transposed.play_text(san).unwrap());
        for (elo, san) in [(900, "a3"), (2400, "g3")] {
            let person = Person::new(&model, elo).with_book(OpeningBook(&book));
            let likeliest = LabEngine::new().choices(&transposed, person)[0].line.moves[0];
            assert_eq!(transposed.position().to_san(likeliest), san);
        }
    }
}
