//! Moves, packed into 16 bits.

use std::num::NonZeroU16;

use arrayvec::ArrayVec;

use super::{Role, Square};

/// The capacity of a move list. No position has more than 218 legal moves.
pub const MAX_MOVES: usize = 256;

pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// How a move differs from lifting one piece and putting it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Normal,
    /// Castling is stored as king takes rook, which is unambiguous in Chess960 too.
    Castle,
    EnPassant,
    Promotion,
}

/// A move, as a [`Position`](crate::Position) lists or reads it. It belongs to that position.
// From the low bits up: origin (6), target (6), kind (2), promoted role (2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

impl Move {
    /// The square that the piece leaves.
    pub const fn from(self) -> Square {
        Square::from_index(self.bits() as usize)
    }

    /// The square that the piece reaches. For castling, this is the rook's square.
    pub const fn to(self) -> Square {
        Square::from_index(self.bits() as usize >> 6)
    }

    /// The role that a pawn becomes, if the move promotes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        let role = Role::ALL[Role::Knight.index() + usize::from(self.bits() >> 14)];
        (self.kind() == MoveKind::Promotion).then_some(role)
    }
}

#[doc(hidden)]
impl Move {
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];
    /// A placeholder, from h8 to h8, which is legal in no position.
    pub const NOWHERE: Self = Self(NonZeroU16::MAX);

    /// This must not panic, since V8 hoists nothing out of a loop that may exit early.
    #[inline]
    pub fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        let bits = from.index() | to.index() << 6 | (kind as usize) << 12;
        Self::from_bits(bits as u16).unwrap_or(Self::NOWHERE)
    }

    /// A promotion to `role`, which is one of [`Self::PROMOTIONS`].
    #[inline]
    pub fn promoting(from: Square, to: Square, role: Role) -> Self {
        let role_bits = (role as u16 - Role::Knight as u16) << 14;
        Self(Self::new(from, to, MoveKind::Promotion).0 | role_bits)
    }

    /// Any bits but zero make a move, though perhaps one that is legal nowhere.
    pub fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }

    pub const fn bits(self) -> u16 {
        self.0.get()
    }

    pub const fn kind(self) -> MoveKind {
        match self.bits() >> 12 & 3 {
            0 => MoveKind::Normal,
            1 => MoveKind::Castle,
            2 => MoveKind::EnPassant,
            _ => MoveKind::Promotion,
        }
    }

    /// The square of the piece that it would capture.
    pub const fn victim_square(self) -> Square {
        match self.kind() {
            MoveKind::EnPassant => Square::new(self.to().file(), self.from().rank()),
            _ => self.to(),
        }
    }
}
