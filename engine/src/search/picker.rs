//! Hands out a node's moves, likeliest first. Most nodes end early, so each group of moves is
//! generated only when its turn comes.

use arrayvec::ArrayVec;

use super::exchange::{immediate_gain, wins_at_least};
use super::history::History;
use super::path::Path;
use super::tunable::tunables;
use crate::chess::{MAX_MOVES, Move, MoveList, Role, Selection};

tunables! {
    /// The history points that a centipawn of captured material is worth.
    victim_weight = 20;
    /// The ranking points for which a capture may lose a centipawn, and still count as good.
    points_per_lost_centipawn = 64;
    escape_bonus = 9000;
    check_bonus = 7000;
}

/// The group that the next move comes from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    HashMove,
    GenerateNoisy,
    GoodNoisy,
    GenerateQuiet,
    Quiet,
    BadNoisy,
}

#[derive(Default)]
pub struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    wants_quiet: bool,
    /// Set if only noisy moves that win this much are wanted.
    least_gain: Option<i32>,
    ranked: Ranking,
    bad_noisy: MoveList,
    bad_noisy_taken: usize,
    /// The first moves that were searched and were not the best.
    pub failed: ArrayVec<Move, 32>,
}

impl Picker {
    /// Starts on all the moves.
    #[inline]
    pub fn start(&mut self, hash_move: Option<Move>) {
        (self.stage, self.hash_move, self.killer) = (Stage::HashMove, hash_move, None);
        (self.wants_quiet, self.least_gain, self.bad_noisy_taken) = (true, None, 0);
        self.bad_noisy.clear();
        self.failed.clear();
    }

    /// Starts on the captures and promotions that win at least `least_gain`.
    #[inline]
    pub fn start_noisy(&mut self, hash_move: Option<Move>, least_gain: i32) {
        self.start(hash_move);
        (self.wants_quiet, self.least_gain) = (false, Some(least_gain));
    }

    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether the last move was a capture that is known to hold its own.
    pub fn gave_good_noisy(&self) -> bool {
        self.stage == Stage::GoodNoisy
    }

    pub fn next(&mut self, path: &Path, history: &History) -> Option<Move> {
        loop {
            let (found, next_stage) = match self.stage {
                Stage::HashMove => (self.usable_hash_move(path), Stage::GenerateNoisy),
                Stage::GenerateNoisy => {
                    self.rank_noisy(path, history);
                    (None, Stage::GoodNoisy)
                }
                Stage::GoodNoisy => match self.next_good_noisy(path) {
                    None => (self.usable_killer(path), Stage::GenerateQuiet),
                    found => return found,
                },
                Stage::GenerateQuiet if self.wants_quiet => {
                    self.rank_quiet(path, history);
                    (None, Stage::Quiet)
                }
                Stage::Quiet if self.wants_quiet => match self.ranked.take_best() {
                    None => (None, Stage::BadNoisy),
                    Some((legal, _)) => return Some(legal),
                },
                Stage::GenerateQuiet | Stage::Quiet | Stage::BadNoisy => {
                    self.bad_noisy_taken += 1;
                    return self.bad_noisy.get(self.bad_noisy_taken - 1).copied();
                }
            };
            self.stage = next_stage;
            if found.is_some() {
                return found;
            }
        }
    }

    fn usable_hash_move(&self, path: &Path) -> Option<Move> {
        let position = path.position();
        let is_wanted =
            |legal, gain| !position.is_quiet(legal) && wins_at_least(position, legal, gain);
        self.hash_move.filter(|&remembered| {
            position.is_legal(remembered)
                && self.least_gain.is_none_or(|gain| is_wanted(remembered, gain))
        })
    }

    fn usable_killer(&mut self, path: &Path) -> Option<Move> {
        self.killer = path.here().killer.filter(|&killer| {
            let is_new = self.wants_quiet && Some(killer) != self.hash_move;
            is_new && path.position().is_quiet(killer) && path.position().is_legal(killer)
        });
        self.killer
    }

    fn rank_noisy(&mut self, path: &Path, history: &History) {
        let position = path.position();
        self.ranked.clear();
        position.for_each_move(Selection::Noisy, |legal| {
            if Some(legal) != self.hash_move {
                let gain = victim_weight() * immediate_gain(position, legal);
                self.ranked.push(legal, gain + history.rate_noisy(position, legal));
            }
        });
    }

    fn next_good_noisy(&mut self, path: &Path) -> Option<Move> {
        while let Some((legal, points)) = self.ranked.take_best() {
            let least_gain = self.least_gain.unwrap_or(-points / points_per_lost_centipawn());
            let is_underpromotion = legal.promotion().is_some_and(|role| role != Role::Queen);
            if !is_underpromotion && wins_at_least(path.position(), legal, least_gain) {
                return Some(legal);
            } else if self.least_gain.is_none() {
                self.bad_noisy.push(legal);
            }
        }
        None
    }

    fn rank_quiet(&mut self, path: &Path, history: &History) {
        let (position, threats) = (path.position(), &path.here().threats);
        let rate = history.quiet_rater(path);
        position.for_each_move(Selection::Quiet, |legal| {
            if Some(legal) != self.hash_move && Some(legal) != self.killer {
                self.ranked.push(legal, 0);
            }
        });
        for (&legal, points) in self.ranked.moves.iter().zip(&mut self.ranked.points) {
            let role = position.mover(legal).role();
            *points = rate(legal)
                + escape_bonus() * threats.escape(role, legal)
                + check_bonus() * i32::from(threats.is_direct_check(role, legal));
        }
    }
}

/// Moves with their points. Few are ever taken, so finding each best beats sorting.
#[derive(Default)]
struct Ranking {
    moves: MoveList,
    points: ArrayVec<i32, MAX_MOVES>,
}

impl Ranking {
    fn clear(&mut self) {
        self.moves.clear();
        self.points.clear();
    }

    #[inline]
    fn push(&mut self, legal: Move, points: i32) {
        self.moves.push(legal);
        self.points.push(points);
    }

    #[inline]
    fn take_best(&mut self) -> Option<(Move, i32)> {
        // With the index in the low bits, the best is a plain maximum, found with no branch.
        let tagged = self.points.iter().zip(0..).map(|(points, index)| points << 8 | index);
        let best = usize::from(tagged.max()? as u8);
        Some((self.moves.swap_remove(best), self.points.swap_remove(best)))
    }
}
