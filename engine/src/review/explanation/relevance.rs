//! Which of a line's motifs win its material or its mate, and the arrows that show them.

use super::branch::Branch;
use super::{A_PIECE, Point};
use crate::chess::{Castling, MoveKind, Role, Square, attacks};
use crate::review::motifs::{self, Motif, Step, Theme};

/// A motif that begins after this ply is not what the player overlooked.
const LAST_PLY: usize = 4;

/// The motifs by which the first plies of a branch make their point.
pub fn motifs(branch: Branch, plies: usize, point: Point) -> Vec<Motif> {
    let line = &branch.line[..plies];
    let mut found = motifs::motifs(branch.lead_in(), line);
    found.retain(|motif| bears_on(motif, line, point));
    motifs::distinct(found)
}

/// Whether a motif matters to the line's result. A line may pass through a fork or a pin that wins
/// nothing, or take a piece on its way to mate.
fn bears_on(motif: &Motif, line: &[Step], point: Point) -> bool {
    let (line, squares) = (&line[motif.ply..], &motif.squares[..]);
    let is_taken_next =
        |targets: &[Square]| line.get(2).is_some_and(|follow_up| targets.contains(&follow_up.to()));
    let wins_material = matches!(point, Point::Material(_));
    match motif.theme {
        Theme::BackRankMate | Theme::SmotheredMate | Theme::Promotion => true,
        _ if motif.ply > LAST_PLY => false,
        Theme::Pin => is_taken_next(&squares[1..2]) || cannot_retake(&line[0], squares[1]),
        Theme::Fork => wins_material && is_taken_next(&squares[1..]),
        Theme::Skewer => wins_material && squares[0] == line[0].to(),
        Theme::DiscoveredAttack => {
            let is_pawn = line[0].after.role(Role::Pawn).contains(squares[2]);
            !is_pawn || matches!(point, Point::Material(..A_PIECE))
        }
        Theme::HangingPiece | Theme::TrappedPiece => wins_material,
        _ => true,
    }
}

fn cannot_retake(step: &Step, pinned: Square) -> bool {
    let attackers = step.after.attackers(step.to(), step.after.occupied());
    let axis = attacks::line(step.after.king(step.after.turn()), pinned);
    attackers.contains(pinned) && !axis.contains(step.to())
}

/// Arrows for the line's first move, and for what it then attacks. Later motifs get none, since the
/// board has changed by then.
pub fn arrows(line: &[Step], motifs: &[Motif]) -> Vec<(Square, Square)> {
    let Some(first) = line.first() else { return Vec::new() };
    let mut arrows = vec![match first.mv.kind() {
        MoveKind::Castle => (first.from(), Castling::of(first.mv).king_to),
        _ => (first.from(), first.to()),
    }];
    let Some(motif) = motifs.first().filter(|motif| motif.ply == 0) else { return arrows };
    match (motif.theme, &motif.squares[..]) {
        (Theme::Fork | Theme::BackRankMate | Theme::SmotheredMate, [attacker, targets @ ..]) => {
            arrows.extend(targets.iter().map(|&target| (*attacker, target)));
        }
        (Theme::Pin | Theme::Skewer | Theme::DiscoveredAttack, &[attacker, _, target]) => {
            arrows.push((attacker, target));
        }
        (Theme::DoubleCheck, &[one, other, king]) => arrows.extend([(one, king), (other, king)]),
        _ => {}
    }
    arrows
}
