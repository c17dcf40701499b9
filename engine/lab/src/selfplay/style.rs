//! Random preferences for one game's players. Without them, shallow play trades early and shuffles,
//! where strong play keeps the tension and gains space.

use crosier::{Color, Move, Position, Role};
use fastrand::Rng;

use super::shortlist::Effort;

const MAX_CAPTURE_AVERSION: i32 = 40;
const MAX_PAWN_PUSH_BONUS: i32 = 20;
/// The bonus of a pawn move or a capture, for each ply on the halfmove clock.
const PROGRESS_BONUS: i32 = 3;
const MAX_NOISE: i32 = 10;

/// Matches are decided where one side is about a pawn up, so games are held near such a lead.
const MAX_HANDICAP: i32 = 250;
const USUAL_TRIES: i32 = 8;
/// A side tries one quiet move fewer for each such lead beyond its handicap.
const LEAD_PER_TRY: i32 = 80;

pub struct Style {
    capture_aversion: i32,
    /// The bonus of a pawn move, by colour.
    pawn_push_bonus: [i32; 2],
    /// The lead for White that the game is steered towards.
    handicap: i32,
}

impl Style {
    pub fn random(random: &mut Rng) -> Self {
        Self {
            capture_aversion: random.i32(0..=MAX_CAPTURE_AVERSION),
            pawn_push_bonus: Color::ALL.map(|_| random.i32(0..=MAX_PAWN_PUSH_BONUS)),
            handicap: random.i32(-MAX_HANDICAP..=MAX_HANDICAP),
        }
    }

    /// How widely to search a turn. Only a turn that is labelled needs a long list.
    pub fn effort(&self, mover: Color, lead: i32, is_labelled: bool) -> Effort {
        let due = if mover == Color::White { self.handicap } else { -self.handicap };
        let tries = (USUAL_TRIES - (lead - due) / LEAD_PER_TRY).clamp(2, 2 * USUAL_TRIES) as usize;
        let (length, margin) = if is_labelled { (3, 50) } else { (2, 30) };
        Effort { tries, expected: lead, length, margin }
    }

    /// What to add to a move's score.
    pub fn bonus(&self, position: &Position, mv: Move, random: &mut Rng) -> i32 {
        let progress = PROGRESS_BONUS * i32::from(position.halfmove_clock());
        let taste = if !position.is_quiet(mv) {
            progress - self.capture_aversion
        } else if position.mover(mv).role() == Role::Pawn {
            progress + self.pawn_push_bonus[position.turn().index()]
        } else {
            0
        };
        taste + random.i32(0..=MAX_NOISE)
    }
}
