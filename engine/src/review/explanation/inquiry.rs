//! The searches that test an error's lines. One line may hold a sacrifice that nobody has to make,
//! or a move that is no better than a dozen others.

use super::{Finding, Kind, ReviewedError, material, threats};
use crate::chess::Game;
use crate::review::reviewer::Reviewer;

/// How many lines a search gives, and its nodes.
type Effort = (usize, u64);

const DEFENCES: Effort = (4, 28_000);
const THREATS: Effort = (2, 10_000);
const RIVALS: Effort = (3, 14_000);

/// What further searches say of an error. The arrays are indexed by `Kind`, and all lines come best
/// first.
#[derive(Default)]
pub struct Evidence {
    /// The answers to each key move, if they were searched.
    pub defences: [Option<Vec<Finding>>; 2],
    /// What the opponent would have played if the mover had passed.
    pub threats: Vec<Finding>,
    /// The best few moves in the place of each key move.
    pub rivals: [Vec<Finding>; 2],
}

/// Gathers as much evidence as the error needs.
pub async fn inquire(reviewer: &mut Reviewer<'_>, error: &mut ReviewedError) {
    let mut search = async |game: &Game, (lines, nodes): Effort| -> Vec<Finding> {
        reviewer.probe(game, lines, nodes).await.iter().map(Finding::from).collect()
    };
    if error.best.is_empty() {
        return;
    }
    for kind in [Kind::Allowed, Kind::Missed] {
        let branch = error.branch(kind);
        if !material::claims(branch).is_empty() {
            let mut game = branch.game();
            game.play(branch.key().mv);
            error.evidence.defences[kind as usize] = Some(search(&game, DEFENCES).await);
            if let Some(line) = material::toughest_line(error.branch(kind)) {
                error.follow(kind, line);
            }
        }
    }
    if let Some(passed) = threats::free_move(error) {
        error.evidence.threats = search(&passed.into(), THREATS).await;
    }
    if error.plain_cause().is_none() {
        for kind in [Kind::Allowed, Kind::Missed] {
            error.evidence.rivals[kind as usize] = search(&error.branch(kind).game(), RIVALS).await;
        }
    }
}
