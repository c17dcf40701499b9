//! Move ordering, with staged generation: most nodes end early, so each group of moves is generated
//! only when its turn comes. Noisy moves, which capture or promote, go by the most valuable victim
//! (MVV) and capture history.

use arrayvec::ArrayVec;

use super::exchange::{immediate_gain, wins_at_least};
use super::history::{Contexts, History};
use super::quiet_order::rank_quiet;
use super::ranking::Ranking;
use super::score::Score;
use super::stack::SearchStack;
use super::tunable::tunables;
use crate::chess::{Move, MoveList, Role, Selection};

tunables! {
    /// The history points that a centipawn of captured material is worth.
    victim_weight = 22;
    recapture_bonus = 3990;
    /// A capture may lose one centipawn for this many of its points, and still count as good.
    points_per_lost_centipawn = 60;
    /// A quiet move with this many points below zero comes after the captures that lose material.
    bad_quiet_points = 900, 500;
}

/// The group that the next move comes from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    HashMove,
    GenerateNoisy,
    GoodNoisy,
    GenerateQuiet,
    GoodQuiet,
    BadNoisy,
    BadQuiet,
}

#[derive(Default)]
pub struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    /// How far the position falls short of alpha.
    shortfall: Score,
    quiet_points: i32,
    /// Set once the quiet moves are ranked.
    pub contexts: Contexts,
    wants_quiet: bool,
    /// Set if only noisy moves that win this much are wanted.
    least_gain: Option<i32>,
    ranked: Ranking,
    bad_noisy: MoveList,
    bad_noisy_taken: usize,
    /// The first bad quiet move, which has left `ranked` and waits until the bad captures are done.
    first_bad_quiet: Option<Move>,
    /// The first noisy moves that were searched and were not the best.
    pub failed: ArrayVec<Move, 32>,
}

impl Picker {
    /// Starts on all the moves of a position whose score is `shortfall` below alpha.
    #[inline]
    pub fn start(&mut self, hash_move: Option<Move>, shortfall: Score) {
        (self.stage, self.hash_move, self.shortfall) = (Stage::HashMove, hash_move, shortfall);
        (self.wants_quiet, self.least_gain, self.bad_noisy_taken) = (true, None, 0);
        (self.first_bad_quiet, self.quiet_points) = (None, 0);
        self.bad_noisy.clear();
        self.failed.clear();
    }

    /// Starts on the captures and promotions that win at least `least_gain`.
    #[inline]
    pub fn start_noisy(&mut self, hash_move: Option<Move>, least_gain: i32) {
        self.start(hash_move, 0);
        (self.wants_quiet, self.least_gain) = (false, Some(least_gain));
    }

    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether the last move was a capture that has passed SEE.
    pub fn gave_good_noisy(&self) -> bool {
        self.stage == Stage::GoodNoisy
    }

    /// The points of the last quiet move that was picked. The hash move has none.
    pub fn quiet_points(&self) -> i32 {
        self.quiet_points
    }

    pub fn next(&mut self, stack: &SearchStack, history: &History) -> Option<Move> {
        loop {
            let (found, next_stage) = match self.stage {
                Stage::HashMove => (self.usable_hash_move(stack), Stage::GenerateNoisy),
                Stage::GenerateNoisy => {
                    self.rank_noisy(stack, history);
                    (None, Stage::GoodNoisy)
                }
                Stage::GoodNoisy => match self.next_good_noisy(stack) {
                    None => (None, Stage::GenerateQuiet),
                    found => return found,
                },
                Stage::GenerateQuiet if self.wants_quiet => {
                    self.rank_quiet(stack, history);
                    (None, Stage::GoodQuiet)
                }
                Stage::GoodQuiet if self.wants_quiet => match self.next_quiet() {
                    Some(mv) if self.quiet_points >= -bad_quiet_points() => return Some(mv),
                    bad => {
                        self.first_bad_quiet = bad;
                        (None, Stage::BadNoisy)
                    }
                },
                Stage::GenerateQuiet | Stage::GoodQuiet | Stage::BadNoisy => {
                    self.bad_noisy_taken += 1;
                    match self.bad_noisy.get(self.bad_noisy_taken - 1) {
                        None => {
                            (self.first_bad_quiet.filter(|_| self.wants_quiet), Stage::BadQuiet)
                        }
                        found => return found.copied(),
                    }
                }
                Stage::BadQuiet if self.wants_quiet => return self.next_quiet(),
                Stage::BadQuiet => return None,
            };
            self.stage = next_stage;
            if found.is_some() {
                return found;
            }
        }
    }

    fn usable_hash_move(&self, stack: &SearchStack) -> Option<Move> {
        let position = stack.position();
        let is_wanted = |mv, gain| !position.is_quiet(mv) && wins_at_least(position, mv, gain);
        self.hash_move.filter(|&remembered| {
            position.is_legal(remembered)
                && self.least_gain.is_none_or(|gain| is_wanted(remembered, gain))
        })
    }

    #[inline(never)]
    fn rank_noisy(&mut self, stack: &SearchStack, history: &History) {
        let position = stack.position();
        let last_target = stack.back(1).step.map(|step| step.mv.to());
        self.ranked.refill(self.hash_move, |entries| {
            position.for_each_move(
                Selection::Noisy,
                #[inline(always)]
                |mv| {
                    let gain = victim_weight() * immediate_gain(position, mv)
                        + recapture_bonus() * i32::from(Some(mv.to()) == last_target);
                    entries.push(mv, gain + history.rate_noisy(position, mv));
                },
            );
        });
    }

    fn next_good_noisy(&mut self, stack: &SearchStack) -> Option<Move> {
        while let Some((mv, points)) = self.ranked.take_best() {
            let least_gain = self.least_gain.unwrap_or(-points / points_per_lost_centipawn());
            let is_underpromotion = mv.promotion().is_some_and(|role| role != Role::Queen);
            if !is_underpromotion && wins_at_least(stack.position(), mv, least_gain) {
                return Some(mv);
            } else if self.least_gain.is_none() {
                self.bad_noisy.push(mv);
            }
        }
        None
    }

    #[inline]
    fn next_quiet(&mut self) -> Option<Move> {
        let mv;
        (mv, self.quiet_points) = self.ranked.take_best()?;
        Some(mv)
    }

    #[inline(never)]
    fn rank_quiet(&mut self, stack: &SearchStack, history: &History) {
        self.contexts = Contexts::new(stack);
        self.ranked.refill(self.hash_move, |entries| {
            rank_quiet(stack, history, &self.contexts, self.shortfall, entries);
        });
    }
}
