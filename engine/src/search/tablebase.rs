//! Endings whose result is known. The platform reads the tables; this is what the search does with them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::node::Query;
use super::score::{DRAW, Score};
use super::{Line, Search};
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

    fn for_opponent(self) -> Self {
        [Self::Win, Self::SpoiltWin, Self::Draw, Self::Reprieve, Self::Loss][self as usize]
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
    /// One for each legal move. It needs the tables of distances.
    fn prospects(&self, position: &Position) -> Option<Vec<Prospect>>;
}

/// Tables that are used only up to so many pieces.
pub struct ProbeLimit {
    pub tables: Arc<dyn Tablebase>,
    pub pieces: u32,
}

impl Tablebase for ProbeLimit {
    fn max_pieces(&self) -> u32 {
        self.tables.max_pieces().min(self.pieces)
    }

    fn fate(&self, position: &Position) -> Option<Fate> {
        self.tables.fate(position)
    }

    fn prospects(&self, position: &Position) -> Option<Vec<Prospect>> {
        self.tables.prospects(position)
    }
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

    /// The prospects of these moves at the root, and whether they have distances. Without those,
    /// each result is as if the fifty moves had just begun.
    fn root_prospects(&self, moves: &[Move]) -> Option<(Vec<Prospect>, bool)> {
        let (tablebase, position) = (self.tablebase_here()?, self.path.position());
        if let Some(mut prospects) = tablebase.prospects(position) {
            prospects.retain(|prospect| moves.contains(&prospect.legal));
            return Some((prospects, true));
        }
        let prospect = |&legal: &Move| {
            let fate = tablebase.fate(&position.after(legal))?.for_opponent();
            Some(Prospect { legal, fate, plies: 0 })
        };
        Some((moves.iter().map(prospect).collect::<Option<_>>()?, false))
    }

    /// What the tables say of these moves at the root, best first.
    pub(super) fn known_lines(&self, moves: &[Move]) -> Vec<Line> {
        let (mut prospects, _) = self.root_prospects(moves).unwrap_or_default();
        prospects.sort_by_key(|&Prospect { fate, plies, .. }| {
            (Reverse(fate), if fate > Fate::Draw { plies } else { u16::MAX - plies })
        });
        prospects
            .iter()
            .map(|known| self.unsearched_line(vec![known.legal], known.fate.score(0)))
            .collect()
    }

    /// Keeps the root's moves that hold its result. The search then picks the most natural of them,
    /// without the tables, to which they are all the same. But with no distances to make sure of
    /// progress, it needs the tables to find the next capture or pawn move.
    pub(super) fn keep_best_prospects(&mut self, game: &Game, moves: &mut MoveList) -> Option<()> {
        let (mut prospects, has_distances) = self.root_prospects(moves)?;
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
        let score = fate.score(0);
        let is_certain = has_distances || score == DRAW || game.position().halfmove_clock() == 0;
        self.known_root_score = is_certain.then_some(score);
        self.tablebase.take_if(|_| has_distances);
        Some(())
    }
}

/// Whether the winner has gone in a circle, and so must take the shortest way from now on.
fn has_repeated(game: &Game) -> bool {
    let mut keys = [game.earlier_keys(), &[game.position().key()]].concat();
    keys.sort_unstable();
    keys.array_windows().any(|[one, next]| one == next)
}
