//! A part of a batch, indexed by row.
//!
//! Summing each row's gradient in registers is faster than adding each input's gradient
//! to all of its rows in memory.

use crosier::internal::eval::features::ROWS;

use super::input::Input;

/// As many inputs as leave their gradients in a core's cache.
pub const BLOCK_SIZE: usize = 2048;
/// Each input is seen from two sides.
pub const VIEWS: usize = 2 * BLOCK_SIZE;

pub struct Block<'a> {
    pub inputs: &'a [Input],
    /// Where each row's views start.
    starts: Vec<usize>,
    views: Vec<u16>,
}

impl<'a> Block<'a> {
    pub fn new(inputs: &'a [Input]) -> Self {
        let mut starts = vec![0; ROWS + 1];
        for &row in inputs.iter().flat_map(|input| input.rows().as_flattened()) {
            starts[usize::from(row)] += 1;
        }
        for row in 0..ROWS {
            starts[row + 1] += starts[row];
        }
        let mut views = vec![0; starts[ROWS]];
        for (index, input) in inputs.iter().enumerate() {
            for (side, &row) in input.rows().iter().flat_map(|rows| rows.iter().enumerate()) {
                starts[usize::from(row)] -= 1;
                views[starts[usize::from(row)]] = (2 * index + side) as u16;
            }
        }
        Self { inputs, starts, views }
    }

    /// The views that select a row. The mover's view of input `n` is `2n`, and the other is next.
    pub fn views(&self, row: usize) -> impl Iterator<Item = usize> {
        let views = &self.views[self.starts[row]..self.starts[row + 1]];
        views.iter().map(|&view| usize::from(view) % VIEWS)
    }
}
