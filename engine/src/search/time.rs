//! How long to think about a move.

use std::time::Duration;

use super::GameClock;
use super::score::Score;
use super::tunable::tunables;

/// Tells the time since some fixed moment. The search has no clock of its own.
pub type Clock = fn() -> Duration;

const MAX_MOVES_TO_GO: u64 = 40;
const MAX_PERCENT_OF_CLOCK: i32 = 70;
/// The overhead of later moves may take this much of the time, however large it is set.
const MAX_OVERHEAD_PERCENT: i32 = 25;
/// This much of the clock is kept for the moments when the machine is busy.
const RESERVE: Duration = Duration::from_millis(200);
/// A clock that is shorter than the reserve still gives some time to think.
const MAX_RESERVE_PERCENT: i32 = 88;
const MAX_STABLE_ITERATIONS: i32 = 7;

tunables! {
    /// The number of moves over which the clock is spread, if there is no `movestogo`.
    time_horizon = 23;
    /// That number falls to this as the increments of `time_refill` moves come to equal the clock.
    time_short_horizon = 14;
    time_refill = 40;

    /// The remaining tunables are percentages. An iteration that has begun runs past the soft
    /// limit, so that limit is less than the average time for a move.
    time_soft = 72;
    time_hard = 560;

    time_new_best_move = 129;
    time_per_stable_iteration = 9;
    time_per_best_move_change = 9;

    /// The time added for each ten points by which the score has dropped.
    time_per_score_drop = 18;
    time_least_for_rise = 86;
    time_most_for_drop = 165;

    /// The time if the best move took all the nodes, and what is added if the other moves did.
    time_without_rivals = 71;
    time_for_rivals = 135;
}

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
    pub stable_iterations: i32,
    /// How often the best move has changed in recent iterations, in sixteenths.
    pub best_move_changes: i32,
    /// How far the score lies below that of recent iterations, and of the last move's search.
    pub score_drop: Score,
    /// The share of all nodes that was spent on the best move.
    pub best_move_percent: i32,
}

impl Budget {
    pub fn new(clock: GameClock) -> Self {
        let moves = match clock.moves_to_go {
            0 => horizon(clock),
            moves => moves.min(MAX_MOVES_TO_GO) as u32,
        };
        let usable = clock.remaining.saturating_sub(clock.overhead);
        let on_hand = usable.saturating_sub(RESERVE.min(percent(usable, MAX_RESERVE_PERCENT)));
        let pool = on_hand + clock.increment * (moves - 1);
        let overhead = (clock.overhead * (moves - 1)).min(percent(pool, MAX_OVERHEAD_PERCENT));
        let average = pool.saturating_sub(overhead) / moves;
        let hard = percent(average, time_hard()).min(percent(on_hand, MAX_PERCENT_OF_CLOCK));
        Self { soft: percent(average, time_soft()).min(hard), hard }
    }

    /// The most that a level may take. Its nodes end a search long before on most devices. On a
    /// slow one every move takes all of this, so it must last for the longest game.
    pub fn for_level(&self) -> Duration {
        self.soft / 2
    }

    pub fn soft(&self, difficulty: &Difficulty) -> Duration {
        let stable_iterations = difficulty.stable_iterations.min(MAX_STABLE_ITERATIONS);
        let for_changes = time_new_best_move() - time_per_stable_iteration() * stable_iterations
            + time_per_best_move_change() * difficulty.best_move_changes / 16;
        let for_trouble = (100 + time_per_score_drop() * difficulty.score_drop / 10)
            .max(time_least_for_rise())
            .min(time_most_for_drop());
        let for_rivals =
            time_without_rivals() + time_for_rivals() * (100 - difficulty.best_move_percent) / 100;
        [for_changes, for_trouble, for_rivals].into_iter().fold(self.soft, percent)
    }
}

/// The number of moves over which to spread the clock. An increment pays for the late moves, which
/// seldom decide a game, so the larger it is, the less time needs to be saved.
fn horizon(clock: GameClock) -> u32 {
    let refill = clock.increment.saturating_sub(clock.overhead) * time_refill() as u32;
    let share = refill.div_duration_f32(clock.remaining.max(refill).max(Duration::from_millis(1)));
    (time_horizon() - (share * (time_horizon() - time_short_horizon()) as f32) as i32) as u32
}

fn percent(time: Duration, percent: i32) -> Duration {
    time * percent.max(0) as u32 / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_overhead_leaves_most_of_the_time_to_think() {
        let soft = |overhead| {
            let (remaining, overhead) = (Duration::from_secs(20), Duration::from_millis(overhead));
            Budget::new(GameClock { remaining, overhead, ..GameClock::default() }).soft
        };
        assert!((soft(0) * 2 / 3..soft(0)).contains(&soft(1000)));
    }

    #[test]
    fn an_increment_frees_the_clock_but_never_drains_it() {
        let left_after = |moves, increment| {
            let (increment, overhead) =
                (Duration::from_millis(increment), Duration::from_millis(10));
            (0..moves).fold(Duration::from_mins(1), |remaining, _| {
                let clock = GameClock { remaining, increment, overhead, moves_to_go: 0 };
                // A search runs about this far past its soft limit.
                (remaining + increment).saturating_sub(percent(Budget::new(clock).soft, 130))
            })
        };
        assert!(left_after(40, 600) < left_after(40, 0));
        assert!(left_after(300, 600) > Duration::from_secs(1));
    }

    #[test]
    fn a_long_game_of_hard_moves_leaves_a_reserve() {
        let ms = Duration::from_millis;
        for (start, increment) in [(4000, 40), (20_000, 200), (60_000, 1000)] {
            let (increment, overhead) = (ms(increment), ms(10));
            (0..300).fold(ms(start), |remaining, _| {
                let clock = GameClock { remaining, increment, overhead, moves_to_go: 0 };
                let left = remaining.saturating_sub(Budget::new(clock).hard + overhead);
                assert!(left >= ms(200), "{left:?} of {start} ms");
                left + increment
            });
        }
    }

    #[test]
    fn a_level_that_takes_all_it_may_lasts_150_moves_in_a_minute() {
        let overhead = Duration::from_millis(30);
        let left = (0..150).fold(Duration::from_mins(1), |remaining, _| {
            let clock = GameClock { remaining, overhead, ..GameClock::default() };
            remaining.saturating_sub(Budget::new(clock).for_level() + overhead)
        });
        assert!(left > Duration::from_secs(3), "{left:?}");
    }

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
