//! Colours, roles, and the pieces that they make.

use std::fmt;
use std::ops::Not;

/// One of the two sides. `!color` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants' names say all")]
pub enum Color {
    White,
    Black,
}

#[doc(hidden)]
impl Color {
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The board's rank that this side would call `rank`, counting from 0 at its own edge.
    pub const fn rank(self, rank: u8) -> u8 {
        rank ^ (7 * self as u8)
    }

    /// What a pawn's step adds to its square's index.
    pub const fn forward(self) -> i8 {
        8 - 16 * self as i8
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["White", "Black"][self.index()])
    }
}

/// The kind of a piece, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the variants' names say all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[doc(hidden)]
impl Role {
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Unlike indexing `ALL`, this compiles to no instruction.
    const fn from_index(index: usize) -> Self {
        match index {
            0 => Self::Pawn,
            1 => Self::Knight,
            2 => Self::Bishop,
            3 => Self::Rook,
            4 => Self::Queen,
            _ => Self::King,
        }
    }

    /// The English letter, in upper case.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

/// A role and a colour in one byte, so that a board of them is quick to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
#[allow(missing_docs, reason = "the variants' names say all")]
pub enum Piece {
    WhitePawn, BlackPawn,
    WhiteKnight, BlackKnight,
    WhiteBishop, BlackBishop,
    WhiteRook, BlackRook,
    WhiteQueen, BlackQueen,
    WhiteKing, BlackKing,
}

impl Piece {
    /// The piece of this side and role.
    pub const fn new(color: Color, role: Role) -> Self {
        Self::ALL[2 * role.index() + color.index()]
    }

    /// The side that the piece belongs to.
    pub const fn color(self) -> Color {
        if self.index().is_multiple_of(2) { Color::White } else { Color::Black }
    }

    /// The kind of piece.
    pub const fn role(self) -> Role {
        Role::from_index(self.index() / 2)
    }

    /// The piece's letter in a FEN, which is upper case for White.
    pub const fn letter(self) -> char {
        match self.color() {
            Color::White => self.role().letter(),
            Color::Black => self.role().letter().to_ascii_lowercase(),
        }
    }
}

#[doc(hidden)]
impl Piece {
    pub const COUNT: usize = 12;

    #[rustfmt::skip]
    pub const ALL: [Self; Self::COUNT] = [
        Self::WhitePawn, Self::BlackPawn,
        Self::WhiteKnight, Self::BlackKnight,
        Self::WhiteBishop, Self::BlackBishop,
        Self::WhiteRook, Self::BlackRook,
        Self::WhiteQueen, Self::BlackQueen,
        Self::WhiteKing, Self::BlackKing,
    ];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }
}
