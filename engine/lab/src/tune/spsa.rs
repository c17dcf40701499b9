//! Simultaneous perturbation stochastic approximation: all parameters are pushed at once, each in
//! a random direction, and then move towards whichever of the two opposite pushes won.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use fastrand::Rng;

use crate::duel::Settings;

/// Spall's exponents for how the steps and the perturbations shrink.
const STEP_EXPONENT: f64 = 0.602;
const PERTURBATION_EXPONENT: f64 = 0.101;
/// SPSA's stability constant, as a share of the run. It keeps the first steps short.
const HEAD_START: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
struct Parameter {
    name: String,
    value: f64,
    min: f64,
    max: f64,
    last_perturbation: f64,
    last_rate: f64,
    /// The mean value over the second half of the run, so far. Before that half it is the value.
    mean: f64,
}

#[derive(Debug, PartialEq)]
pub struct Tuning {
    pub steps_done: usize,
    parameters: Vec<Parameter>,
}

/// Two opposite sets of values, which are to play each other.
pub struct Push {
    pub sides: [Settings; 2],
    /// How far each parameter moves, in perturbations, for each game that the first side leads by.
    rates: Vec<f64>,
}

impl Tuning {
    /// The run's result. The luck of the games keeps each value wandering, so its mean lies nearer to
    /// the best one than its last does.
    pub fn values(&self) -> impl Iterator<Item = (&str, f64)> {
        self.parameters.iter().map(|parameter| (&*parameter.name, parameter.mean))
    }

    /// The next push of a run of `steps`.
    pub fn push(&self, steps: usize, random: &mut Rng) -> Push {
        let progress = (self.steps_done + 1) as f64 / steps as f64;
        let width = progress.powf(-PERTURBATION_EXPONENT);
        let length = ((1.0 + HEAD_START) / (HEAD_START + progress)).powf(STEP_EXPONENT);
        let mut push = Push { sides: Default::default(), rates: Vec::new() };
        for parameter in &self.parameters {
            let sign = if random.bool() { 1.0 } else { -1.0 };
            push.rates.push(sign * parameter.last_rate * length / width);
            for (settings, side) in push.sides.iter_mut().zip([sign, -sign]) {
                // Rounding at random keeps the mean, which matters where a perturbation is as small
                // as one.
                let value = (parameter.moved(side * width) + random.f64()).floor();
                settings.push((parameter.name.clone(), value as i32));
            }
        }
        push
    }

    /// Takes one of the run's `steps`, given the first side's wins less its losses.
    pub fn learn(&mut self, steps: usize, push: &Push, lead: f64) {
        self.steps_done += 1;
        let averaged = self.steps_done.saturating_sub(steps / 2).max(1) as f64;
        for (parameter, rate) in self.parameters.iter_mut().zip(&push.rates) {
            parameter.value = parameter.moved(rate * lead);
            parameter.mean += (parameter.value - parameter.mean) / averaged;
        }
    }
}

impl FromStr for Tuning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut lines = text.lines();
        let steps_done = lines.next().context("it is empty")?.parse()?;
        Ok(Self { steps_done, parameters: lines.map(str::parse).collect::<Result<_>>()? })
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.steps_done)?;
        self.parameters.iter().try_for_each(|parameter| writeln!(f, "{parameter}"))
    }
}

impl Parameter {
    fn moved(&self, perturbations: f64) -> f64 {
        (self.value + perturbations * self.last_perturbation).clamp(self.min, self.max)
    }
}

impl FromStr for Parameter {
    type Err = Error;

    fn from_str(row: &str) -> Result<Self> {
        let fields: Vec<_> = row.split(',').map(str::trim).collect();
        let [name, "int", value, min, max, perturbation, rate, ref mean @ ..] = fields[..] else {
            bail!("expected name, int, value, min, max, c_end, r_end, not {row}");
        };
        Ok(Self {
            name: name.to_owned(),
            value: value.parse()?,
            min: min.parse()?,
            max: max.parse()?,
            last_perturbation: perturbation.parse()?,
            last_rate: rate.parse()?,
            mean: mean.first().unwrap_or(&value).parse()?,
        })
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, value, min, max, last_perturbation, last_rate, mean } = self;
        write!(f, "{name}, int, {value}, {min}, {max}, {last_perturbation}, {last_rate}, {mean}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noisy_games_lead_to_the_best_values_within_the_ranges() {
        let rows = [
            "a, int, 100, 0, 300, 12, 0.01",
            "b, int, 100, 0, 300, 12, 0.01",
            "c, int, 100, 90, 300, 12, 0.01",
        ];
        let mut tuning: Tuning = format!("0\n{}", rows.join("\n")).parse().unwrap();
        let harm = |settings: &Settings| -> i32 {
            settings.iter().zip([150, 70, 40]).map(|((_, value), best)| (value - best).abs()).sum()
        };
        let (mut random, mut luck) = (Rng::with_seed(1), Rng::with_seed(2));
        for _ in 0..3000 {
            let push = tuning.push(3000, &mut random);
            let [first, second] = push.sides.each_ref().map(harm);
            tuning.learn(3000, &push, f64::from((second - first) / 10 + luck.i32(-3..=3)));
        }
        for ((name, value), expected) in tuning.values().zip([150.0, 70.0, 90.0]) {
            assert!((value - expected).abs() < 5.0, "{name} is {value}");
        }
        assert_eq!(tuning.to_string().parse::<Tuning>().unwrap(), tuning);
    }

    #[test]
    fn the_result_has_less_of_the_luck_than_the_last_values() {
        let rows = "\nvalue, int, 0, -900, 900, 100, 0.01".repeat(40);
        let mut tuning: Tuning = format!("0{rows}").parse().unwrap();
        let harm =
            |values: Vec<f64>| values.iter().map(|value| (value / 100.0).powi(2)).sum::<f64>();
        let mut random = Rng::with_seed(1);
        for _ in 0..3000 {
            let push = tuning.push(3000, &mut random);
            let values = |side: &Settings| side.iter().map(|&(_, value)| value.into()).collect();
            let [first, second] = push.sides.each_ref().map(values).map(harm);
            tuning.learn(3000, &push, (second - first) / 20.0 + f64::from(random.i32(-1..=1)));
        }
        let result = harm(tuning.values().map(|(_, value)| value).collect());
        let last = harm(tuning.parameters.iter().map(|parameter| parameter.value).collect());
        assert!(result < 0.7 * last, "{result} {last}");
    }
}
