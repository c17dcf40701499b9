//! The tunables as variables, which all engines of a process share.

use std::fmt;
use std::sync::atomic::{AtomicI32, Ordering};

use super::{
    correction, deepening, extensions, history, learning, move_pruning, node_pruning, picker,
    quiescence, quiet_order, reductions, tension, time,
};

/// SPSA's final learning rate (`r_end`): the step for each game won, as a share of the
/// perturbation.
const LAST_RATE: f64 = 0.005;

pub struct Tunable {
    pub name: &'static str,
    pub default: i32,
    pub min: i32,
    pub max: i32,
    value: AtomicI32,
}

impl Tunable {
    pub const fn new(name: &'static str, default: i32) -> Self {
        assert!(default >= 3, "a tunable needs room to move");
        Self { name, default, min: default / 3, max: 3 * default, value: AtomicI32::new(default) }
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
        let Self { name, default, min, max, .. } = self;
        // A smaller perturbation changes the strength too little for games to show.
        let last_perturbation = default / 3;
        write!(f, "{name}, int, {}, {min}, {max}, {last_perturbation}, {LAST_RATE}", self.get())
    }
}
