//! The gradients of one part of a batch, indexed by the rows that they apply to.
//!
//! Summing each row's gradient in registers is faster than adding each input's gradient to all of
//! its rows in memory.

use crosier::internal::eval::network::{GROUPS, HEAD_WIDTH, POOLS_PER_GROUP};

use super::input::Input;
use super::shape::ROWS;

/// The number of inputs in a block, which is as many as keep their gradients in a core's cache.
pub const BLOCK_SIZE: usize = 2048;
/// Each input is seen from two sides.
pub const VIEWS: usize = 2 * BLOCK_SIZE;

/// A number for each of a group's pools.
pub type Pools = [f32; POOLS_PER_GROUP];

/// An input that importance sampling has kept, with its gradient.
pub struct Example<'a> {
    pub input: &'a Input,
    /// Its place in the batch.
    pub index: usize,
    /// How the loss changes with each pool.
    pub slopes: [f32; HEAD_WIDTH],
}

pub struct Block<'a> {
    /// The examples, in the order of their output buckets.
    pub examples: Vec<Example<'a>>,
    /// Where each row's views start.
    starts: Vec<usize>,
    views: Vec<u16>,
    /// The rows that any example selects, sorted by how often, since loops of equal length are
    /// predictable.
    rows: Vec<usize>,
}

impl Example<'_> {
    pub fn slopes_of(&self, group: usize) -> Pools {
        std::array::from_fn(|row| self.slopes[row * GROUPS + group])
    }
}

impl<'a> Block<'a> {
    pub fn new(mut examples: Vec<Example<'a>>) -> Self {
        examples.sort_by_cached_key(|example| example.input.output_bucket());
        let mut starts = vec![0; ROWS + 1];
        for &row in examples.iter().flat_map(|example| example.input.rows().as_flattened()) {
            starts[usize::from(row)] += 1;
        }
        for row in 0..ROWS {
            starts[row + 1] += starts[row];
        }
        let mut views = vec![0; starts[ROWS]];
        for (index, example) in examples.iter().enumerate() {
            for rows in example.input.rows() {
                for (side, row) in rows.map(usize::from).into_iter().enumerate() {
                    starts[row] -= 1;
                    views[starts[row]] = (2 * index + side) as u16;
                }
            }
        }
        let uses = |row: &usize| starts[row + 1] - starts[*row];
        let mut rows: Vec<_> = (0..ROWS).filter(|row| uses(row) > 0).collect();
        rows.sort_by_key(|row| uses(row).min(64));
        Self { examples, starts, views, rows }
    }

    /// Each row with the views that select it. The mover's view of example `n` is `2n`, and the
    /// other side's is `2n + 1`.
    pub fn rows(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = usize>)> {
        self.rows.iter().map(|&row| {
            let views = &self.views[self.starts[row]..self.starts[row + 1]];
            (row, views.iter().map(|&view| usize::from(view) % VIEWS))
        })
    }
}
