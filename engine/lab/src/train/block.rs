//! What a part of a batch teaches the slices, indexed by row.
//!
//! Summing each row's gradient in registers is faster than adding each input's gradient
//! to all of its rows in memory.

use crosier::internal::eval::network::{GROUPS, HEAD_WIDTH, POOLS_PER_GROUP};

use super::input::Input;
use super::shape::ROWS;

/// As many inputs as leave the gradients of their lessons in a core's cache.
pub const BLOCK_SIZE: usize = 2048;
/// Each input is seen from two sides.
pub const VIEWS: usize = 2 * BLOCK_SIZE;

/// A number for each of a group's pools.
pub type Pools = [f32; POOLS_PER_GROUP];

/// An input that the student learns from.
pub struct Lesson<'a> {
    pub input: &'a Input,
    /// Its place in the batch.
    pub index: usize,
    /// How the loss changes with each pool.
    pub slopes: [f32; HEAD_WIDTH],
}

pub struct Block<'a> {
    /// In the order of their output buckets.
    pub lessons: Vec<Lesson<'a>>,
    /// Where each row's views start.
    starts: Vec<usize>,
    views: Vec<u16>,
    /// The rows that are selected at all, by how often: loops of equal length are predictable.
    rows: Vec<usize>,
}

impl Lesson<'_> {
    pub fn slopes_of(&self, group: usize) -> Pools {
        std::array::from_fn(|row| self.slopes[row * GROUPS + group])
    }
}

impl<'a> Block<'a> {
    pub fn new(mut lessons: Vec<Lesson<'a>>) -> Self {
        lessons.sort_by_cached_key(|lesson| lesson.input.output_bucket());
        let mut starts = vec![0; ROWS + 1];
        for &row in lessons.iter().flat_map(|lesson| lesson.input.rows().as_flattened()) {
            starts[usize::from(row)] += 1;
        }
        for row in 0..ROWS {
            starts[row + 1] += starts[row];
        }
        let mut views = vec![0; starts[ROWS]];
        for (index, lesson) in lessons.iter().enumerate() {
            for rows in lesson.input.rows() {
                for (side, row) in rows.map(usize::from).into_iter().enumerate() {
                    starts[row] -= 1;
                    views[starts[row]] = (2 * index + side) as u16;
                }
            }
        }
        let uses = |row: &usize| starts[row + 1] - starts[*row];
        let mut rows: Vec<_> = (0..ROWS).filter(|row| uses(row) > 0).collect();
        rows.sort_by_key(|row| uses(row).min(64));
        Self { lessons, starts, views, rows }
    }

    /// Each row with the views that select it. The mover's view of lesson `n` is `2n`, and the
    /// other is next.
    pub fn rows(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = usize>)> {
        self.rows.iter().map(|&row| {
            let views = &self.views[self.starts[row]..self.starts[row + 1]];
            (row, views.iter().map(|&view| usize::from(view) % VIEWS))
        })
    }
}
