//! The model's inputs, all as the mover sees the board. A change here needs `cargo lab people fit`.

mod attack_map;
mod checks;
mod context;
mod moves;
mod one_hot;

use self::context::PositionContext;
pub use self::context::development;
use self::moves::MoveInputs;
use self::one_hot::Rows;
use super::MoveEval;
use crate::chess::Game;

/// How fast a game is. The model learns from bullet too, and this input keeps those games from
/// lowering its standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Speed {
    Bullet,
    Blitz,
    /// Rapid and slower.
    Slow,
    /// Halfway between blitz and slow. Levels play at this speed, and games of unknown speed count
    /// as it.
    Usual,
}

/// The rows of weights that the inputs select: one list for a position, and then one for each of
/// its legal moves.
pub struct Inputs {
    rows: Box<[u16]>,
    lengths: Box<[u8]>,
    /// How many rows a model has.
    pub row_count: u16,
}

impl Inputs {
    pub fn new(game: &Game, speed: Speed, move_evals: &[MoveEval]) -> Self {
        let context = PositionContext::new(game, move_evals);
        let mut list = Vec::with_capacity(40 * (1 + move_evals.len()));
        let mut rows = Rows { list: &mut list, next: 0 };
        context.describe(speed, &mut rows);
        let (first_of_moves, mut lengths) = (rows.next, vec![rows.list.len() as u8]);
        for (mv, move_eval) in game.position().legal_moves().into_iter().zip(move_evals) {
            let start = rows.list.len();
            rows.next = first_of_moves;
            MoveInputs::new(&context, mv, move_eval).describe(&mut rows);
            lengths.push((rows.list.len() - start) as u8);
        }
        Self { row_count: rows.next, rows: list[..].into(), lengths: lengths[..].into() }
    }

    pub fn of_position(&self) -> &[u16] {
        &self.rows[..self.lengths[0].into()]
    }

    pub fn of_moves(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.rows[self.lengths[0].into()..];
        self.lengths[1..].iter().map_while(move |&length| rest.split_off(..length.into()))
    }
}
