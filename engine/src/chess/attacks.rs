//! The squares that each piece attacks.
//!
//! Sliders use "kindergarten" bitboards: a multiplication gathers a line's six inner squares into
//! an index. Their tables take 8 KiB, where magic bitboards take 800, so they stay in the
//! processor's cache, add little to the download and are all computed by the compiler.

use super::{Bitboard, Color, Piece, Role, Square};

/// A step in files and ranks.
type Step = (i8, i8);

const RANK: [Step; 2] = [(1, 0), (-1, 0)];
const FILE: [Step; 2] = [(0, 1), (0, -1)];
const DIAGONAL: [Step; 2] = [(1, 1), (-1, -1)];
const ANTIDIAGONAL: [Step; 2] = [(1, -1), (-1, 1)];
const KING_STEPS: [Step; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

const A_FILE: u64 = Bitboard::file(0).0;
/// Multiplying by this stacks files b to g of any line into the top six bits.
const GATHER_FILES: u64 = Bitboard::file(1).0;
/// The diagonal from c7 to h2, which does the same for ranks 2 to 7 of the a-file.
const GATHER_RANKS: u64 = 0x0004_0810_2040_8000;

/// Builds an array in a constant, where `array::from_fn` is not allowed.
macro_rules! table {
    ($length:expr, |$index:ident| $entry:expr) => {{
        let mut table = [{
            let $index = 0;
            $entry
        }; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// The squares reached by repeating each step, up to and including the first of `blockers`.
const fn slide(from: usize, steps: &[Step], blockers: u64) -> u64 {
    let [(file_step, rank_step), rest @ ..] = steps else { return 0 };
    let (mut file, mut rank) = ((from % 8) as i8, (from / 8) as i8);
    let mut reached = 0;
    while reached & blockers == 0 {
        file += *file_step;
        rank += *rank_step;
        if file < 0 || file > 7 || rank < 0 || rank > 7 {
            break;
        }
        reached |= 1 << (8 * rank + file);
    }
    reached | slide(from, rest, blockers)
}

const fn leap(from: usize, steps: &[Step]) -> u64 {
    slide(from, steps, !0)
}

/// The four lines through a square, without the square itself.
#[derive(Clone, Copy)]
struct Lines {
    rank: u64,
    file: u64,
    diagonal: u64,
    antidiagonal: u64,
}

static LINES: [Lines; 64] = table!(64, |square| Lines {
    rank: slide(square, &RANK, 0),
    file: slide(square, &FILE, 0),
    diagonal: slide(square, &DIAGONAL, 0),
    antidiagonal: slide(square, &ANTIDIAGONAL, 0),
});
static KING: [u64; 64] = table!(64, |square| leap(square, &KING_STEPS));
static KNIGHT: [u64; 64] = table!(64, |square| leap(square, &KNIGHT_STEPS));
static PAWN: [[u64; 64]; 2] = [
    table!(64, |square| leap(square, &[(-1, 1), (1, 1)])),
    table!(64, |square| leap(square, &[(-1, -1), (1, -1)])),
];

/// The whole files that a slider reaches, indexed by its file and its line's gathered blockers.
static FILES_REACHED: [[u64; 64]; 8] =
    table!(8, |file| table!(64, |inner| slide(file, &RANK, (inner as u64) << 1) * A_FILE));

/// What a slider would reach on the a-file, indexed by its rank and its file's gathered blockers.
static A_FILE_REACHED: [[u64; 64]; 8] =
    table!(8, |rank| table!(64, |inner| slide(8 * rank, &FILE, scatter_ranks(inner))));

/// Undoes `GATHER_RANKS`.
const fn scatter_ranks(inner: usize) -> u64 {
    let (mut blockers, mut bit) = (0, 0);
    while bit < 6 {
        blockers |= (inner as u64 >> bit & 1) << (8 * (bit + 1));
        bit += 1;
    }
    blockers
}

/// A slider's attacks along a rank or a diagonal.
#[inline]
fn across_files(from: Square, line: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(GATHER_FILES) >> 58;
    FILES_REACHED[usize::from(from.file())][inner as usize] & line
}

#[inline]
fn along_file(from: Square, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 >> from.file() & A_FILE).wrapping_mul(GATHER_RANKS) >> 58;
    A_FILE_REACHED[usize::from(from.rank())][inner as usize] << from.file()
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let Lines { diagonal, antidiagonal, .. } = LINES[from.index()];
    Bitboard(across_files(from, diagonal, occupied) | across_files(from, antidiagonal, occupied))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(across_files(from, LINES[from.index()].rank, occupied) | along_file(from, occupied))
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color.index()][from.index()])
}

/// What all of `pawns` attack together.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(0)).offset(color.forward() - 1)
        | (pawns & !Bitboard::file(7)).offset(color.forward() + 1)
}

#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    of_role(piece.color(), piece.role(), from, occupied)
}

/// The attacks of a piece, with no branch where the compiler knows the role.
#[inline(always)]
pub fn of_role(color: Color, role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => pawn(color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// A bishop's attacks on an empty board.
#[inline]
pub fn bishop_rays(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].diagonal | LINES[from.index()].antidiagonal)
}

/// A rook's attacks on an empty board.
#[inline]
pub fn rook_rays(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].rank | LINES[from.index()].file)
}

/// The line through both squares, without `from`; empty if there is none.
#[inline]
pub fn line(from: Square, through: Square) -> Bitboard {
    let Lines { rank, file, diagonal, antidiagonal } = LINES[from.index()];
    let if_through = |line: u64| line * (line >> through.index() & 1);
    Bitboard(if_through(rank) | if_through(file) | if_through(diagonal) | if_through(antidiagonal))
}

/// The squares strictly between two on a line; empty if there is none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let index_range = Bitboard((!0 << a.index()) ^ (!0 << b.index()));
    line(a, b) & index_range & !Bitboard::from(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_match_a_walk_along_their_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let occupied = Bitboard(random.u64(..) & random.u64(..));
            for from in Bitboard::FULL {
                let walk = |a: [Step; 2], b| slide(from.index(), &[a, b].concat(), occupied.0);
                assert_eq!(rook(from, occupied).0, walk(RANK, FILE));
                assert_eq!(bishop(from, occupied).0, walk(DIAGONAL, ANTIDIAGONAL));
            }
        }
    }
}
