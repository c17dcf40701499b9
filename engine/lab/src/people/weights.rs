//! Fitting the weights of policy and value at each anchor rating, by maximum likelihood. At the
//! optimum, the model expects to lose as much by its own scores as the people did.

use std::array;

use crosier::internal::human::model::{ANCHORS, Anchor};
use crosier::internal::human::{Model, Person};
use crosier::internal::search::{Choice, NAT, WON, utility};
use fastrand::Rng;
use rayon::prelude::*;

use super::engine::LabEngine;
use super::games::{RatedGame, Turn};
use super::student::{shares, softmax};

const TURNS: usize = 24_000;
const STEPS: usize = 150;
/// The searches need weights already, to tell which moves matter. A rough guess will do.
const GUESS: [[f32; 2]; ANCHORS.len()] = [[0.9, 2.0], [0.9, 3.0], [0.9, 4.0], [0.9, 5.0]];

struct Decision {
    shares: [f32; ANCHORS.len()],
    /// For each move, what the two weights multiply: its policy logit and its value.
    terms: Vec<[f32; 2]>,
    played: usize,
}

pub fn fit(model: &Model, games: &[&RatedGame], seed: u64) -> [Anchor; ANCHORS.len()] {
    let mut turns: Vec<_> = games.iter().flat_map(|game| game.considered_turns()).collect();
    Rng::with_seed(seed).shuffle(&mut turns);
    turns.truncate(TURNS);
    let guessed = Model { anchors: &with_weights(model, GUESS), ..*model };
    let decide = |engine: &mut LabEngine, &turn| decision(engine, &guessed, turn);
    let decisions: Vec<_> = turns.par_iter().map_init(LabEngine::new, decide).collect();
    let fitted = (0..STEPS).fold(GUESS, |weights, _| improved(weights, &decisions));
    for (elo, [policy_weight, value_weight]) in ANCHORS.iter().zip(fitted) {
        eprintln!("{elo}: policy weight {policy_weight:.2}, value weight {value_weight:.2}");
    }
    with_weights(model, fitted)
}

fn with_weights(model: &Model, weights: [[f32; 2]; ANCHORS.len()]) -> [Anchor; ANCHORS.len()] {
    let stored = |number: f32| ((number * NAT as f32).round() as i16).to_le_bytes();
    array::from_fn(|index| Anchor { params: weights[index].map(stored), ..model.anchors[index] })
}

fn decision(engine: &mut LabEngine, model: &Model, turn: Turn) -> Decision {
    let choices = engine.choices(&turn.game(), Person::new(model, turn.elo()));
    let terms = |Choice { line, policy_logit, .. }: &Choice| {
        [*policy_logit as f32 / NAT as f32, utility(line.score, line.scale) as f32 / WON as f32]
    };
    let played = choices.iter().position(|choice| choice.line.moves[0] == turn.played());
    let terms = choices.iter().map(terms).collect();
    Decision { shares: shares(turn.elo()), terms, played: played.expect("the move is legal") }
}

/// Takes half a Newton step for each weight on its own. A whole step could overshoot, since all the
/// weights move at once.
fn improved(
    weights: [[f32; 2]; ANCHORS.len()],
    decisions: &[Decision],
) -> [[f32; 2]; ANCHORS.len()] {
    let (mut slopes, mut curvatures) = ([[0.0; 2]; ANCHORS.len()], [[1.0; 2]; ANCHORS.len()]);
    for Decision { shares, terms, played } in decisions {
        let blended =
            |kind: usize| shares.iter().zip(weights).map(|(share, one)| share * one[kind]).sum();
        let [policy_weight, value_weight]: [f32; 2] = array::from_fn(blended);
        let mut chances: Vec<_> =
            terms.iter().map(|term| policy_weight * term[0] + value_weight * term[1]).collect();
        softmax(&mut chances);
        for kind in 0..2 {
            let excesses = terms.iter().map(|term| term[kind] - terms[*played][kind]);
            let moment = |power| -> f32 {
                excesses
                    .clone()
                    .zip(&chances)
                    .map(|(excess, chance)| chance * excess.powi(power))
                    .sum()
            };
            let (mean, square) = (moment(1), moment(2));
            for (anchor, share) in shares.iter().enumerate() {
                slopes[anchor][kind] += share * mean;
                curvatures[anchor][kind] += share.abs() * (square - mean * mean);
            }
        }
    }
    array::from_fn(|anchor| {
        array::from_fn(|kind| {
            weights[anchor][kind] - 0.5 * slopes[anchor][kind] / curvatures[anchor][kind]
        })
    })
}
