//! Playing below full strength: a level draws its move by the chances that people of its rating give it.
//!
//! A level is a measure of work, so it is the same on any machine that has the time for it.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Model, Person, chances};
use crate::chess::{Game, Move, Position, Role};
use crate::search::{
    Choice, Finish, LevelSearch, NAT, SearchJob, SearchReport, Searcher, UciScore,
};

/// How the level of one rating differs from the `LevelParams` that were fitted to people's games.
#[derive(Clone, Copy)]
struct Rung {
    elo: i32,
    /// The policy's weight, in percent of the fitted one.
    policy_weight: i32,
    /// What is added to the fitted value weight, in `NAT`s.
    value_weight: i32,
    /// What is added to the fitted number of nodes.
    nodes: i32,
}

/// Ratings between two rungs are interpolated. `docs/levels.md` has the measurements.
const LADDER: [Rung; 10] = [
    Rung { elo: 400, policy_weight: 85, value_weight: 0, nodes: 0 },
    Rung { elo: 800, policy_weight: 100, value_weight: 0, nodes: 0 },
    Rung { elo: 1200, policy_weight: 100, value_weight: 0, nodes: 0 },
    Rung { elo: 1600, policy_weight: 100, value_weight: 1, nodes: 0 },
    Rung { elo: 2000, policy_weight: 100, value_weight: 2, nodes: 0 },
    Rung { elo: 2200, policy_weight: 100, value_weight: 5, nodes: 0 },
    Rung { elo: 2400, policy_weight: 100, value_weight: 10, nodes: 2000 },
    Rung { elo: 2600, policy_weight: 100, value_weight: 20, nodes: 6000 },
    Rung { elo: 2800, policy_weight: 100, value_weight: 60, nodes: 25_000 },
    Rung { elo: 3000, policy_weight: 100, value_weight: 300, nodes: 100_000 },
];

/// The ratings over which players learn to mate a bare king: with a queen, and with less.
const QUEEN_TECHNIQUE: RangeInclusive<i32> = 400..=1000;
const OTHER_TECHNIQUE: RangeInclusive<i32> = 600..=1400;
/// This value weight is so large that the small gains of driving the king outweigh the policy.
const TECHNIQUE_VALUE_WEIGHT: i64 = 1 << 30;
const TECHNIQUE_NODES: u64 = 4000;

/// From this lead in centipawns, a move that shuffles has its logit lowered, since it is tedious to
/// lose to an opponent who makes no progress.
const WINNING: i32 = 300;
const SHUFFLE_PENALTY: i64 = NAT;

/// A rating to play at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub elo: i32,
    /// The seed decides which moves are drawn.
    pub seed: u64,
}

impl Level {
    pub const ELO: RangeInclusive<i32> = LADDER[0].elo..=LADDER[LADDER.len() - 1].elo;

    /// Chooses a move, within the job's limits.
    pub async fn play(
        self,
        searcher: &mut Searcher,
        job: &SearchJob,
        report: &mut dyn FnMut(SearchReport),
    ) -> Finish {
        let (model, position) = (Model::embedded(), job.game.position());
        if position.count_moves() == 0 {
            return searcher.search(job, report).await;
        }
        let (priors, params) = self.person(&model, position).priors(searcher, job);
        let mut level_search = LevelSearch::new(searcher, job, params);
        let chosen = self.draw(&job.game, level_search.choices(&priors).await);
        level_search.finish(chosen.line, report).await
    }

