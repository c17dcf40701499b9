//! The material that a line wins and keeps, and how many plies it takes to show that.

use crate::chess::{Position, Square};
use crate::review::motifs::Step;

/// Gains count only within this many plies. A player cannot be expected to see further, and a
/// search is less sure of what comes later.
const HORIZON: usize = 11;
/// Material counts as won if it is still there this many plies later.
const HOLD: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub plies: usize,
    /// The material won, in pawns, less what the opponent took just before. It is zero if nothing
    /// is won.
    pub net: i32,
}

impl Gain {
    /// The earliest lasting gain that is at least half of the greatest. `debt` is what the opponent
    /// took just before the line.
    pub fn of(line: &[Step], debt: i32) -> Self {
        let gains: Vec<_> = (1..=line.len().min(HORIZON))
            .map(|plies| Self { plies, net: balance(&line[..plies]) - debt })
            .filter(|gain| gain.net > 0 && ends_exchange(line, gain.plies))
            // A third of the gain may be given back, since winning a piece often costs a pawn
            // later.
            .filter(|gain| kept(line, gain.plies) - debt >= gain.net - gain.net / 3)
            .collect();
        let greatest = gains.iter().map(|gain| gain.net).max().unwrap_or(0);
        gains.into_iter().find(|gain| 2 * gain.net >= greatest).unwrap_or_default()
    }
}

/// What the side that begins the line has won by its end.
pub fn balance(line: &[Step]) -> i32 {
    line.iter().rev().fold(0, |later, step| step.gain() - later)
}

/// Whether the last of these plies takes something, and the next does not.
fn ends_exchange(line: &[Step], plies: usize) -> bool {
    line[plies - 1].gain() > 0 && line.get(plies).is_none_or(|next| next.gain() == 0)
}

/// The lowest balance after any of the side's moves in the next `HOLD` plies.
fn kept(line: &[Step], plies: usize) -> i32 {
    let left_after = |end: usize| match line.get(..end + 1) {
        Some(_) => balance(&line[..end]),
        None => final_balance(line),
    };
    (plies | 1..=plies + HOLD).step_by(2).map(left_after).min().unwrap_or(0)
}

/// The balance at the end of a line, including a capture that the line breaks off before.
fn final_balance(line: &[Step]) -> i32 {
    let pending = line.last().map_or(0, |last| best_capture(&last.after, None));
    balance(line) + if line.len().is_multiple_of(2) { pending } else { -pending }
}

/// What the mover wins by an exchange on this square, or on the best square if none is given.
fn best_capture(position: &Position, square: Option<Square>) -> i32 {
    let moves = position.legal_moves().into_iter();
    let captures = moves.filter(|&mv| !position.is_quiet(mv));
    let steps = captures.map(|mv| Step::new(position.clone(), mv));
    let result = |step: Step| step.gain() - best_capture(&step.after, Some(step.to()));
    let best = match square {
        // Only the cheapest piece recaptures, which keeps this quick on a square with many
        // attackers.
        Some(_) => {
            steps.filter(|step| Some(step.to()) == square).min_by_key(Step::role).map(result)
        }
        None => steps.map(result).max(),
    };
    best.unwrap_or(0).max(0)
}
