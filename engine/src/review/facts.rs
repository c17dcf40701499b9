//! What the rules say of each position of a game.

use crate::chess::{Game, Move, Outcome, Position};

/// A repetition cannot reach back further, since the game is drawn by then anyway.
const FIFTY_MOVES: usize = 100;
/// In a game from the standard start, this many plies are taken to be opening theory.
const BOOK_PLIES: usize = 8;

/// A game's positions, indexed by ply. The move with the same index is played from each.
pub struct GameFacts<'a> {
    pub moves: &'a [Move],
    positions: Vec<Position>,
}

impl<'a> GameFacts<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { moves: game.moves(), positions: game.positions().collect() }
    }

    /// The game at a ply, with its last move and those that a repetition can reach back to. A
    /// search of it therefore costs no more in a long game than in a short one.
    pub fn game_at(&self, ply: usize) -> Game {
        let reversible = usize::from(self.positions[ply].halfmove_clock());
        let start = ply.saturating_sub(reversible.clamp(1, FIFTY_MOVES));
        let mut game = Game::from(self.positions[start].clone());
        self.moves[start..ply].iter().for_each(|&mv| game.play(mv));
        game
    }

    /// Whether the position is early in the opening, or has only one move.
    pub fn is_routine(&self, ply: usize) -> bool {
        let is_book = ply < BOOK_PLIES && self.positions[0].key() == Position::default().key();
        is_book || self.positions[ply].count_moves() == 1
    }
}

pub fn may_claim_draw(game: &Game) -> bool {
    matches!(game.outcome(), Some(Outcome::Repetition | Outcome::FiftyMoves))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_late_in_a_long_game_brings_few_moves() {
        let mut game = Game::default();
        for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(200) {
            game.play_text(san).unwrap();
        }
        let late = GameFacts::new(&game).game_at(800);
        assert_eq!(
            (late.moves().len(), late.position().key()),
            (FIFTY_MOVES, game.position().key())
        );
    }
}
