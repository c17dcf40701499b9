//! Tactical motifs: what a line of moves exploits, by the names of Lichess's puzzle themes.
//!
//! Each motif is a function of the line from one of the attacker's moves on. It returns the squares
//! involved if that move begins the motif.

mod combinations;
mod mates;
mod safety;
mod single_moves;
mod step;

pub use combinations::is_trapped;
pub use safety::{is_defended, is_en_prise, piece_value, reach, value_on};
pub use step::Step;

use crate::chess::{Game, Move, Square};

/// A kind of tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// A king is mated along its first rank, behind its own pieces.
    BackRankMate,
    /// A knight mates a king that its own pieces surround.
    SmotheredMate,
    /// The line begins by taking an undefended piece that is no pawn.
    HangingPiece,
    /// Two pieces give check.
    DoubleCheck,
    /// A safe piece attacks two that are worth more or are undefended.
    Fork,
    /// A piece steps aside, and a lesser one behind it falls.
    Skewer,
    /// A move uncovers a check, or an attack that then captures.
    DiscoveredAttack,
    /// A piece has nowhere safe to go, and is taken.
    TrappedPiece,
    /// A defender is taken, and then what it guarded.
    CapturingDefender,
    /// A check or a sacrifice draws a defender away.
    Deflection,
    /// A piece that shields its king cannot flee, or cannot capture.
    Pin,
    /// A pawn promotes.
    Promotion,
}

impl Theme {
    /// The name of the same puzzle theme at Lichess, such as `backRankMate`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BackRankMate => "backRankMate",
            Self::SmotheredMate => "smotheredMate",
            Self::HangingPiece => "hangingPiece",
            Self::DoubleCheck => "doubleCheck",
            Self::Fork => "fork",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::TrappedPiece => "trappedPiece",
            Self::CapturingDefender => "capturingDefender",
            Self::Deflection => "deflection",
            Self::Pin => "pin",
            Self::Promotion => "promotion",
        }
    }
}

/// A tactic in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motif {
    /// The kind of tactic.
    pub theme: Theme,
    /// The index in the line of the move that begins it.
    pub ply: usize,
    /// The squares involved. The attacker's comes first, except that a trapped piece, or a defender
    /// that is captured or deflected, gives its own.
    pub squares: Vec<Square>,
}

type Finder = fn(&[Step]) -> Option<Vec<Square>>;

/// Where one move begins several motifs, the more important comes first.
const FINDERS: [(Theme, Finder); 11] = [
    (Theme::BackRankMate, mates::back_rank_mate),
    (Theme::SmotheredMate, mates::smothered_mate),
    (Theme::DoubleCheck, single_moves::double_check),
    (Theme::Skewer, combinations::skewer),
    (Theme::DiscoveredAttack, combinations::discovered_attack),
    (Theme::Fork, single_moves::fork),
    (Theme::TrappedPiece, combinations::trapped_piece),
    (Theme::CapturingDefender, combinations::capturing_defender),
    (Theme::Deflection, combinations::deflection),
    (Theme::Pin, single_moves::pin),
    (Theme::Promotion, single_moves::promotion),
];

/// The tactics that the side to move uses in a line of both sides' moves. Each theme is given once.
///
/// # Panics
///
/// May panic if a move is not legal in its place.
pub fn of_line(game: &Game, line: &[Move]) -> Vec<Motif> {
    distinct(motifs(Step::last_of(game).as_ref(), &Step::line(game.position(), line)))
}

/// The motifs of the side that begins the line, in the order of its moves. `lead_in` is the move
/// before the line, which tells a recapture from the capture of a hanging piece.
pub fn motifs(lead_in: Option<&Step>, line: &[Step]) -> Vec<Motif> {
    let mut found = Vec::new();
    if let Some(squares) = single_moves::hanging_piece(lead_in, line) {
        found.push(Motif { theme: Theme::HangingPiece, ply: 0, squares });
    }
    for ply in (0..line.len()).step_by(2) {
        for (theme, find) in FINDERS {
            // A line's last move completes the gain, so a fork that it happens to make is
            // irrelevant.
            let is_idle = theme == Theme::Fork && ply > 0 && ply + 1 == line.len();
            if !is_idle && let Some(squares) = find(&line[ply..]) {
                found.push(Motif { theme, ply, squares });
            }
        }
    }
    found
}

/// Keeps the first motif of each theme.
pub fn distinct(mut motifs: Vec<Motif>) -> Vec<Motif> {
    let mut seen = 0_u32;
    motifs.retain(|motif| {
        let before = seen;
        seen |= 1 << motif.theme as u32;
        seen != before
    });
    motifs
}
