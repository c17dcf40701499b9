//! A game, and the ways in which it ends.

use super::{Color, Move, MoveError, Position};

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The side to move is in check, and has no move.
    Checkmate {
        /// The side that mated.
        winner: Color,
    },
    /// The side to move is not in check, and has no move.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// Each side has made fifty moves with no capture and no pawn move.
    FiftyMoves,
    /// The position stands for the third time.
    Repetition,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate { winner } => Some(winner),
            _ => None,
        }
    }

    /// The result as PGN writes it.
    pub fn result(self) -> &'static str {
        Self::result_of(self.winner())
    }
}

#[doc(hidden)]
impl Outcome {
    pub fn result_of(winner: Option<Color>) -> &'static str {
        match winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::Checkmate { .. } => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::FiftyMoves => "fifty-moves",
            Self::Repetition => "repetition",
        }
    }
}

/// A starting position and the moves since, which tell a search about repetitions. The default is
/// the standard start, and `Game::from` takes any other.
#[derive(Clone, Debug, Default)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
    earlier_keys: Vec<u64>,
}

impl From<Position> for Game {
    fn from(position: Position) -> Self {
        Self { start: position.clone(), moves: Vec::new(), position, earlier_keys: Vec::new() }
    }
}

impl Game {
    /// The starting position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves played so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a legal move.
    ///
    /// # Panics
    ///
    /// Panics if the move is not legal here. Check it with [`Position::is_legal`].
    pub fn play(&mut self, mv: Move) {
        assert!(self.position.is_legal(mv), "the move is not legal in this position");
        self.earlier_keys.push(self.position.key());
        self.moves.push(mv);
        self.position.play(mv);
        if self.position.halfmove_clock() == 0 {
            self.earlier_keys.clear();
        }
    }

    /// Reads a move as [`Position::parse_move`] does, and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        self.position.parse_move(text).inspect(|&mv| self.play(mv))
    }

    /// Takes back the last move, if there is one, and returns it. This replays the game, so a
    /// search should use [`Position::after`] instead.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        let earlier = std::mem::replace(self, self.start.clone().into());
        earlier.moves.into_iter().for_each(|mv| self.play(mv));
        Some(undone)
    }

    /// How the game has ended, if it has. A draw by repetition or by fifty moves counts as claimed,
    /// though more moves can be played.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = &self.position;
        if position.is_checkmate() {
            Some(Outcome::Checkmate { winner: !position.turn() })
        } else if position.count_moves() == 0 {
            Some(Outcome::Stalemate)
        } else if position.has_insufficient_material() {
            Some(Outcome::InsufficientMaterial)
        } else if position.halfmove_clock() >= 100 {
            Some(Outcome::FiftyMoves)
        } else if self.earlier_keys.iter().filter(|&&key| key == position.key()).count() >= 2 {
            Some(Outcome::Repetition)
        } else {
            None
        }
    }
}

#[doc(hidden)]
impl Game {
    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            Some(position.after(*moves.next()?))
        })
    }

    /// The keys of the earlier positions that could still recur, oldest first.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }
}
