//! Playing below full strength: a level draws its move by the chances that people of its rating give it.
//!
//! A level is a measure of work and never of time, so it is the same on any machine.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::people::{Attitude, Choice, Model, NAT, chances};
use crate::chess::{Position, Role};

/// How a level departs from the fitted attitude of people.
#[derive(Clone, Copy)]
struct Rung {
    elo: i32,
    /// In percent of theirs.
    trust: i32,
    /// In `NAT`s, besides theirs.
    care: i32,
    /// Besides theirs.
    nodes: i32,
}

/// Ratings between two rungs get what lies between them. `docs/levels.md` has the measurements.
const LADDER: [Rung; 10] = [
    Rung { elo: 400, trust: 85, care: 0, nodes: 0 },
    Rung { elo: 800, trust: 100, care: 0, nodes: 0 },
    Rung { elo: 1200, trust: 100, care: 0, nodes: 0 },
    Rung { elo: 1600, trust: 100, care: 1, nodes: 0 },
    Rung { elo: 2000, trust: 100, care: 2, nodes: 0 },
    Rung { elo: 2200, trust: 100, care: 5, nodes: 0 },
    Rung { elo: 2400, trust: 100, care: 10, nodes: 2000 },
    Rung { elo: 2600, trust: 100, care: 20, nodes: 6000 },
    Rung { elo: 2800, trust: 100, care: 60, nodes: 25_000 },
    Rung { elo: 3000, trust: 100, care: 300, nodes: 100_000 },
];

/// The ratings over which players learn to mate a bare king: with a queen, and with less.
const QUEEN_TECHNIQUE: RangeInclusive<i32> = 400..=1000;
const OTHER_TECHNIQUE: RangeInclusive<i32> = 600..=1400;
/// Enough that the small steps of driving a king outweigh any intuition.
const TECHNIQUE_CARE: i64 = 1 << 30;
const TECHNIQUE_NODES: u64 = 4000;

/// A rating to play at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub elo: i32,
    /// Decides which moves are drawn.
    pub seed: u64,
}

impl Level {
    pub const ELO: RangeInclusive<i32> = LADDER[0].elo..=LADDER[LADDER.len() - 1].elo;

    pub(super) fn attitude(self, model: &Model, position: &Position) -> Attitude {
        let above = LADDER.partition_point(|rung| rung.elo < self.elo).clamp(1, LADDER.len() - 1);
        let (low, high) = (LADDER[above - 1], LADDER[above]);
        let between = |from: i32, to: i32, unit: i64| {
            let climbed = unit * i64::from((to - from) * (self.elo - low.elo));
            unit * i64::from(from) + climbed / i64::from(high.elo - low.elo)
        };
        let mut attitude = Attitude::of_people(model, self.elo);
        attitude.trust = between(low.trust, high.trust, attitude.trust) / 100;
        attitude.care += between(low.care, high.care, NAT);
        attitude.nodes += between(low.nodes, high.nodes, 1) as u64;
        if self.recalls_technique(position) {
            (attitude.care, attitude.nodes) = (TECHNIQUE_CARE, attitude.nodes.max(TECHNIQUE_NODES));
        }
        attitude
    }

    /// Mating a bare king is a method that people learn, and no move of it stands out at a glance.
    fn recalls_technique(self, position: &Position) -> bool {
        let us = position.turn();
        let has_queen = position.pieces(us, Role::Queen).any();
        let learning = if has_queen { QUEEN_TECHNIQUE } else { OTHER_TECHNIQUE };
        !position.side(!us).has_several()
            && position.mover_has_pieces()
            && self.elo >= Self { seed: !self.seed, ..self }.random(position).i32(learning)
    }

    /// Takes one of the choices, of which there must be some, by its chance.
    pub(super) fn draw(self, position: &Position, mut choices: Vec<Choice>) -> Choice {
        choices.retain(|choice| !choice.is_ruled_out);
        let chances = chances(&choices);
        let mut lot = self.random(position).u64(..chances.iter().sum::<u64>());
        let is_drawn = |chance: &u64| lot.checked_sub(*chance).map(|rest| lot = rest).is_none();
        choices.swap_remove(chances.iter().position(is_drawn).expect("the lot is below their sum"))
    }

    /// The move number counts, so that a position which comes again may get another move.
    fn random(self, position: &Position) -> Rng {
        let mixed = |seed, number| Rng::with_seed(seed).u64(..) ^ number;
        Rng::with_seed(
            [position.key(), position.fullmove_number().into()].into_iter().fold(self.seed, mixed),
        )
    }
}
