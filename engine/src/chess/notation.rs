//! Moves as UCI writes them, such as `e2e4` and `f7f8q`.

use super::castling::Castling;
use super::{Move, MoveKind, Position, Role, Square};
use crate::text::Excerpt;

/// Standard chess or Chess960. Their rules are the same, and they differ in how castling is
/// written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    /// Castling is `e1g1`.
    #[default]
    Standard,
    /// Castling is `e1h1`, from wherever king and rook stand.
    Chess960,
}

#[doc(hidden)]
impl Variant {
    pub fn chess960_if(chess960: bool) -> Self {
        if chess960 { Self::Chess960 } else { Self::Standard }
    }
}

/// Why a text is not a move in some position. Each variant holds the text, quoted for display.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is neither UCI's notation nor SAN.
    #[error("{0} is not a move")]
    Unreadable(Excerpt),
    /// No legal move fits the text.
    #[error("{0} is not a legal move")]
    Illegal(Excerpt),
    /// Several legal moves fit the text.
    #[error("{0} is ambiguous")]
    Ambiguous(Excerpt),
    /// A pawn reaches the last rank, and no piece is named.
    #[error("{0} does not say which piece the pawn becomes")]
    MissingPromotion(Excerpt),
}

impl Move {
    /// Writes the move as UCI does. Castling is the king's two steps, or in Chess960 "king takes
    /// rook".
    pub fn to_uci(self, variant: Variant) -> String {
        let mut text = format!("{}{}", self.from(), self.written_target(variant));
        text.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase()));
        text
    }

    pub(super) fn written_target(self, variant: Variant) -> Square {
        let castling = Castling::of(self);
        let is_standard_castle = self.kind() == MoveKind::Castle && castling.is_standard();
        if is_standard_castle && variant == Variant::Standard {
            castling.king_to
        } else {
            self.to()
        }
    }
}

impl Position {
    /// Reads a legal move in UCI's notation, such as `e7e8q`, or in SAN, such as `e8=Q+`.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match self.parse_uci(text.trim()) {
            Err(MoveError::Unreadable(_)) => self.parse_san(text.trim()),
            result => result,
        }
    }
}

#[doc(hidden)]
impl Position {
    /// Reads a move in either case, with castling written in either way.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        let square = |range| text.get(range).and_then(Square::parse);
        let (Some(from), Some(to), 4..=5) = (square(0..2), square(2..4), text.len()) else {
            return Err(MoveError::Unreadable(text.into()));
        };
        let promotion = text[4..].chars().next().map(|letter| {
            Role::from_letter(letter).ok_or_else(|| MoveError::Unreadable(text.into()))
        });
        self.only_move(text, promotion.transpose()?, |mv| {
            mv.from() == from && [mv.to(), mv.written_target(Variant::Standard)].contains(&to)
        })
    }

    /// The one legal move that `fits` and has this promotion.
    pub(super) fn only_move(
        &self,
        text: &str,
        promotion: Option<Role>,
        fits: impl Fn(Move) -> bool,
    ) -> Result<Move, MoveError> {
        let mut moves = self.legal_moves();
        moves.retain(|mv| fits(*mv));
        if promotion.is_none() && moves.iter().any(|mv| mv.promotion().is_some()) {
            return Err(MoveError::MissingPromotion(text.into()));
        }
        moves.retain(|mv| mv.promotion() == promotion);
        match moves[..] {
            [only] => Ok(only),
            [] => Err(MoveError::Illegal(text.into())),
            _ => Err(MoveError::Ambiguous(text.into())),
        }
    }
}
