//! Move ordering, with staged generation: most nodes end early, so each group of moves is generated
//! only when its turn comes. Noisy moves, which capture or promote, go by the most valuable victim
//! (MVV) and capture history.

use arrayvec::ArrayVec;

use super::exchange::{immediate_gain, wins_at_least};
use super::history::{History, QuietHistory};
use super::path::{Frame, Path};
use super::ranking::{Entries, Ranking};
use super::tunable::tunables;
use crate::chess::{Bitboard, Move, MoveKind, MoveList, MoveSink, Role, Selection, Square};

tunables! {
    /// The history points that a centipawn of captured material is worth.
    victim_weight = 22;
    /// The ranking points for which a capture may lose a centipawn, and still count as good.
    points_per_lost_centipawn = 65;
    /// For taking a piece away from a cheaper attacker: a minor piece, a rook, the queen.
    minor_escape_bonus = 9000;
    rook_escape_bonus = 13_500;
    queen_escape_bonus = 21_000;
    /// The same, for any attacker.
    retreat_bonus = 2500;
    check_bonus = 5500;
    /// A quiet move with this many points below zero comes after the captures that lose material.
    bad_quiet_points = 9000;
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
    killer: Option<Move>,
    wants_quiet: bool,
    /// Set if only noisy moves that win this much are wanted.
    least_gain: Option<i32>,
    ranked: Ranking,
    bad_noisy: MoveList,
    bad_noisy_taken: usize,
    /// It has been taken from `ranked`, and waits for its turn.
    first_bad_quiet: Option<Move>,
    /// The first moves that were searched and were not the best.
    pub failed: ArrayVec<Move, 32>,
}

impl Picker {
    /// Starts on all the moves.
    #[inline]
    pub fn start(&mut self, hash_move: Option<Move>) {
        (self.stage, self.hash_move, self.killer) = (Stage::HashMove, hash_move, None);
        (self.wants_quiet, self.least_gain, self.bad_noisy_taken) = (true, None, 0);
        self.first_bad_quiet = None;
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

    /// Whether the last move was a capture that has passed SEE.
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
                    (None, Stage::GoodQuiet)
                }
                Stage::GoodQuiet if self.wants_quiet => match self.ranked.take_best() {
                    Some((mv, points)) if points >= -bad_quiet_points() => return Some(mv),
                    bad => {
                        self.first_bad_quiet = bad.map(|(mv, _)| mv);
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
                Stage::BadQuiet if self.wants_quiet => return Some(self.ranked.take_best()?.0),
                Stage::BadQuiet => return None,
            };
            self.stage = next_stage;
            if found.is_some() {
                return found;
            }
        }
    }

    fn usable_hash_move(&self, path: &Path) -> Option<Move> {
        let position = path.position();
        let is_wanted = |mv, gain| !position.is_quiet(mv) && wins_at_least(position, mv, gain);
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

    #[inline(never)]
    fn rank_noisy(&mut self, path: &Path, history: &History) {
        let position = path.position();
        self.ranked.refill([self.hash_move, None], |entries| {
            position.for_each_move(
                Selection::Noisy,
                #[inline(always)]
                |mv| {
                    let gain = victim_weight() * immediate_gain(position, mv);
                    entries.push(mv, gain + history.rate_noisy(position, mv));
                },
            );
        });
    }

    fn next_good_noisy(&mut self, path: &Path) -> Option<Move> {
        while let Some((mv, points)) = self.ranked.take_best() {
            let least_gain = self.least_gain.unwrap_or(-points / points_per_lost_centipawn());
            let is_underpromotion = mv.promotion().is_some_and(|role| role != Role::Queen);
            if !is_underpromotion && wins_at_least(path.position(), mv, least_gain) {
                return Some(mv);
            } else if self.least_gain.is_none() {
                self.bad_noisy.push(mv);
            }
        }
        None
    }

    #[inline(never)]
    fn rank_quiet(&mut self, path: &Path, history: &History) {
        self.ranked.refill([self.hash_move, self.killer], |entries| {
            let mut ranker =
                QuietRanker { entries, frame: path.here(), history: history.of_quiet(path) };
            path.position().generate_into(Selection::Quiet, &mut ranker);
        });
    }
}

/// Rates quiet moves piece by piece, as they are generated.
struct QuietRanker<'a, 'b> {
    entries: &'a mut Entries<'b>,
    frame: &'a Frame,
    history: QuietHistory<'a>,
}

impl<'a> QuietRanker<'a, '_> {
    #[inline(always)]
    fn rater(&self, from: Square) -> impl Fn(Square) -> i32 + use<'a> {
        let piece = self.frame.position.piece_on(from).expect("a move starts on a piece");
        let (threats, role) = (&self.frame.threats, piece.role());
        let (danger, checks) = (threats.unsafe_for(role), threats.checks_from(role));
        let attacked = if role == Role::Pawn { Bitboard::EMPTY } else { threats.attacked };
        let escape_bonus = match role {
            Role::Queen => queen_escape_bonus(),
            Role::Rook => rook_escape_bonus(),
            _ => minor_escape_bonus(),
        };
        let history = self.history.rater(piece, from);
        move |to| {
            let leaves =
                |zone: Bitboard| i32::from(zone.contains(from)) - i32::from(zone.contains(to));
            history(to)
                + escape_bonus * leaves(danger)
                + retreat_bonus() * leaves(attacked)
                + check_bonus() * i32::from(checks.contains(to))
        }
    }
}

impl MoveSink for QuietRanker<'_, '_> {
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.entries.push(mv, self.rater(mv.from())(mv.to()));
    }

    #[inline(always)]
    fn piece_moves(&mut self, from: Square, targets: Bitboard) {
        let rate = self.rater(from);
        for to in targets {
            self.entries.push(Move::new(from, to, MoveKind::Normal), rate(to));
        }
    }
}
