//! The network's inputs: which row of weights a piece selects. The trainer shares them.

use std::array;
use std::ops::Range;

use crate::chess::{Color, Piece, Square};

pub const OUTPUT_BUCKETS: usize = 8;
/// The number of king squares. Each side mirrors the board so that its king is on files e to h.
pub const KING_SQUARES: usize = Square::COUNT / 2;

/// King buckets. A plane is a row of weights for each of the 64 squares. Each piece has one or more
/// planes, and the square of the viewing side's king picks one. The table is indexed by that
/// square, from e1 to h8, and then by piece, with own and enemy pieces alternating.
pub type PlaneTable = [[u8; Piece::COUNT]; KING_SQUARES];

/// The board as one side sees it: from its own edge, mirrored so that its king is on files e to h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The bits of a square's index that the view inverts.
    flips: u8,
    /// The king's bucket, named by the first king square that picks the same planes.
    zone: u8,
}

impl View {
    pub const COUNT: usize = 4 * KING_SQUARES;

    pub fn index(self) -> usize {
        4 * usize::from(self.zone) + usize::from(self.flips >> 2 & 3)
    }
}

/// A [`PlaneTable`], ready for looking up rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    table: PlaneTable,
    /// The first plane of each piece, and then the total number of planes.
    first_planes: [usize; Piece::COUNT + 1],
    /// The views, by colour and king square.
    views: [[View; Square::COUNT]; 2],
}

impl Layout {
    pub fn new(table: &PlaneTable) -> Self {
        let mut first_planes = [0; Piece::COUNT + 1];
        for piece in 0..Piece::COUNT {
            let last = table.iter().fold(0, |last, planes| last.max(planes[piece]));
            first_planes[piece + 1] = first_planes[piece] + usize::from(last) + 1;
        }
        let view = |color: Color, king: Square| {
            let flips = 8 * color.rank(0) + if king.file() < 4 { 7 } else { 0 };
            let seen = king.index() ^ usize::from(flips);
            let planes = &table[seen / 8 * 4 + seen % 4];
            View { flips, zone: table.iter().take_while(|&other| other != planes).count() as u8 }
        };
        let views =
            Color::ALL.map(|color| array::from_fn(|at| view(color, Square::from_index(at))));
        Self { table: *table, first_planes, views }
    }

    pub fn table(&self) -> &PlaneTable {
        &self.table
    }

    pub fn rows(&self) -> usize {
        self.first_planes[Piece::COUNT] * Square::COUNT
    }

    /// The planes of a piece, by its index with the viewer as White.
    pub fn planes_of(&self, piece: usize) -> Range<usize> {
        self.first_planes[piece]..self.first_planes[piece + 1]
    }

    #[inline]
    pub fn view(&self, color: Color, king: Square) -> View {
        self.views[color.index()][king.index()]
    }

    #[inline]
    pub fn row(&self, view: View, piece: Piece, square: Square) -> usize {
        let is_black = usize::from(view.flips >> 3 & 1);
        let own_first = piece.index() ^ is_black;
        let plane = self.table[usize::from(view.zone) % KING_SQUARES][own_first];
        let plane = self.first_planes[own_first] + usize::from(plane);
        plane * Square::COUNT + (square.index() ^ usize::from(view.flips))
    }
}

/// The output bucket: openings and endings weigh the same features differently.
pub fn output_bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
