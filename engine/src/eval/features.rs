//! The network's inputs: which row of weights a piece selects. The trainer shares them.

use std::ops::Range;

use crate::chess::{Color, Piece, Role, Square};

/// The zone of a king on files e to h, from its own first rank up.
const ZONES: [[u8; 4]; 8] = [
    [0, 1, 3, 3],
    [2, 2, 4, 4],
    [5, 5, 6, 6],
    [5, 5, 6, 6],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
];
/// Pawns shelter a king and race it, so they have a plane of rows for each zone. Other pieces have
/// one for the centre, one for the corner and one for up the board.
const PIECE_PLANE_OF_ZONE: [usize; ZONE_COUNT] = [0, 0, 0, 1, 1, 2, 2, 2, 2];
const ZONE_COUNT: usize = 9;
const PLANES_PER_PIECE: usize = 3;

pub const PLANES: usize = planes_of(Piece::COUNT - 1).end;
pub const ROWS: usize = PLANES * Square::COUNT;
pub const OUTPUT_BUCKETS: usize = 8;

/// By zone, then by piece: the first row of its plane.
static FIRST_ROWS: [[u16; Piece::COUNT]; ZONE_COUNT] = {
    let mut rows = [[0; Piece::COUNT]; ZONE_COUNT];
    let mut index = 0;
    while index < ZONE_COUNT * Piece::COUNT {
        let (zone, piece) = (index / Piece::COUNT, index % Piece::COUNT);
        let plane = if is_pawn(piece) { zone } else { PIECE_PLANE_OF_ZONE[zone] };
        rows[zone][piece] = ((planes_of(piece).start + plane) * Square::COUNT) as u16;
        index += 1;
    }
    rows
};

/// The planes of a piece, by its index with the viewer as White.
pub const fn planes_of(piece: usize) -> Range<usize> {
    let start = if piece == 0 { 0 } else { planes_of(piece - 1).end };
    start..start + if is_pawn(piece) { ZONE_COUNT } else { PLANES_PER_PIECE }
}

const fn is_pawn(piece: usize) -> bool {
    piece / 2 == Role::Pawn as usize
}

/// The board as one side sees it: from its own edge, mirrored so that its king is on files e to h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    color: Color,
    /// The bits of a square's index that the view inverts.
    flips: u8,
    zone: u8,
}

impl View {
    pub const COUNT: usize = 2 * 2 * ZONE_COUNT;

    #[inline]
    pub fn new(color: Color, king: Square) -> Self {
        let flips = 8 * color.rank(0) + if king.file() < 4 { 7 } else { 0 };
        let seen = king.index() ^ usize::from(flips);
        Self { color, flips, zone: ZONES[seen / 8 % 8][seen % 4] }
    }

    pub fn index(self) -> usize {
        4 * usize::from(self.zone) + 2 * usize::from(self.flips % 2) + self.color.index()
    }

    #[inline]
    pub fn row(self, piece: Piece, square: Square) -> usize {
        let own_first = piece.index() ^ self.color.index();
        let first_row = FIRST_ROWS[usize::from(self.zone)][own_first];
        usize::from(first_row) + (square.index() ^ usize::from(self.flips))
    }
}

/// Openings and endings weigh the same features differently, so the output goes by piece count.
pub fn output_bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
