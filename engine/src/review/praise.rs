//! Praise for the only good move, where few players find it.

use super::accuracy::Lead;
use super::explanation::best_capture;
use super::motifs::Step;
use super::reviewer::Reviewer;
use crate::chess::{Game, Move};
use crate::search::ScoredLine;

/// A move is praised only if at most this share of players find it.
const RARE: f64 = 1.0 / 3.0;
/// A move that leaves its player with less Win% than this only puts off the loss.
const LEAST_CHANCES: f64 = 35.0;
/// The nodes of each search, and the points of Win% that every other move must lose in it. A short
/// one rules out most moves. The last margin is more than a mistake's 10, since the search may
/// overlook a second way.
const TRIALS: [(u64, f64); 3] = [(6000, 6.0), (24_000, 11.0), (100_000, 14.0)];
/// A sacrifice offers at least this many pawns' worth.
const SACRIFICE: i32 = 2;

/// What sets a sound move apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Merit {
    /// The move is known theory.
    Book,
    /// It is the only good move, and few players of the mover's rating find it.
    Great,
    /// It is a great move that also gives up material.
    Brilliant,
}

/// The merit of a best move, if it has one, and the share of players who find it.
pub(super) async fn merit(
    reviewer: &mut Reviewer<'_>,
    game: &Game,
    played: Move,
    reply: &ScoredLine,
) -> Option<(Merit, f64)> {
    let step = Step::new(game.position().clone(), played);
    let takes_back =
        Step::last_of(game).is_some_and(|last| last.gain() > 0 && last.to() == step.to());
    if takes_back || (-Lead::from(reply.score)).win_percent() < LEAST_CHANCES {
        return None;
    }
    let chance = reviewer.chance_of(game, played).await.filter(|&chance| chance <= RARE)?;
    for (nodes, margin) in TRIALS {
        let [first, second] = &reviewer.probe(game, 2, nodes).await[..] else { return None };
        let percent = |line: &ScoredLine| Lead::from(line.score).win_percent();
        if first.moves[0] != played || percent(first) - percent(second) < margin {
            return None;
        }
    }
    Some((if is_sacrifice(&step) { Merit::Brilliant } else { Merit::Great }, chance))
}

/// Whether the moved piece can be taken for clearly less than it is worth.
fn is_sacrifice(step: &Step) -> bool {
    best_capture(&step.after, Some(step.to())) - step.gain() >= SACRIFICE
}
