//! Links: the teacher's inputs that join two pieces, which are threats, defences, and pairs of
//! pawns.

use std::sync::LazyLock;

use crosier::internal::chess::{Bitboard, attacks};
use crosier::{Color, Piece, Position, Role, Square};

pub const THREAT_ROWS: usize = 59_808;
pub const PAWN_PAIR_ROWS: usize = 4560;

/// The roles that count as targets, by the attacker's role. Kings take no part.
const TARGET_ROLES: [&[Role]; 6] = {
    use Role::{Bishop, Knight, Pawn, Queen, Rook};
    let all = &[Pawn, Knight, Bishop, Rook, Queen];
    let but_queen = &[Pawn, Knight, Bishop, Rook];
    [&[Knight, Rook], all, but_queen, but_queen, all, &[]]
};

/// The board as one side sees it: from its own edge, mirrored so that its king is on files a to d.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    color: Color,
    /// The bits of a square's index that the view inverts.
    flips: usize,
}

impl View {
    pub fn new(color: Color, king: Square) -> Self {
        let mirror = if king.file() < 4 { 0 } else { 7 };
        Self { color, flips: 8 * usize::from(color.rank(0)) + mirror }
    }

    /// The piece's index with the viewer as White, and the square's as it sees it.
    fn sees(self, (piece, square): (Piece, Square)) -> (usize, usize) {
        (piece.index() ^ self.color.index(), square.index() ^ self.flips)
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    from: (Piece, Square),
    to: (Piece, Square),
}

impl Link {
    /// Two pieces of one role attack each other, and only one of those two links has a row.
    #[inline]
    pub fn row(self, view: View, numbering: &Numbering) -> Option<usize> {
        let ((attacker, from), (target, to)) = (view.sees(self.from), view.sees(self.to));
        let roles = (self.from.0.role(), self.to.0.role());
        if roles == (Role::Pawn, Role::Pawn) {
            let (a, b) = (48 * attacker + from - 8, 48 * target + to - 8);
            return Some(THREAT_ROWS + a.max(b) * (a.max(b) - 1) / 2 + a.min(b));
        }
        let row = numbering.first_rows[attacker][target] + numbering.attacks[attacker][from][to];
        (roles.0 != roles.1 || from > to).then_some(row.into())
    }
}

/// How the threats' rows are numbered.
pub struct Numbering {
    /// The first row for each attacker and target.
    first_rows: [[u16; Piece::COUNT]; Piece::COUNT],
    /// The number of each attack among all of that piece's on an empty board, by piece and both
    /// squares.
    attacks: Vec<[[u16; Square::COUNT]; Square::COUNT]>,
}

pub static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let mut first_rows = [[0; Piece::COUNT]; Piece::COUNT];
    let mut numbers = vec![[[0; Square::COUNT]; Square::COUNT]; Piece::COUNT];
    let mut rows = 0;
    for attacker in Color::ALL.into_iter().flat_map(|c| Role::ALL.map(|r| Piece::new(c, r))) {
        let is_pawn = attacker.role() == Role::Pawn;
        let mut count = 0;
        for from in if is_pawn { !Bitboard::BACK_RANKS } else { Bitboard::FULL } {
            for to in attacks::of(attacker, from, Bitboard::EMPTY) {
                numbers[attacker.index()][from.index()][to.index()] = count;
                count += 1;
            }
        }
        for color in Color::ALL {
            for &role in TARGET_ROLES[attacker.role().index()] {
                first_rows[attacker.index()][Piece::new(color, role).index()] = rows;
                rows += count;
            }
        }
    }
    assert_eq!(usize::from(rows), THREAT_ROWS);
    Numbering { first_rows, attacks: numbers }
});

/// All the links of a position.
pub struct Links {
    position: Position,
    /// The squares that links lead to, by the square that they come from.
    targets: [Bitboard; Square::COUNT],
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let mut targets = [Bitboard::EMPTY; Square::COUNT];
        for piece in Piece::ALL.into_iter().filter(|piece| piece.role() != Role::King) {
            let roles = TARGET_ROLES[piece.role().index()].iter();
            let prey = roles.fold(Bitboard::EMPTY, |all, &role| all | position.role(role));
            for from in position.pieces(piece.color(), piece.role()) {
                targets[from.index()] = attacks::of(piece, from, position.occupied()) & prey;
            }
        }
        let mut pawns = position.role(Role::Pawn);
        for pawn in pawns {
            pawns ^= pawn;
            let files = [pawn.file().saturating_sub(1), pawn.file(), (pawn.file() + 1).min(7)];
            let [left, own, right] = files.map(Bitboard::file);
            targets[pawn.index()] |= pawns & (left | own | right);
        }
        Self { position: position.clone(), targets }
    }

    /// Lists the links that `other` lacks, or all of them if there is no other.
    pub fn list_beyond(&self, other: Option<&Self>, links: &mut Vec<Link>) {
        let changed = other.map_or(Bitboard::FULL, |o| o.position.differences(&self.position));
        let mut beyond = self.targets;
        let mut sources = 0;
        for (index, (targets, &others)) in
            beyond.iter_mut().zip(&other.unwrap_or(self).targets).enumerate()
        {
            let has_stayed = changed.0 >> index & 1 == 0;
            *targets &= if has_stayed { !others | changed } else { Bitboard::FULL };
            sources |= u64::from(targets.any()) << index;
        }
        let on = |square| (self.position.piece_on(square).expect("links join pieces"), square);
        links.clear();
        for from in Bitboard(sources) {
            links.extend(
                beyond[from.index()].into_iter().map(|to| Link { from: on(from), to: on(to) }),
            );
        }
    }
}
