//! How long to think about a move.

use std::time::Duration;

use super::GameClock;
use super::score::Score;

/// Tells the time since some fixed moment. The search has no clock of its own.
pub type Clock = fn() -> Duration;

/// The moves over which the clock is spread, where no more time will be added.
const HORIZON: u32 = 22;
const MAX_MOVES_TO_GO: u64 = 40;
/// An iteration that has begun runs past the soft limit, so that is set short of the average.
const SOFT_PERCENT: u32 = 75;
const HARD_PERCENT: u32 = 450;
const MAX_PERCENT_OF_CLOCK: u32 = 70;

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// No iteration starts after this, in a position of usual difficulty.
    soft: Duration,
    /// The search ends here, even within an iteration.
    pub hard: Duration,
}

/// The signs of how hard a choice is.
pub struct Difficulty {
    /// For how many iterations the best move has stayed the same.
    pub stable_iterations: u32,
    /// How far the score lies below its recent average.
    pub score_drop: Score,
    /// The share of all nodes that went into the best move. The rest went into its rivals.
    pub best_move_percent: u32,
}

impl Budget {
    pub fn new(clock: GameClock) -> Self {
        let moves = match clock.moves_to_go {
            0 => HORIZON,
            moves => moves.min(MAX_MOVES_TO_GO) as u32,
        };
        let pool = (clock.remaining + clock.increment * (moves - 1))
            .saturating_sub(clock.overhead * moves);
        let on_hand = percent(clock.remaining.saturating_sub(clock.overhead), MAX_PERCENT_OF_CLOCK);
        let hard = percent(pool / moves, HARD_PERCENT).min(on_hand);
        Self { soft: percent(pool / moves, SOFT_PERCENT).min(hard), hard }
    }

    pub fn soft(&self, difficulty: &Difficulty) -> Duration {
        let for_changes = 140 - 8 * difficulty.stable_iterations.min(7);
        let for_trouble = (100 + difficulty.score_drop).clamp(85, 150) as u32;
        let for_rivals = 215 - 3 * difficulty.best_move_percent / 2;
        [for_changes, for_trouble, for_rivals].into_iter().fold(self.soft, percent)
    }
}

fn percent(time: Duration, percent: u32) -> Duration {
    time * percent / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_may_take_the_whole_clock() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let mut time = || Duration::from_millis(random.u64(..) >> random.u32(24..64));
            let (remaining, increment, overhead) = (time(), time(), time());
            let clock = GameClock { remaining, increment, overhead, moves_to_go: random.u64(..60) };
            let Budget { soft, hard } = Budget::new(clock);
            assert!(soft <= hard && (hard.is_zero() || hard + overhead < remaining), "{clock:?}");
        }
    }
}
