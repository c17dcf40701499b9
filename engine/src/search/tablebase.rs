//! Endgame tablebases. The platform reads the tables; this is what the search does with them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::node::Query;
use super::score::{DRAW, Depth, Score};
use super::{Line, Search};
use crate::chess::{Game, Move, MoveList, Position};

/// The score of a tablebase win: above any static score, and below any mate.
const KNOWN_WIN: Score = 25_000;
/// The plies within which a win must reset the halfmove clock. It is under 100, because tables may
/// round a distance down by one.
const SAFE_PLIES: u16 = 98;

/// Win, draw or loss (WDL): the mover's result under perfect play, with the fifty moves counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wdl {
    Loss,
    /// A loss that the fifty-move rule turns into a draw.
    BlessedLoss,
    Draw,
    /// A win that the fifty-move rule turns into a draw.
    CursedWin,
    Win,
}

impl Wdl {
    fn score(self, ply: u8) -> Score {
        match self {
            Self::Win => KNOWN_WIN - Score::from(ply),
            Self::Loss => Score::from(ply) - KNOWN_WIN,
            _ => DRAW,
        }
    }

    fn for_opponent(self) -> Self {
        [Self::Win, Self::CursedWin, Self::Draw, Self::BlessedLoss, Self::Loss][self as usize]
    }
}

/// A root move, with what the tables say of it.
#[derive(Clone, Copy)]
pub struct ProbedMove {
    pub mv: Move,
    pub wdl: Wdl,
    /// The distance to zeroing (DTZ): the plies until the next capture, pawn move or mate.
    pub plies: u16,
}

/// A set of tables. It is probed only for positions with no castling rights and few enough pieces.
pub trait Tablebase: Send + Sync {
    fn max_pieces(&self) -> u32;
    /// The largest tables are the slowest, so they are probed only with this much depth left.
    fn min_depth(&self) -> Depth {
        1
    }
    /// The result of a position right after a capture or a pawn move.
    fn probe_wdl(&self, position: &Position) -> Option<Wdl>;
    /// The result of each legal move. It needs the DTZ tables.
    fn probe_root(&self, position: &Position) -> Option<Vec<ProbedMove>>;
}

/// How a user wants the tables to be used.
#[derive(Clone, Copy)]
pub struct ProbeSettings {
    pub max_pieces: u32,
    pub min_depth: Depth,
    pub counts_fifty_moves: bool,
}

impl Default for ProbeSettings {
    fn default() -> Self {
        Self { max_pieces: u32::MAX, min_depth: 1, counts_fifty_moves: true }
    }
}

impl ProbeSettings {
    fn apply(self, wdl: Wdl) -> Wdl {
        match wdl {
            Wdl::CursedWin if !self.counts_fifty_moves => Wdl::Win,
            Wdl::BlessedLoss if !self.counts_fifty_moves => Wdl::Loss,
            _ => wdl,
        }
    }
}

/// Tables as a user's settings present them.
pub struct ConfiguredTables {
    pub tables: Arc<dyn Tablebase>,
    pub settings: ProbeSettings,
}

impl Tablebase for ConfiguredTables {
    fn max_pieces(&self) -> u32 {
        self.tables.max_pieces().min(self.settings.max_pieces)
    }

    fn min_depth(&self) -> Depth {
        self.settings.min_depth
    }

    fn probe_wdl(&self, position: &Position) -> Option<Wdl> {
        self.tables.probe_wdl(position).map(|wdl| self.settings.apply(wdl))
    }

    fn probe_root(&self, position: &Position) -> Option<Vec<ProbedMove>> {
        let mut probed = self.tables.probe_root(position)?;
        for one in &mut probed {
            one.wdl = self.settings.apply(one.wdl);
        }
        Some(probed)
    }
}

