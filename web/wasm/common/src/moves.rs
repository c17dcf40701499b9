//! Moves as JavaScript has them.

use crosier::{Move, Position, Role, Square, Variant};
use serde::{Serialize, Serializer};

const ROLES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
static SQUARES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                        a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

/// One of a fixed set of words. It is sent as an enum's variant, so that its JavaScript string is
/// made only once.
#[derive(Clone, Copy)]
pub struct Word(&'static str);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Word", 0, self.0)
    }
}

impl From<Role> for Word {
    fn from(role: Role) -> Self {
        Self(ROLES[role.index()])
    }
}

impl From<Square> for Word {
    fn from(square: Square) -> Self {
        Self(&SQUARES[2 * square.index()..][..2])
    }
}

/// The API's `Move`.
#[derive(Serialize)]
pub struct NamedMove {
    pub uci: String,
    pub san: String,
    pub fen: String,
    pub from: Word,
    pub to: Word,
    pub piece: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captured: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub promotion: Option<Word>,
}

impl NamedMove {
    pub fn new(before: &Position, mv: Move, variant: Variant) -> Self {
        let uci = mv.to_uci(variant);
        Self {
            san: before.to_san(mv),
            fen: before.after(mv).to_string(),
            from: mv.from().into(),
            // Where a castling king goes depends on the notation.
            to: Square::parse(&uci[2..4]).expect("UCI names two squares").into(),
            piece: before.mover(mv).role().into(),
            captured: before.victim(mv).map(Word::from),
            promotion: mv.promotion().map(Word::from),
            uci,
        }
    }

    /// A null move, shown as a move of the king to its own square.
    pub fn pass(before: &Position) -> Self {
        let king = before.king(before.turn()).into();
        let mut after = before.clone();
        after.pass();
        Self {
            uci: "0000".to_owned(),
            san: "--".to_owned(),
            fen: after.to_string(),
            from: king,
            to: king,
            piece: Role::King.into(),
            captured: None,
            promotion: None,
        }
    }
}
