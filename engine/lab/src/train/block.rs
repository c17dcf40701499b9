//! A part of a batch, indexed by row.
//!
//! Summing each row's gradient in registers is faster than adding each input's gradient
//! to all of its rows in memory.

use super::input::Input;
use super::shape::ROWS;

/// As many inputs as leave their gradients in a core's cache.
pub const BLOCK_SIZE: usize = 1024;
/// Each input is seen from two sides.
pub const VIEWS: usize = 2 * BLOCK_SIZE;

pub struct Block<'a> {
    pub inputs: &'a [Input],
    /// Where each row's views start.
    starts: Vec<usize>,
    views: Vec<u16>,
    /// The rows that are selected at all, by how often: loops of equal length are predictable.
    rows: Vec<usize>,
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
        let uses = |row: &usize| starts[row + 1] - starts[*row];
        let mut rows: Vec<_> = (0..ROWS).filter(|row| uses(row) > 0).collect();
        rows.sort_by_key(|row| uses(row).min(64));
        Self { inputs, starts, views, rows }
    }

    /// Each row with the views that select it. The mover's view of input `n` is `2n`, and the other
    /// is next.
    pub fn rows(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = usize>)> {
        self.rows.iter().map(|&row| {
            let views = &self.views[self.starts[row]..self.starts[row + 1]];
            (row, views.iter().map(|&view| usize::from(view) % VIEWS))
        })
    }
}