impl<'a> Search<'a> {
    #[inline]
    fn tablebase_here(&self) -> Option<&'a dyn Tablebase> {
        let position = self.stack.position();
        self.tablebase.filter(|tablebase| {
            position.occupied().count() <= tablebase.max_pieces() && position.castling().is_empty()
        })
    }

    /// The score of a position that has just entered the tables, unless only a mate would do.
    #[inline]
    pub(super) fn probe_tablebase(&self, query: &Query) -> Option<Score> {
        let (tablebase, position) = (self.tablebase_here()?, self.stack.position());
        if position.halfmove_clock() > 0 || query.excluded.is_some() || position.is_checkmate() {
            return None;
        }
        if query.depth < tablebase.min_depth()
            && position.occupied().count() == tablebase.max_pieces()
        {
            return None;
        }
        let wdl = tablebase.probe_wdl(position)?;
        self.meter.count_tablebase_hits(1);
        let score = wdl.score(self.stack.ply());
        let needs_mate = match wdl {
            Wdl::Win => score <= query.alpha,
            Wdl::Loss => score >= query.beta,
            _ => false,
        };
        (!needs_mate).then_some(score)
    }

    /// The results of these moves at the root, and whether they have distances (DTZ). Without
    /// distances, each result assumes that the halfmove clock is zero.
    fn probe_root_moves(&self, moves: &[Move]) -> Option<(Vec<ProbedMove>, bool)> {
        let (tablebase, position) = (self.tablebase_here()?, self.stack.position());
        if let Some(mut probed) = tablebase.probe_root(position) {
            probed.retain(|one| moves.contains(&one.mv));
            return Some((probed, true));
        }
        let probe = |&mv: &Move| {
            let wdl = tablebase.probe_wdl(&position.after(mv))?.for_opponent();
            Some(ProbedMove { mv, wdl, plies: 0 })
        };
        Some((moves.iter().map(probe).collect::<Option<_>>()?, false))
    }

    /// What the tables say of these moves at the root, best first.
    pub(super) fn known_lines(&self, moves: &[Move]) -> Vec<Line> {
        let (mut probed, _) = self.probe_root_moves(moves).unwrap_or_default();
        probed.sort_by_key(|&ProbedMove { wdl, plies, .. }| {
            (Reverse(wdl), if wdl > Wdl::Draw { plies } else { u16::MAX - plies })
        });
        probed
            .iter()
            .map(|known| self.unsearched_line(vec![known.mv], known.wdl.score(0)))
            .collect()
    }

    /// Keeps the root moves that preserve the best result. The search then picks among them without
    /// the tables, which would score them all alike. But where there are no distances to ensure
    /// progress, it keeps the tables, to find the next capture or pawn move.
    pub(super) fn keep_best_probed_moves(
        &mut self,
        game: &Game,
        moves: &mut MoveList,
    ) -> Option<()> {
        let (mut probed, has_distances) = self.probe_root_moves(moves)?;
        self.meter.count_tablebase_hits(probed.len() as u64);
        let wdl = probed.iter().map(|one| one.wdl).max()?;
        probed.retain(|one| one.wdl == wdl);
        if wdl > Wdl::Draw {
            let quickest = probed.iter().map(|one| one.plies).min()?;
            let plies_left = SAFE_PLIES.saturating_sub(game.position().halfmove_clock());
            let allowed = if has_repeated(game) { quickest } else { quickest.max(plies_left) };
            probed.retain(|one| one.plies <= allowed);
        }
        moves.retain(|mv| probed.iter().any(|one| one.mv == *mv));
        let score = wdl.score(0);
        let is_certain = has_distances || score == DRAW || game.position().halfmove_clock() == 0;
        self.known_root_score = is_certain.then_some(score);
        self.tablebase.take_if(|_| has_distances);
        Some(())
    }
}

/// Whether a position has repeated, so that the winner must now take the shortest way.
fn has_repeated(game: &Game) -> bool {
    let mut keys = [game.earlier_keys(), &[game.position().key()]].concat();
    keys.sort_unstable();
    keys.array_windows().any(|[one, next]| one == next)
}
