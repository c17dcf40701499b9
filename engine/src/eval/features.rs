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
    mirrored: bool,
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
        Self { color, mirrored: king.file() < 4, bucket }
    }

    pub fn index(self) -> usize {
        4 * usize::from(self.bucket) + 2 * usize::from(self.mirrored) + self.color.index()
    }

    #[inline]
    pub fn row(self, piece: Piece, square: Square) -> usize {
        let square = if self.color == Color::Black { square.flip_rank() } else { square };
        let square = if self.mirrored { square.flip_file() } else { square };
        let own_first = piece.index() ^ self.color.index();
        usize::from(self.bucket) * ROWS_PER_BUCKET + own_first * Square::COUNT + square.index()
    }
}

/// Openings and endings weigh the same features differently, so the output goes by piece count.
pub fn output_bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
