//! Playing below full strength, as people do: by looking less far, misjudging, and overlooking.
//!
//! A level is a measure of work and never of time, so it is the same on any machine.

use std::ops::RangeInclusive;

use super::score::Score;
use crate::chess::{Color, Move, Piece, Position, Role, Square};

/// How well a player sees and judges.
#[derive(Clone, Copy)]
struct Faculties {
    /// No deeper look is begun after this many nodes.
    nodes: i32,
    /// The largest error in the worth of a piece on a square.
    noise: Score,
    /// The chance of overlooking a plain capture by the opponent, in thousandths.
    blindness: i32,
}

/// Ratings between two rows get the faculties between them. `docs/levels.md` has the measurements.
const LADDER: [(i32, Faculties); 14] = [
    (400, Faculties { nodes: 68, noise: 230, blindness: 116 }),
    (600, Faculties { nodes: 130, noise: 180, blindness: 80 }),
    (800, Faculties { nodes: 222, noise: 142, blindness: 56 }),
    (1000, Faculties { nodes: 352, noise: 111, blindness: 39 }),
    (1200, Faculties { nodes: 536, noise: 87, blindness: 26 }),
    (1400, Faculties { nodes: 822, noise: 70, blindness: 17 }),
    (1600, Faculties { nodes: 1290, noise: 56, blindness: 11 }),
    (1800, Faculties { nodes: 1990, noise: 44, blindness: 6 }),
    (2000, Faculties { nodes: 3020, noise: 34, blindness: 3 }),
    (2200, Faculties { nodes: 4850, noise: 28, blindness: 1 }),
    (2400, Faculties { nodes: 8240, noise: 22, blindness: 0 }),
    (2600, Faculties { nodes: 16_000, noise: 17, blindness: 0 }),
    (2800, Faculties { nodes: 50_000, noise: 12, blindness: 0 }),
    (3000, Faculties { nodes: 120_000, noise: 8, blindness: 0 }),
];

/// Players know their first moves by heart, so errors only grow to their full size by this move.
const OPENING_MOVES: i32 = 10;
/// Enough noise to vary the openings.
const OPENING_NOISE: Score = 30;
/// From here up, players have learned how to mate a bare king.
const TECHNIQUE_ELO: i32 = 900;
const TECHNIQUE_NODES: i32 = 4000;
/// An iteration that has begun may run to this many times the nodes, and some more.
const OVERRUN: u64 = 4;
const OVERRUN_NODES: u64 = 4096;

/// A rating to play at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub elo: i32,
    /// Decides which mistakes are made.
    pub seed: u64,
}

impl Level {
    pub const ELO: RangeInclusive<i32> = LADDER[0].0..=LADDER[LADDER.len() - 1].0;

    fn faculties(self) -> Faculties {
        let above = LADDER.partition_point(|&(elo, _)| elo < self.elo).clamp(1, LADDER.len() - 1);
        let ((low_elo, low), (high_elo, high)) = (LADDER[above - 1], LADDER[above]);
        let between = |low, high| low + (high - low) * (self.elo - low_elo) / (high_elo - low_elo);
        Faculties {
            nodes: between(low.nodes, high.nodes),
            noise: between(low.noise, high.noise),
            blindness: between(low.blindness, high.blindness),
        }
    }
}

/// A level's failings while it thinks about one move. They hold throughout the search: what it
/// overlooks or misjudges in one line, it does in all.
#[derive(Clone, Copy)]
pub struct Handicap {
    faculties: Faculties,
    seed: u64,
    /// The errors of the pieces where they stand now. Only changes to that are misjudged.
    root_error: Score,
}

impl Handicap {
    pub fn new(level: Level, root: &Position) -> Self {
        let mut faculties = level.faculties();
        let move_number = i32::from(root.fullmove_number());
        if move_number < OPENING_MOVES && root.occupied().count() >= 30 {
            let grown = |error| error * move_number.pow(2) / OPENING_MOVES.pow(2);
            faculties.noise = grown(faculties.noise).max(OPENING_NOISE);
            faculties.blindness = grown(faculties.blindness);
        }
        if level.elo >= TECHNIQUE_ELO && !root.side(!root.turn()).has_several() {
            faculties =
                Faculties { nodes: faculties.nodes.max(TECHNIQUE_NODES), noise: 0, blindness: 0 };
        }
        let seed = mix(mix(level.seed) ^ root.key()) ^ move_number as u64;
        let handicap = Self { faculties, seed, root_error: 0 };
        Self { root_error: handicap.error_for_white(root), ..handicap }
    }

    pub fn has_seen_enough(self, nodes: u64) -> bool {
        nodes >= self.faculties.nodes as u64
    }

    pub fn max_nodes(self) -> u64 {
        OVERRUN * self.faculties.nodes as u64 + OVERRUN_NODES
    }

    /// The error in the mover's static score: each piece seems better or worse placed than it is.
    #[cold]
    pub fn misjudgement(self, position: &Position) -> Score {
        let error = self.error_for_white(position) - self.root_error;
        if position.turn() == Color::White { error } else { -error }
    }

    fn error_for_white(self, position: &Position) -> Score {
        let noise = self.faculties.noise;
        let error = |square| {
            let piece = position.piece_on(square)?;
            let error = self.draw(piece, square, square, 2 * noise + 1) - noise;
            Some(if piece.color() == Color::White { error } else { -error })
        };
        position.occupied().into_iter().filter_map(error).sum()
    }

    /// Whether a move never comes to mind. Quiet, backward and long ones are the hardest to see,
    /// and those on the board now the easiest. Nobody overlooks a check to their own king.
    #[cold]
    pub fn overlooks(self, position: &Position, legal: Move, ply: u8) -> bool {
        let (piece, from, to) = (position.mover(legal), legal.from(), legal.to());
        if position.in_check() || piece.role() == Role::King {
            return false;
        }
        let rank = |square: Square| position.turn().rank(square.rank());
        let difficulty = 2
            + 2 * i32::from(position.is_quiet(legal))
            + 2 * i32::from(rank(to) < rank(from))
            + i32::from(from.distance(to) >= 4);
        let ease = if ply == 0 { 16 } else { 2 };
        self.draw(piece, from, to, 1000) < self.faculties.blindness * difficulty / ease
    }

    /// A number below `bound`, always the same for one piece and pair of squares.
    fn draw(self, piece: Piece, from: Square, to: Square, bound: i32) -> i32 {
        let index = (piece.index() * Square::COUNT + from.index()) * Square::COUNT + to.index();
        (mix(self.seed ^ (index as u64) << 32) % bound as u64) as i32
    }
}

fn mix(number: u64) -> u64 {
    fastrand::Rng::with_seed(number).u64(..)
}
