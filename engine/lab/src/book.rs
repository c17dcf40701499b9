//! The openings of real games. The student has few weights, and should spend them on the structures
//! that people play.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crosier::{Game, Position, pgn};
use fastrand::Rng;

const PLIES: Range<usize> = 6..40;

#[derive(Default)]
pub struct Book(Vec<Game>);

impl Book {
    pub fn read(path: &Path) -> Result<Self> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let book = Self::parse(&text);
        ensure!(!book.0.is_empty(), "{} has no game in PGN", path.display());
        Ok(book)
    }

    /// Faulty games are skipped.
    fn parse(text: &str) -> Self {
        Self(pgn::games(text).filter_map(|game| Some(game.read().ok()?.to_game())).collect())
    }

    /// A position from a random game's opening or early middlegame, unless the game is over there.
    pub fn draw(&self, random: &mut Rng) -> Option<Position> {
        let game = random.choice(&self.0)?;
        let moves = game.moves().iter().take(random.usize(PLIES));
        let position = moves.fold(game.start().clone(), |position, &mv| position.after(mv));
        (position.count_moves() > 0).then_some(position)
    }
}

#[test]
fn a_book_gives_neither_first_moves_nor_ended_games() {
    let mate = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";
    let book = Book::parse(&format!("{mate}\n\n[Event \"?\"]\n\n1. e5 *"));
    let mut random = Rng::with_seed(1);
    let drawn: Vec<_> = (0..1000).filter_map(|_| book.draw(&mut random)).collect();
    let move_numbers = || drawn.iter().map(Position::fullmove_number);
    assert_eq!((move_numbers().min(), move_numbers().max()), (Some(4), Some(7)));
    assert!(drawn.iter().all(|position| position.count_moves() > 0));
}
