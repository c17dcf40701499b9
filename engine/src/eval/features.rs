//! The network's inputs: which row of weights a piece selects. The trainer shares them.

use crate::chess::{Color, Piece, Square};

/// A king in the corner, in the centre, or up the board: each has its own rows for every piece.
pub const KING_BUCKETS: usize = 3;
pub const ROWS_PER_BUCKET: usize = Piece::COUNT * Square::COUNT;
pub const ROWS: usize = KING_BUCKETS * ROWS_PER_BUCKET;
pub const OUTPUT_BUCKETS: usize = 8;

/// The board as one side sees it: from its own edge, mirrored so that its king is on files e to h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    color: Color,
    /// The bits of a square's index that the view inverts.
    flips: u8,
    bucket: u8,
}

impl View {
    pub const COUNT: usize = 2 * 2 * KING_BUCKETS;

    #[inline]
    pub fn new(color: Color, king: Square) -> Self {
        let bucket = match (color.rank(king.rank()), king.file()) {
            (0..=1, 2..=5) => 1,
            (0..=1, _) => 0,
            _ => 2,
        };
        Self { color, flips: 8 * color.rank(0) + if king.file() < 4 { 7 } else { 0 }, bucket }
    }

    pub fn index(self) -> usize {
        4 * usize::from(self.bucket) + 2 * usize::from(self.flips % 2) + self.color.index()
    }

    #[inline]
    pub fn row(self, piece: Piece, square: Square) -> usize {
        let square = Square::from_index(square.index() ^ usize::from(self.flips));
        let own_first = piece.index() ^ self.color.index();
        usize::from(self.bucket) * ROWS_PER_BUCKET + own_first * Square::COUNT + square.index()
    }
}

/// Openings and endings weigh the same features differently, so the output goes by piece count.
pub fn output_bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
