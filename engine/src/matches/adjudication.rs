//! Ending games whose result both engines already agree on.

use super::game::Ending;
use super::options::SeriesOptions;
use crate::chess::Color;
use crate::search::UciScore;

const RESIGN_PLIES: usize = 6;
const DRAW_PLIES: usize = 12;
const FIRST_DRAW_MOVE: u16 = 35;

/// Each move's score from White's side, in centipawns. A bot gives none, so its games are never
/// adjudicated by score.
#[derive(Default)]
pub struct Scores(Vec<Option<i64>>);

impl Scores {
    pub fn push(&mut self, player: Color, score: Option<UciScore>) {
        let side = if player == Color::White { 1 } else { -1 };
        self.0.push(score.map(|score| match score {
            UciScore::Centipawns(centipawns) => side * i64::from(centipawns),
            UciScore::Mate(moves) => side * if moves > 0 { i64::MAX } else { -i64::MAX },
        }));
    }

    pub fn adjudicate(&self, options: &SeriesOptions, move_number: u16) -> Option<Ending> {
        let leads = |side: i64| {
            options.resign.is_some_and(|lead| {
                self.all_of_last(RESIGN_PLIES, |score| side * score >= lead.into())
            })
        };
        let is_level = options
            .draw
            .is_some_and(|width| self.all_of_last(DRAW_PLIES, |score| score.abs() <= width.into()));
        let is_too_long =
            options.max_moves.is_some_and(|moves| self.0.len() >= 2 * usize::from(moves));
        if leads(1) || leads(-1) {
            Some(Ending::Adjudicated(Some(if leads(1) { Color::White } else { Color::Black })))
        } else {
            (is_level && move_number > FIRST_DRAW_MOVE || is_too_long)
                .then_some(Ending::Adjudicated(None))
        }
    }

    fn all_of_last(&self, plies: usize, holds: impl Fn(i64) -> bool) -> bool {
        self.0.iter().rev().take_while(|score| score.is_some_and(&holds)).nth(plies - 1).is_some()
    }
}
