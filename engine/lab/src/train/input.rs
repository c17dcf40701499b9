//! Samples turned into the network's inputs.

use crosier::internal::eval::{activity, features};
use crosier::{Color, Piece, Role, Square};

use super::shape::LAYOUT;
use crate::sample::Sample;

/// One position as the network takes it.
pub struct Input {
    /// For each piece, its row in the mover's view and in the other side's.
    rows: [[u16; 2]; 32],
    pieces: u8,
    pub activity: activity::Selected,
    pub teacher_score: i16,
}

impl Input {
    pub fn new(sample: &Sample) -> Self {
        let mut placements = [(Piece::WhitePawn, Square::default()); 32];
        let mut squares = [Square::default(); Piece::COUNT];
        let mut pieces = 0;
        for (placement, (piece, square)) in placements.iter_mut().zip(sample.pieces()) {
            *placement = (piece, square);
            squares[piece.index()] = square;
            pieces += 1;
        }
        let layout = &*LAYOUT;
        let view = |color| layout.view(color, squares[Piece::new(color, Role::King).index()]);
        let views = Color::ALL.map(view);
        let rows =
            placements.map(|(piece, at)| views.map(|view| layout.row(view, piece, at) as u16));
        let mut selected = activity::Selected::new();
        activity::select(&sample.position(), &mut selected);
        Self { rows, pieces, activity: selected, teacher_score: sample.score() }
    }

    pub fn rows(&self) -> &[[u16; 2]] {
        &self.rows[..self.pieces.into()]
    }

    pub fn output_bucket(&self) -> usize {
        features::output_bucket(self.pieces.into())
    }
}
