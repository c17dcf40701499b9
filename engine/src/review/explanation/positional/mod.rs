//! The causes that win nothing by force.
//!
//! Each is a fact on the board that holds in one line and not in the other. Most serve both
//! branches, since a gain that the error allows and one that it misses look alike. A cause states
//! the greatest loss that it accounts for, and is not given for a larger one.

mod board;
mod king;
mod pawns;
mod pieces;
mod trades;

use super::branch::Branch;
use super::cause::Cause;
use super::{ReviewedError, captures, material, threats};

type Finder = for<'a> fn(Branch<'a>) -> Option<Cause<'a>>;

/// The least `stake` of a branch's key move, for a cause that does not depend on that move, for one
/// that the move only begins, and for one that is all in the move.
const ANY: f64 = f64::NEG_INFINITY;
const SOME: f64 = 0.15;
const MUCH: f64 = 0.3;

/// The weightiest causes come first.
const SHARP_CAUSES: &[(Finder, f64)] = &[
    (captures::fallen_piece, ANY),
    (trades::into_pawn_ending, ANY),
    (pawns::passed_pawn, ANY),
    (king::opposition, MUCH),
    (threats::grave, MUCH),
    (captures::loose_piece, SOME),
    (captures::in_between, MUCH),
    (king::loosened_cover, ANY),
    (king::attack, SOME),
    (captures::target, MUCH),
    (captures::later_pawn, SOME),
    (pieces::square_given_up, SOME),
    (king::lost_castling, ANY),
    (king::opened_line, ANY),
    (pawns::second_passer, SOME),
    (pawns::unstopped_passer, MUCH),
    (threats::ignored, ANY),
];
const QUIET_CAUSES: &[(Finder, f64)] = &[
    (king::march, SOME),
    (pieces::kicked, ANY),
    (threats::exposed, ANY),
    (trades::with_a_fault, ANY),
    (pawns::doubled, ANY),
    (pieces::driven_back, MUCH),
    (pieces::shut_in, ANY),
    (pawns::pawn_break, MUCH),
    (pieces::outpost, SOME),
    (pieces::seventh_rank, SOME),
    (captures::loose_piece, ANY),
    (threats::follow_up, MUCH),
    (trades::missed_trade, MUCH),
    (king::delayed_castling, ANY),
    (pieces::sidelined, ANY),
    (pawns::isolated, SOME),
    (pawns::space, SOME),
    (threats::tempo, MUCH),
    (trades::needless, ANY),
    (pawns::closed_position, ANY),
    (king::weakened_cover, ANY),
    (pieces::development, ANY),
    (pieces::open_file, SOME),
    (pieces::retreat, ANY),
    (pieces::activated, MUCH),
];

/// Where nothing else is found, a move that forces matters is named even if others would do too.
const FORCING_CAUSES: &[(Finder, f64)] = &[
    (captures::loose_piece, ANY),
    (threats::grave, ANY),
    (captures::target, ANY),
    (threats::follow_up, ANY),
    (captures::any_capture, ANY),
    (pieces::driven_back, ANY),
    (threats::tempo, ANY),
    (pawns::pawn_break, ANY),
    (trades::wrong_capture, ANY),
];

/// The first cause that accounts for the error's loss.
pub fn cause(error: &ReviewedError) -> Option<Cause<'_>> {
    // Where material changes hands, even if not by force, a quiet cause would mislead.
    let is_tactical =
        error.branches().any(|branch| branch.stake() >= MUCH && material::is_decisive(branch));
    let quiet = QUIET_CAUSES.iter().filter(|_| !is_tactical);
    SHARP_CAUSES.iter().chain(quiet).chain(FORCING_CAUSES).find_map(|&(find, least_stake)| {
        let branches = error.branches().filter(|branch| branch.stake() >= least_stake);
        branches.filter_map(find).find(|cause| cause.reach >= error.loss())
    })
}
