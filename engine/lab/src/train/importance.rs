//! Importance sampling: most inputs are scored nearly right, and their gradients are hardly worth
//! the time. So only some of those are learned from, with a larger weight to stand for the rest.

/// An input is always kept if its slope, the loss's derivative, is this many times the usual one.
const THRESHOLD: f32 = 2.0;
/// The usual slope is the running average of about this many.
const MEMORY: f32 = 256.0;

pub struct ImportanceSampler {
    usual_slope: f32,
    seen: f32,
    /// The sum of the chances of the inputs so far, less one for each that was kept.
    credit: f32,
}

impl ImportanceSampler {
    pub fn new() -> Self {
        Self { usual_slope: 0.0, seen: 0.0, credit: 0.5 }
    }

    /// The weighted slope to learn by, if the input is kept. Its expected value is the given slope.
    pub fn sample(&mut self, slope: f32) -> Option<f32> {
        self.seen = (self.seen + 1.0).min(MEMORY);
        self.usual_slope += (slope.abs() - self.usual_slope) / self.seen;
        let chance = (slope.abs() / (THRESHOLD * self.usual_slope + f32::MIN_POSITIVE)).min(1.0);
        self.credit += chance;
        (self.credit >= 1.0).then(|| {
            self.credit -= 1.0;
            slope / chance
        })
    }
}

#[test]
fn few_slopes_pass_and_they_add_up_to_all() {
    let (mut sampler, mut random) = (ImportanceSampler::new(), fastrand::Rng::with_seed(1));
    let slopes: Vec<_> = (0..100_000).map(|_| random.f32().powi(4) - 0.05).collect();
    let passed: Vec<_> = slopes.iter().filter_map(|&slope| sampler.sample(slope)).collect();
    let share = passed.iter().sum::<f32>() / slopes.iter().sum::<f32>();
    assert!(passed.len() < slopes.len() / 2 && (0.98..1.02).contains(&share), "{share}");
}
