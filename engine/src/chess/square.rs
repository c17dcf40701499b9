//! The 64 squares.

use std::fmt;

/// A square, which displays as its name. Squares are ordered from a1 along the ranks to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Reads a name such as `e4`, in either case.
    pub fn parse(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        let file = file.to_ascii_lowercase().wrapping_sub(b'a');
        let rank = rank.wrapping_sub(b'1');
        (file < 8 && rank < 8).then(|| Self::new(file, rank))
    }

    /// The file, from 0 for the a-file to 7.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for the first to 7.
    pub const fn rank(self) -> u8 {
        self.0 / 8 % 8
    }
}

#[doc(hidden)]
impl Square {
    pub const COUNT: usize = 64;

    pub const fn new(file: u8, rank: u8) -> Self {
        Self(8 * rank + file)
    }

    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// The remainder changes nothing, but lets the compiler drop every bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The square `step` indices on, which the caller knows to be on the board.
    pub const fn offset(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    pub const fn flip_rank(self) -> Self {
        Self(self.0 ^ 0b111_000)
    }

    pub const fn flip_file(self) -> Self {
        Self(self.0 ^ 0b000_111)
    }

    /// The number of king moves from here to `other`.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}
