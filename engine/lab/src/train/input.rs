//! Samples turned into the network's inputs.

use crosier::Color;
use crosier::internal::eval::{activity, features};

use super::shape::LAYOUT;
use crate::sample::Sample;

/// One position as the network takes it.
pub struct Input {
    /// For each piece, its row in the mover's view and in the other side's.
    rows: [[u16; 2]; 32],
    pieces: u8,
    pub activity: activity::Selected,
    pub mover: Color,
    pub teacher_score: i16,
}

impl Input {
    pub fn new(sample: &Sample) -> Self {
        let (position, layout) = (sample.position(), &*LAYOUT);
        let mover = position.turn();
        let views = [mover, !mover].map(|color| layout.view(color, position.king(color)));
        let mut rows = [[0; 2]; 32];
        for (rows, (piece, square)) in rows.iter_mut().zip(sample.pieces()) {
            *rows = views.map(|view| layout.row(view, piece, square) as u16);
        }
        let mut selected = activity::Selected::new();
        activity::select(&position, &mut selected);
        let pieces = sample.piece_count() as u8;
        Self { rows, pieces, activity: selected, mover, teacher_score: sample.score() }
    }

    pub fn rows(&self) -> &[[u16; 2]] {
        &self.rows[..self.pieces.into()]
    }

    pub fn output_bucket(&self) -> usize {
        features::output_bucket(self.pieces.into())
    }
}
