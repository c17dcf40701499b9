//! The tunables as variables, which all engines of a process share.

use std::fmt;
use std::sync::atomic::{AtomicI32, Ordering};

use super::{
    correction, deepening, extensions, history, learning, move_pruning, node_pruning, picker,
    prospects, quiescence, quiet_order, reductions, tension, time,
};

/// SPSA's final learning rate (`r_end`): the step for each game won, as a share of the
/// perturbation.
const LAST_RATE: f64 = 0.008;

pub struct Tunable {
    pub name: &'static str,
    pub default: i32,
    step: Option<i32>,
    value: AtomicI32,
}

impl Tunable {
    pub const fn new(name: &'static str, default: i32) -> Self {
        Self { name, default, step: None, value: AtomicI32::new(default) }
    }

    pub const fn with_step(self, step: i32) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Without a step of its own it may be a divisor, so it stays away from zero.
    pub fn range(&self) -> (i32, i32) {
        match self.step {
            Some(step) => (self.default - 5 * step, self.default + 5 * step),
            None => ((self.default + 3) / 4, 4 * self.default),
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        [
            correction::TUNABLES,
            deepening::TUNABLES,
            extensions::TUNABLES,
            history::TUNABLES,
            learning::TUNABLES,
            move_pruning::TUNABLES,
            node_pruning::TUNABLES,
            picker::TUNABLES,
            prospects::TUNABLES,
            quiescence::TUNABLES,
            quiet_order::TUNABLES,
            reductions::TUNABLES,
            tension::TUNABLES,
            time::TUNABLES,
        ]
        .into_iter()
        .flatten()
        .copied()
    }

    #[inline]
    pub fn get(&self) -> i32 {
        self.value.load(Ordering::Relaxed)
    }

    pub fn set(&self, value: i32) {
        self.value.store(value, Ordering::Relaxed);
    }
}

/// A row of SPSA's input: `name, int, value, min, max, c_end, r_end`.
impl fmt::Display for Tunable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, (min, max)) = (self.name, self.range());
        // A smaller perturbation changes the strength too little for games to show.
        let last_perturbation = self.step.unwrap_or(self.default / 3);
        write!(f, "{name}, int, {}, {min}, {max}, {last_perturbation}, {LAST_RATE}", self.get())
    }
}
