//! The kernel in plain Rust, which runs anywhere and defines the right answers.

use super::Sums;
use crate::eval::network::{ACTIVATION_MAX, Row, WIDTH};

#[inline(never)]
pub fn update<const ADDED: usize, const REMOVED: usize>(
    sums: &mut Sums,
    before: &Sums,
    added: [&Row; ADDED],
    removed: [&Row; REMOVED],
) {
    for neuron in 0..WIDTH {
        let total = |rows: &[&Row]| rows.iter().map(|row| i16::from(row.0[neuron])).sum::<i16>();
        sums.0[neuron] = before.0[neuron] + total(&added) - total(&removed);
    }
}

#[inline(never)]
pub fn output(sums: &Sums, weights: &Row) -> i32 {
    let weigh = |(&sum, &weight): (&i16, &i8)| {
        let clipped = sum.clamp(0, ACTIVATION_MAX);
        i32::from(clipped * i16::from(weight)) * i32::from(clipped)
    };
    sums.0.iter().zip(&weights.0).map(weigh).sum()
}
