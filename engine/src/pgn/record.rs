//! A game with its annotations.

use std::time::Duration;

use super::Tags;
use crate::chess::{Game, Move, Position};

/// A game with its tags and annotations.
///
/// It displays as PGN in the export format, with a blank line at the end, so that games can be
/// joined. That may panic if it has been given a move that is not legal in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The tags. The game's result is the tag `Result`.
    pub tags: Tags,
    /// The position before the first move.
    pub start: Position,
    /// The comment before the first move.
    pub comment: Option<String>,
    /// The main line.
    pub moves: Vec<Ply>,
}

impl Record {
    /// The main line, up to any null move.
    ///
    /// # Panics
    ///
    /// Panics if the record has been given a move that is not legal in its place.
    pub fn to_game(&self) -> Game {
        let mut game = Game::from(self.start.clone());
        self.moves.iter().map_while(|ply| ply.played).for_each(|played| game.play(played));
        game
    }
}

/// Makes a record of a game, with its result if it has ended.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut tags = Tags::default();
        if let Some(outcome) = game.outcome() {
            tags.set("Result", outcome.result());
        }
        let ply = |&played| Ply { played: Some(played), ..Ply::default() };
        let moves = game.moves().iter().map(ply).collect();
        Self { tags, start: game.start().clone(), comment: None, moves }
    }
}

/// One move of a [`Record`], with its annotations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ply {
    /// The move, or `None` for a null move (`--`), with which annotators show a threat.
    pub played: Option<Move>,
    /// The comment before the move. Reading sets it only on a move that starts a variation or
    /// follows one.
    pub comment_before: Option<String>,
    /// The comment after the move, including any commands other than `[%clk]`.
    pub comment: Option<String>,
    /// Numeric annotation glyphs, such as 2 for "?".
    pub nags: Vec<u8>,
    /// The mover's time after the move.
    pub clock: Option<Duration>,
    /// Alternatives to this move.
    pub variations: Vec<Vec<Ply>>,
}

#[doc(hidden)]
impl Ply {
    pub fn san(&self, before: &Position) -> String {
        self.played.map_or_else(|| "--".to_owned(), |mv| before.to_san(mv))
    }

    pub fn play(&self, position: &mut Position) {
        match self.played {
            Some(mv) => position.play(mv),
            None => position.pass(),
        }
    }
}
