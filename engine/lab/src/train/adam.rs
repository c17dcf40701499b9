//! The Adam optimiser, with decoupled weight decay.

use bytemuck::{Pod, Zeroable};
use wide::f32x16;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.999;
/// The rate rises over this many steps, while Adam's averages are still unreliable.
const WARM_UP_STEPS: f32 = 100.0;
/// Adam's epsilon. It also keeps an unused weight's averages from becoming slow, subnormal numbers.
const TINY: f32 = 1e-12;

/// How far one step moves the weights.
#[derive(Clone, Copy)]
pub struct Rate {
    /// The learning rate, in units of an 8-bit weight.
    pub step: f32,
    /// The share of itself that a weight loses for each unit of `step`.
    pub decay: f32,
    /// The price of the bits that a weight takes in the download, in units of its gradient.
    pub size_penalty: f32,
    /// The pull to the nearest whole number. Without it, a weight whose best value lies between two
    /// keeps flipping, and ends on either by chance.
    pub damping: f32,
}

impl Rate {
    /// The rate at one step of a run. The steps fall to zero, and the damping comes in late.
    pub fn at(self, step: u64, steps: u64) -> Self {
        let progress = step as f32 / steps as f32;
        let warm_up = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let step = self.step * warm_up * start_correction(step) * (1.0 - progress);
        Self { step, damping: self.damping * progress.powi(4), ..self }
    }
}

/// Adam's bias correction. The variance's average starts at zero, which would make early steps
/// longer by the inverse of this.
pub fn start_correction(step: u64) -> f32 {
    (1.0 - VARIANCE_MOMENTUM.powf((step + 1) as f32)).sqrt()
}

/// Sixteen weights, with the running averages of their gradients.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parameters {
    pub values: f32x16,
    mean: f32x16,
    variance: f32x16,
}

impl Parameters {
    pub fn new(values: f32x16) -> Self {
        Self { values, ..Self::zeroed() }
    }

    /// Steps against the gradient, and keeps `values + base` within what 8 bits hold.
    #[inline]
    pub fn descend(&mut self, gradient: f32x16, rate: Rate, base: f32x16) {
        // The slope of log(4 + weight²), which is roughly what a compressed weight takes.
        let bits = self.values / self.values.mul_add(self.values, f32x16::splat(4.0));
        let gradient = gradient + rate.size_penalty * bits + TINY;
        self.mean = MOMENTUM * self.mean + (1.0 - MOMENTUM) * gradient;
        self.variance =
            VARIANCE_MOMENTUM * self.variance + (1.0 - VARIANCE_MOMENTUM) * gradient * gradient;
        let direction = self.mean / (self.variance.sqrt() + 1e4 * TINY);
        let fraction = (self.values + base) - (self.values + base).round();
        let pull = rate.decay * self.values + rate.damping * fraction;
        let moved = self.values - rate.step * (direction + pull);
        self.values = moved.fast_max(-127.0 - base).fast_min(127.0 - base);
    }
}
