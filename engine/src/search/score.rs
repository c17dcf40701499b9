//! Scores and depths.

/// The value of a position to the side to move, in the network's units, or a distance to mate.
pub type Score = i32;
/// The plies left to search.
pub type Depth = i32;

/// The longest line that a search follows.
pub const MAX_PLY: u8 = 240;
pub const MAX_DEPTH: Depth = 200;

/// The value of having the move, which the static score loses with each move.
pub const TEMPO: Score = 20;
pub const DRAW: Score = 0;
pub const INFINITE: Score = MATE + 1;
/// Every score beyond this is a mate.
pub const MAX_EVAL: Score = 30_000;
const MATE: Score = 32_000;

/// The score of being checkmated `ply` plies from the root.
pub fn mated_at(ply: u8) -> Score {
    Score::from(ply) - MATE
}

pub fn is_win(score: Score) -> bool {
    score > MAX_EVAL
}

pub fn is_loss(score: Score) -> bool {
    score < -MAX_EVAL
}

pub fn is_mate(score: Score) -> bool {
    score.abs() > MAX_EVAL
}

/// The plies until either side is mated.
pub fn plies_to_mate(score: Score) -> Option<i32> {
    is_mate(score).then(|| MATE - score.abs())
}

/// The score halfway to beta. A cutoff by pruning is uncertain, so it returns only half of its
/// lead.
pub fn halfway(score: Score, beta: Score) -> Score {
    if is_mate(score) || is_mate(beta) { score } else { score.midpoint(beta) }
}
