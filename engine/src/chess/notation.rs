//! Moves as UCI writes them, such as `e2e4` and `f7f8q`.

use super::castling::Castling;
use super::{Move, MoveKind, Position, Role, Square};
use crate::text::Excerpt;

/// The rules are the same in both; they differ in how castling is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Standard,
    Chess960,
}

impl Variant {
    pub fn chess960_if(chess960: bool) -> Self {
        if chess960 { Self::Chess960 } else { Self::Standard }
    }
}

/// Why a text is not a move in some position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{0} is not a move")]
    Unreadable(Excerpt),
    #[error("{0} is not a legal move")]
    Illegal(Excerpt),
    #[error("{0} is ambiguous")]
    Ambiguous(Excerpt),
    #[error("{0} does not say which piece the pawn becomes")]
    MissingPromotion(Excerpt),
}

impl Move {
    /// Castling is the king's two steps in standard chess, and "king takes rook" in Chess960.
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
    /// Reads a move in either case, with castling written in either way.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        let square = |range| text.get(range).and_then(Square::parse);
        let (Some(from), Some(to), 4..=5) = (square(0..2), square(2..4), text.len()) else {
            return Err(MoveError::Unreadable(text.into()));
        };
        let promotion = text[4..].chars().next().map(|letter| {
            Role::from_letter(letter).ok_or_else(|| MoveError::Unreadable(text.into()))
        });
        self.only_move(text, promotion.transpose()?, |legal| {
            legal.from() == from
                && [legal.to(), legal.written_target(Variant::Standard)].contains(&to)
        })
    }

    /// Reads a move in UCI's notation or in SAN.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match self.parse_uci(text.trim()) {
            Err(MoveError::Unreadable(_)) => self.parse_san(text.trim()),
            result => result,
        }
    }

    /// The one legal move that `fits` and has this promotion.
    pub(super) fn only_move(
        &self,
        text: &str,
        promotion: Option<Role>,
        fits: impl Fn(Move) -> bool,
    ) -> Result<Move, MoveError> {
        let mut moves = self.legal_moves();
        moves.retain(|legal| fits(*legal));
        if promotion.is_none() && moves.iter().any(|legal| legal.promotion().is_some()) {
            return Err(MoveError::MissingPromotion(text.into()));
        }
        moves.retain(|legal| legal.promotion() == promotion);
        match moves[..] {
            [only] => Ok(only),
            [] => Err(MoveError::Illegal(text.into())),
            _ => Err(MoveError::Ambiguous(text.into())),
        }
    }
}
