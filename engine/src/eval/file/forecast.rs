//! Predicting each row of the first layer from the rows before it, so that only the errors need
//! to be stored. A piece means much the same on neighbouring squares, and in its other planes.
//!
//! The numbers here are part of the file's format.

use crate::chess::{Piece, Square};
use crate::eval::features::Layout;

/// The board, with a border of unused squares on the left, on the right and below.
const FILES: usize = 10;
const CELLS: usize = 9 * FILES;
/// How many cells back lie the squares to the left, below, below left and below right.
const NEIGHBOURS: [usize; 4] = [1, FILES, FILES + 1, FILES - 1];
/// The weight of each neighbour's deviation, in 64ths: in a piece's first plane, and in its others.
const FIRST_SHARES: [i16; 4] = [8, 16, 14, 17];
const LATER_SHARES: [i16; 4] = [7, 10, 5, 7];

/// The prediction of one row, neuron by neuron.
pub struct Forecast {
    pub weights: Vec<i8>,
    /// The usual size of each error, times [`Self::ERROR_UNIT`].
    pub errors: Vec<u16>,
}

impl Forecast {
    pub const ERROR_UNIT: u32 = 28;
}

/// The state that is learned from the rows so far. Each cell has a number for each neuron.
struct Predictor {
    width: usize,
    /// Twice the distance of each weight from the mean of the two planes before.
    deviations: Vec<i16>,
    /// The size of each error. A square not yet reached in this plane holds that of the plane
    /// before.
    errors: Vec<u16>,
    /// 128 times the running mean of each neuron's errors.
    usual_errors: Vec<u16>,
}

/// Calls `code` with each row in turn and its forecast. A decoder fills the row in.
pub fn for_each_row(
    rows: &mut [i8],
    layout: &Layout,
    width: usize,
    mut code: impl FnMut(&mut [i8], &Forecast),
) {
    let mut predictor = Predictor::new(width);
    let mut forecast = Forecast { weights: vec![0; width], errors: vec![0; width] };
    let zeros = vec![0; width];
    let planes = (0..Piece::COUNT).flat_map(|piece| layout.planes_of(piece).enumerate());
    for (nth, plane) in planes {
        let shares = if nth == 0 { FIRST_SHARES } else { LATER_SHARES };
        for square in 0..Square::COUNT {
            let start = |plane: usize| (plane * Square::COUNT + square) * width;
            let (before, rest) = rows.split_at_mut(start(plane));
            let earlier = [1, 2].map(|back| match back.min(nth) {
                0 => &zeros[..],
                back => &before[start(plane - back)..][..width],
            });
            let cell = (square / 8 + 1) * FILES + square % 8 + 1;
            predictor.predict(cell, earlier, shares, &mut forecast);
            code(&mut rest[..width], &forecast);
            predictor.learn(cell, earlier, &rest[..width], &forecast);
        }
    }
}

impl Predictor {
    fn new(width: usize) -> Self {
        let (deviations, errors) = (vec![0; CELLS * width], vec![0; CELLS * width]);
        Self { width, deviations, errors, usual_errors: vec![256; width] }
    }

    /// This is not inlined, so that a browser can switch to optimised code between two rows.
    #[inline(never)]
    fn predict(&self, cell: usize, earlier: [&[i8]; 2], shares: [i16; 4], forecast: &mut Forecast) {
        let width = self.width;
        let [last, older] = earlier.map(|row| &row[..width]);
        let near = NEIGHBOURS.map(|back| &self.deviations[(cell - back) * width..][..width]);
        for (n, weight) in forecast.weights[..width].iter_mut().enumerate() {
            let deviation: i16 = (0..near.len()).map(|k| shares[k] * near[k][n]).sum();
            *weight =
                ((64 * (i16::from(last[n]) + i16::from(older[n]) + 1) + deviation) >> 7) as i8;
        }
        let [here, left, below] =
            [0, 1, FILES].map(|back| &self.errors[(cell - back) * width..][..width]);
        let usual = &self.usual_errors[..width];
        for (n, error) in forecast.errors[..width].iter_mut().enumerate() {
            *error = 4 * here[n] + 6 * (left[n] + below[n]) + 3 * usual[n] / 32;
        }
    }

    #[inline(never)]
    fn learn(&mut self, cell: usize, [last, older]: [&[i8]; 2], row: &[i8], forecast: &Forecast) {
        let cell = cell * self.width..(cell + 1) * self.width;
        let deviations = self.deviations[cell.clone()].iter_mut();
        for (((deviation, &weight), &last), &older) in deviations.zip(row).zip(last).zip(older) {
            *deviation = 2 * i16::from(weight) - i16::from(last) - i16::from(older);
        }
        // A row of zeros, which no position selects, says nothing about the others.
        if is_blank(row) {
            return self.errors[cell].fill(0);
        }
        let errors = self.errors[cell].iter_mut().zip(&mut self.usual_errors);
        for (((error, usual), weight), &expected) in errors.zip(row).zip(&forecast.weights) {
            *error = weight.wrapping_sub(expected).unsigned_abs().into();
            *usual = *usual - *usual / 32 + 4 * *error;
        }
    }
}

pub fn is_blank(row: &[i8]) -> bool {
    row.iter().all(|&weight| weight == 0)
}
