//! Endings whose result is known. The platform reads the tables; this is what the search does with them.

use super::Search;
use super::node::Query;
use super::score::{DRAW, Score};
use crate::chess::{Game, Move, MoveList, Position};

/// Above any static score, and below any mate.
const KNOWN_WIN: Score = 25_000;
/// Tables may round a distance down by one, so a win must have a little to spare.
const SAFE_PLIES: u16 = 98;

/// The mover's result under perfect play, with the fifty moves counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loss,
    /// A loss, but for the fifty moves.
    Reprieve,
    Draw,
    /// A win, but for the fifty moves.
    SpoiltWin,
    Win,
}

impl Fate {
    fn score(self, ply: u8) -> Score {
        match self {
            Self::Win => KNOWN_WIN - Score::from(ply),
            Self::Loss => Score::from(ply) - KNOWN_WIN,
            _ => DRAW,
        }
    }
}

/// What a move leads to.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub legal: Move,
    pub fate: Fate,
    /// Until the next capture, pawn move or mate.
    pub plies: u16,
}

/// Is asked only about positions with no castling rights and few enough pieces.
pub trait Tablebase: Send + Sync {
    fn max_pieces(&self) -> u32;
    /// For a position right after a capture or a pawn move.
    fn fate(&self, position: &Position) -> Option<Fate>;
    /// One for each legal move.
    fn prospects(&self, position: &Position) -> Option<Vec<Prospect>>;
}

impl<'a> Search<'a> {
    #[inline]
    fn tablebase_here(&self) -> Option<&'a dyn Tablebase> {
        let position = self.path.position();
        self.tablebase.filter(|tablebase| {
            position.occupied().count() <= tablebase.max_pieces() && position.castling().is_empty()
        })
    }

    /// The score of a position that has just entered the tables, unless only a mate would do.
    #[inline]
    pub(super) fn known_ending(&self, query: &Query) -> Option<Score> {
        let (tablebase, position) = (self.tablebase_here()?, self.path.position());
        if position.halfmove_clock() > 0 || query.excluded.is_some() || position.is_checkmate() {
            return None;
        }
        let fate = tablebase.fate(position)?;
        self.meter.count_tablebase_hits(1);
        let score = fate.score(self.path.ply());
        let needs_mate = match fate {
            Fate::Win => score <= query.alpha,
            Fate::Loss => score >= query.beta,
            _ => false,
        };
        (!needs_mate).then_some(score)
    }

    /// Keeps the root's moves that hold its result. The search then picks the most natural of them,
    /// without the tables, to which they are all the same.
    pub(super) fn keep_best_prospects(&mut self, game: &Game, moves: &mut MoveList) -> Option<()> {
        let mut prospects = self.tablebase_here()?.prospects(game.position())?;
        prospects.retain(|prospect| moves.contains(&prospect.legal));
        self.meter.count_tablebase_hits(prospects.len() as u64);
        let fate = prospects.iter().map(|prospect| prospect.fate).max()?;
        prospects.retain(|prospect| prospect.fate == fate);
        if fate > Fate::Draw {
            let quickest = prospects.iter().map(|prospect| prospect.plies).min()?;
            let plies_left = SAFE_PLIES.saturating_sub(game.position().halfmove_clock());
            let allowed = if has_repeated(game) { quickest } else { quickest.max(plies_left) };
            prospects.retain(|prospect| prospect.plies <= allowed);
        }
        moves.retain(|legal| prospects.iter().any(|prospect| prospect.legal == *legal));
        (self.tablebase, self.known_root_score) = (None, Some(fate.score(0)));
        Some(())
    }
}

/// Whether the winner has gone in a circle, and so must take the shortest way from now on.
fn has_repeated(game: &Game) -> bool {
    let mut keys = [game.earlier_keys(), &[game.position().key()]].concat();
    keys.sort_unstable();
    keys.array_windows().any(|[one, next]| one == next)
}
