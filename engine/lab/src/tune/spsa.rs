//! Simultaneous perturbation stochastic approximation: all parameters are pushed at once, each in
//! a random direction, and then move towards whichever of the two opposite pushes won.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use fastrand::Rng;

/// Spall's exponents for how the steps and the perturbations shrink.
const STEP_EXPONENT: f64 = 0.602;
const PERTURBATION_EXPONENT: f64 = 0.101;
/// SPSA's stability constant, as a share of the run. It keeps the first steps short.
const HEAD_START: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub value: f64,
    min: f64,
    max: f64,
    last_perturbation: f64,
    last_rate: f64,
}

/// Takes step `number` of `steps`, counted from 1. `lead` plays two sets of values against each
/// other, and gives the first's wins less its losses.
pub fn step(
    parameters: &mut [Parameter],
    [number, steps]: [u64; 2],
    random: &mut Rng,
    lead: impl FnOnce([Vec<i64>; 2]) -> Result<i64>,
) -> Result<()> {
    let (number, steps) = (number as f64, steps as f64);
    let width = (steps / number).powf(PERTURBATION_EXPONENT);
    let length = ((1.0 + HEAD_START) * steps / (HEAD_START * steps + number)).powf(STEP_EXPONENT);
    let signs: Vec<_> = parameters.iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
    let mut pushed = |side: f64| {
        let push = |(parameter, sign): (&Parameter, &f64)| {
            // Rounding at random keeps the mean, which matters where a perturbation is as small as
            // one.
            let value = parameter.moved(side * sign * width);
            (value + random.f64()).floor() as i64
        };
        parameters.iter().zip(&signs).map(push).collect()
    };
    let lead = lead([pushed(1.0), pushed(-1.0)])? as f64;
    for (parameter, sign) in parameters.iter_mut().zip(signs) {
        parameter.value = parameter.moved(sign * lead * parameter.last_rate * length / width);
    }
    Ok(())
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
        let [name, "int", value, min, max, perturbation, rate] = fields[..] else {
            bail!("expected name, int, value, min, max, c_end, r_end, not {row}");
        };
        Ok(Self {
            name: name.to_owned(),
            value: value.parse()?,
            min: min.parse()?,
            max: max.parse()?,
            last_perturbation: perturbation.parse()?,
            last_rate: rate.parse()?,
        })
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, value, min, max, last_perturbation, last_rate } = self;
        write!(f, "{name}, int, {value}, {min}, {max}, {last_perturbation}, {last_rate}")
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
        let mut parameters = rows.map(|row| row.parse::<Parameter>().unwrap());
        let harm = |values: &[i64]| -> i64 {
            values.iter().zip([150, 70, 40]).map(|(value, best)| (value - best).abs()).sum()
        };
        let (mut random, mut luck) = (Rng::with_seed(1), Rng::with_seed(2));
        for number in 1..=3000 {
            let lead = |[first, second]: [Vec<i64>; 2]| {
                Ok((harm(&second) - harm(&first)) / 10 + luck.i64(-3..=3))
            };
            step(&mut parameters, [number, 3000], &mut random, lead).unwrap();
        }
        for (parameter, expected) in parameters.iter().zip([150.0, 70.0, 90.0]) {
            assert!((parameter.value - expected).abs() < 5.0, "{parameter}");
            assert_eq!(&parameter.to_string().parse::<Parameter>().unwrap(), parameter);
        }
    }
}
