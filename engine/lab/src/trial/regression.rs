//! The Elo that each switch gains. The switches are drawn independently, so the regression of the
//! results on them comes down to one mean for each.

use std::fmt;

use super::log::Pair;
use super::plan::Plan;

/// 95% of a normal distribution lies within this many deviations.
const DEVIATIONS_95: f64 = 1.96;

/// A lead in points a game, with the half-width of its 95% interval.
struct Lead {
    mean: f64,
    error: f64,
}

impl Lead {
    fn of(samples: impl Iterator<Item = f64> + Clone) -> Self {
        let count = samples.clone().count() as f64;
        let mean = samples.clone().sum::<f64>() / count;
        let variance = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: DEVIATIONS_95 * (variance / count).sqrt() }
    }

    fn of_first_side(pairs: &[Pair]) -> Self {
        Self::of(pairs.iter().map(lead))
    }

    /// The lead of a switch's new values over its old ones.
    fn of_switch(plan: &Plan, pairs: &[Pair], switch: usize) -> Self {
        let usual = Self::of_first_side(pairs).mean;
        // Against a fixed opponent, either value lies only half of the difference from the mean.
        let weight = if plan.is_self_play { 1.0 } else { 2.0 };
        let sign = |pair: &Pair| if pair.switches[switch] { weight } else { -weight };
        Self::of(pairs.iter().map(|pair| sign(pair) * (lead(pair) - usual)))
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let elo = |lead: f64| 400.0 * ((0.5 + lead) / (0.5 - lead)).log10();
        let error = (elo(self.mean + self.error) - elo(self.mean - self.error)) / 2.0;
        write!(f, "{:+6.1} ± {error:.1}", elo(self.mean))
    }
}

fn lead(pair: &Pair) -> f64 {
    pair.points / 2.0 - 0.5
}

pub fn report(plan: &Plan, pairs: &[Pair]) -> String {
    let (games, plies) = (2 * pairs.len(), pairs.iter().map(|pair| pair.plies).sum::<usize>());
    let mut lines = vec![format!("{games} games, {plies} plies. Elo, with its 95% interval:\n")];
    if !plan.is_self_play {
        lines.push(format!("{}  over the opponent\n", Lead::of_first_side(pairs)));
    }
    for (index, switch) in plan.switches().enumerate() {
        lines.push(format!("{}  {switch}\n", Lead::of_switch(plan, pairs, index)));
    }
    lines.concat()
}

#[test]
fn known_gains_are_found_in_noisy_games() {
    let mut random = fastrand::Rng::with_seed(1);
    let factors = ["a=0/1", "b=0/1", "c=0/1"].map(|text| text.parse().unwrap());
    let gains = [0.06, 0.0, -0.04];
    for is_self_play in [true, false] {
        let plan = Plan { factors: &factors, is_self_play };
        let pair = |number| {
            let switches = vec![random.bool(), random.bool(), random.bool()];
            let [first, second] = plan.settings(&switches).map(|settings| -> f64 {
                settings.iter().zip(gains).map(|(&(_, value), gain)| f64::from(value) * gain).sum()
            });
            let wins = (0..2).filter(|_| random.f64() < 0.5 + first - second).count();
            Pair { number, points: wins as f64, plies: 0, switches }
        };
        let pairs: Vec<_> = (0..40_000).map(pair).collect();
        for (switch, gain) in gains.into_iter().enumerate() {
            let Lead { mean, error } = Lead::of_switch(&plan, &pairs, switch);
            assert!((mean - gain).abs() < 1.5 * error && error < 0.008, "{mean} ± {error}");
        }
    }
}