    fn person<'a>(self, model: &'a Model, position: &Position) -> Person<'a> {
        let above = LADDER.partition_point(|rung| rung.elo < self.elo).clamp(1, LADDER.len() - 1);
        let (low, high) = (LADDER[above - 1], LADDER[above]);
        let between = |from: i32, to: i32, unit: i64| {
            let climbed = unit * i64::from((to - from) * (self.elo - low.elo));
            unit * i64::from(from) + climbed / i64::from(high.elo - low.elo)
        };
        let mut person = Person::new(model, self.elo);
        let params = &mut person.params;
        params.policy_weight =
            between(low.policy_weight, high.policy_weight, params.policy_weight) / 100;
        params.value_weight += between(low.value_weight, high.value_weight, NAT);
        params.nodes += between(low.nodes, high.nodes, 1) as u64;
        if self.knows_technique(position) {
            (params.value_weight, params.nodes) =
                (TECHNIQUE_VALUE_WEIGHT, params.nodes.max(TECHNIQUE_NODES));
        }
        person
    }

    /// Whether the level knows how to mate this bare king. People learn that as a method, which the
    /// policy cannot imitate, so the search takes over.
    fn knows_technique(self, position: &Position) -> bool {
        let us = position.turn();
        let has_queen = position.pieces(us, Role::Queen).any();
        let learning = if has_queen { QUEEN_TECHNIQUE } else { OTHER_TECHNIQUE };
        !position.side(!us).has_several()
            && position.mover_has_pieces()
            && self.elo >= Self { seed: !self.seed, ..self }.random(position).i32(learning)
    }

    /// Draws one of the choices, by their chances. There must be at least one.
    fn draw(self, game: &Game, mut choices: Vec<Choice>) -> Choice {
        choices.retain(|choice| !choice.is_ruled_out);
        for Choice { line, logit, .. } in &mut choices {
            let is_winning = UciScore::centipawns(line.score, line.scale) >= WINNING;
            *logit -= SHUFFLE_PENALTY * i64::from(is_winning && is_shuffle(game, line.moves[0]));
        }
        let chances = chances(&choices);
        let mut lot = self.random(game.position()).u64(..chances.iter().sum::<u64>());
        let is_drawn = |chance: &u64| lot.checked_sub(*chance).map(|rest| lot = rest).is_none();
        choices.swap_remove(chances.iter().position(is_drawn).expect("the lot is below their sum"))
    }

    /// The seed includes the move number, so that a position which comes again may get another
    /// move.
    fn random(self, position: &Position) -> Rng {
        let mixed = |seed, number| Rng::with_seed(seed).u64(..) ^ number;
        Rng::with_seed(
            [position.key(), position.fullmove_number().into()].into_iter().fold(self.seed, mixed),
        )
    }
}

/// Whether a move takes back the mover's last one, or repeats a position.
pub fn is_shuffle(game: &Game, mv: Move) -> bool {
    let (position, own_last) = (game.position(), game.moves().iter().nth_back(1));
    let goes_back = own_last.is_some_and(|last| (last.from(), last.to()) == (mv.to(), mv.from()));
    goes_back && position.is_quiet(mv) || game.earlier_keys().contains(&position.after(mv).key())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Scale;
    use crate::search::{Bound, Line};

    #[test]
    fn a_level_shuffles_less_once_it_is_winning() {
        let mut game = Game::default();
        let [_, _] = ["Nf3", "Nf6"].map(|san| game.play_text(san).unwrap());
        let moves = ["Ng1", "Nc3"].map(|san| game.clone().play_text(san).unwrap());
        let shuffles_in_1000 = |score| {
            let (scale, bound) = (Scale { even_chance: 100, spread: 50 }, Bound::Exact);
            let choices = moves.map(|mv| {
                let line = Line { moves: vec![mv], score, scale, bound, depth: 1, seldepth: 1 };
                Choice { line, policy_logit: 0, logit: 0, is_ruled_out: false }
            });
            let drawn = |seed| Level { elo: 1500, seed }.draw(&game, choices.to_vec());
            (0..1000).filter(|&seed| drawn(seed).line.moves[0] == moves[0]).count()
        };
        assert!((450..550).contains(&shuffles_in_1000(0)));
        assert!((220..320).contains(&shuffles_in_1000(500)));
    }
}
