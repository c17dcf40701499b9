//! Where king and rook go when they castle, from any files.

use super::{Move, Square};

/// The four squares of a castling move.
#[derive(Clone, Copy)]
pub struct Castling {
    pub king_from: Square,
    pub king_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

impl Castling {
    pub fn new(king_from: Square, rook_from: Square) -> Self {
        let (king_file, rook_file) = if rook_from > king_from { (6, 5) } else { (2, 3) };
        let king_to = Square::new(king_file, king_from.rank());
        let rook_to = Square::new(rook_file, king_from.rank());
        Self { king_from, king_to, rook_from, rook_to }
    }

    pub fn of(castle: Move) -> Self {
        Self::new(castle.from(), castle.to())
    }

    pub fn is_kingside(self) -> bool {
        self.rook_from > self.king_from
    }

    /// Whether king and rook start where standard chess puts them.
    pub fn is_standard(self) -> bool {
        self.king_from.file() == 4 && matches!(self.rook_from.file(), 0 | 7)
    }
}
