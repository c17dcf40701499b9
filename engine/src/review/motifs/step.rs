//! A move, with the positions on both sides of it.

use super::piece_value;
use crate::chess::{Castling, Game, Move, MoveKind, Position, Role, Square};

#[derive(Clone, Debug)]
pub struct Step {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

impl Step {
    pub fn new(before: Position, mv: Move) -> Self {
        Self { after: before.after(mv), before, mv }
    }

    /// The steps of a series of legal moves.
    pub fn line(start: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = start.clone();
        let step = |&mv| {
            let step = Self::new(position.clone(), mv);
            position.play(mv);
            step
        };
        moves.iter().map(step).collect()
    }

    /// The move that led to a game's position.
    pub fn last_of(game: &Game) -> Option<Self> {
        let (&last, earlier) = game.moves().split_last()?;
        let before = earlier.iter().fold(game.start().clone(), |at, &mv| at.after(mv));
        Some(Self::new(before, last))
    }

    pub fn from(&self) -> Square {
        self.mv.from()
    }

    /// The square that the piece reaches. For castling it is the rook's, since only the rook can
    /// attack.
    pub fn to(&self) -> Square {
        match self.mv.kind() {
            MoveKind::Castle => Castling::of(self.mv).rook_to,
            _ => self.mv.to(),
        }
    }

    /// The role that moved, before any promotion.
    pub fn role(&self) -> Role {
        self.before.mover(self.mv).role()
    }

    pub fn victim(&self) -> Option<Role> {
        self.before.victim(self.mv)
    }

    pub fn gives_check(&self) -> bool {
        self.after.in_check()
    }

    pub fn castles(&self) -> bool {
        self.mv.kind() == MoveKind::Castle
    }

    pub fn san(&self) -> String {
        self.before.to_san(self.mv)
    }

    /// The material that the move wins before any reply, in pawns.
    pub fn gain(&self) -> i32 {
        let promotion =
            self.mv.promotion().map_or(0, |role| piece_value(role) - piece_value(Role::Pawn));
        self.victim().map_or(0, piece_value) + promotion
    }
}
