//! What people know by heart. In a common position of the opening, the book adds a bonus to the
//! policy's logit of each move that they play more or less often than it expects.
//! `docs/levels.md` has the format.

use std::iter;

use super::first_moves::move_index;
use crate::chess::Position;
use crate::search::NAT;

/// The book ends with this move. Later positions are not looked up, since its keys are short.
pub const LAST_MOVE: u16 = 10;
/// The bonuses are in steps of which this many make a `NAT`.
pub const STEPS_PER_NAT: i64 = 4;
/// A bonus is given for this rating, with its change over each `RATING_SPAN` points from there.
const MIDDLE_RATING: i32 = 1700;
pub const RATING_SPAN: i32 = 800;

/// The low bytes of a position's key.
type Key = [u8; 3];
/// A move's index, its bonus, and the bonus's change with the rating.
pub type Entry = [i8; 3];

/// The records of the positions, one after another.
#[derive(Clone, Copy)]
pub struct OpeningBook<'a>(pub &'a [u8]);

impl<'a> OpeningBook<'a> {
    pub const EMPTY: Self = Self(&[]);

    pub fn embedded() -> Self {
        Self(include_bytes!("../../nets/people.book"))
    }

    /// The bytes of one position's record.
    pub fn record(position: &Position, entries: &[Entry]) -> Vec<u8> {
        [&key(position)[..], &[entries.len() as u8], bytemuck::cast_slice(entries)].concat()
    }

    /// Adds the bonuses to the logits of a position's legal moves.
    pub fn adjust(self, position: &Position, elo: i32, logits: &mut [i64]) {
        let Some(entries) = self.entries(position) else { return };
        let span = i64::from(RATING_SPAN);
        for (mv, logit) in position.legal_moves().into_iter().zip(logits) {
            let index = move_index(position, mv) as i8;
            if let Some(&[_, bonus, change]) = entries.iter().find(|entry| entry[0] == index) {
                let steps = i64::from(bonus) * span + i64::from(change) * i64::from(offset(elo));
                *logit += steps * NAT / (STEPS_PER_NAT * span);
            }
        }
    }

    fn entries(self, position: &Position) -> Option<&'a [Entry]> {
        if position.fullmove_number() > LAST_MOVE {
            return None;
        }
        let wanted = key(position);
        self.records().find_map(|(key, entries)| (key == wanted).then_some(entries))
    }

    fn records(self) -> impl Iterator<Item = (Key, &'a [Entry])> {
        let mut rest = self.0;
        iter::from_fn(move || {
            let (&[key @ .., count], tail) = rest.split_first_chunk::<4>()?;
            rest = tail;
            let entries = rest.split_off(..usize::from(count) * size_of::<Entry>())?;
            Some((key, bytemuck::cast_slice(entries)))
        })
    }
}

/// How far a rating lies from the middle. There are few games beyond one span.
pub fn offset(elo: i32) -> i32 {
    (elo - MIDDLE_RATING).clamp(-RATING_SPAN, RATING_SPAN)
}

fn key(position: &Position) -> Key {
    let [low, middle, high, ..] = position.key().to_le_bytes();
    [low, middle, high]
}
