//! A valid position, and what can be asked of it.

mod play;

use std::hash::{Hash, Hasher};

use super::{Bitboard, Color, Move, MoveKind, Piece, Role, Setup, Square, attacks, zobrist};

/// A valid position. The default is the standard start, and it displays as its FEN.
// Only `Setup::validate` and legal moves make one, so nothing has to check it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    board: [Option<Piece>; Square::COUNT],
    key: u64,
    /// The rooks that may still castle.
    castling: Bitboard,
    checkers: Bitboard,
    pinned: Bitboard,
    halfmove_clock: u16,
    fullmove_number: u16,
    /// Set only where the capture is legal, so that equal positions have equal keys.
    en_passant: Option<Square>,
    turn: Color,
}

impl Default for Position {
    fn default() -> Self {
        Self::chess960(Setup::STANDARD_START)
    }
}

impl Position {
    /// The Chess960 start with this number, modulo 960. The standard one is 518.
    pub fn chess960(number: u16) -> Self {
        Setup::chess960(number).validate().expect("every start is valid")
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The piece on a square, if there is one.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Every piece with its square, from a1 to h8.
    pub fn placement(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_on(square)?)))
    }

    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// Plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    /// The number of the move to come, which rises after each of Black's.
    pub fn fullmove_number(&self) -> u16 {
        self.fullmove_number
    }

    /// The Zobrist hash, which leaves out the two counters. It is the same on every platform, but
    /// may change with a release.
    #[doc(alias = "hash", alias = "zobrist")]
    pub fn key(&self) -> u64 {
        self.key
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

#[doc(hidden)]
impl Position {
    /// Builds a position from a setup that has one king a side and valid castling rights.
    pub fn from_setup(setup: &Setup) -> Self {
        let turn_key = if setup.turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position = Self {
            by_role: Default::default(),
            by_color: Default::default(),
            board: [None; Square::COUNT],
            key: turn_key ^ zobrist::castling(setup.castling),
            castling: setup.castling,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            halfmove_clock: setup.halfmove_clock,
            fullmove_number: setup.fullmove_number.max(1),
            en_passant: None,
            turn: setup.turn,
        };
        // Finding the occupied squares first avoids an unpredictable branch on each square.
        let occupied =
            setup.board.iter().rev().fold(0, |bits, on| bits << 1 | u64::from(on.is_some()));
        for square in Bitboard(occupied) {
            if let Some(piece) = setup.board[square.index()] {
                position.put(piece, square);
            }
        }
        position.find_checks_and_pins();
        if let Some(square) = setup.en_passant {
            position.allow_en_passant(square);
        }
        position
    }

    /// Copies field by field, because wasm copies a larger block by a slow call out of the module.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        Self {
            by_role: self.by_role,
            by_color: self.by_color,
            board: self.board,
            key: self.key,
            castling: self.castling,
            checkers: self.checkers,
            pinned: self.pinned,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
            en_passant: self.en_passant,
            turn: self.turn,
        } = *other;
    }

    pub fn to_setup(&self) -> Setup {
        let Self { board, turn, castling, en_passant, halfmove_clock, fullmove_number, .. } = *self;
        Setup { board, turn, castling, en_passant, halfmove_clock, fullmove_number }
    }

    /// The rooks that may still castle.
    pub fn castling(&self) -> Bitboard {
        self.castling
    }

    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The mover's pieces that shield its king from a slider.
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// The squares that do not hold the same in both positions.
    pub fn differences(&self, other: &Self) -> Bitboard {
        let by_role = self.by_role.iter().zip(other.by_role);
        by_role.fold(self.by_color[0] ^ other.by_color[0], |all, (&own, other)| all | own ^ other)
    }

    /// Bishops and queens.
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// Rooks and queens.
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// Whether the mover has more than king and pawns.
    pub fn mover_has_pieces(&self) -> bool {
        (self.side(self.turn) & !self.role(Role::Pawn)).has_several()
    }

    /// The piece that a legal move moves.
    #[inline]
    pub fn mover(&self, mv: Move) -> Piece {
        self.piece_on(mv.from()).expect("a legal move starts on a piece")
    }

    /// The role that a legal move captures.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Role> {
        let victim = self.piece_on(mv.victim_square());
        victim.filter(|_| mv.kind() != MoveKind::Castle).map(Piece::role)
    }

    /// Whether a legal move neither captures nor promotes.
    #[inline]
    pub fn is_quiet(&self, mv: Move) -> bool {
        (mv.kind() == MoveKind::Normal) & self.piece_on(mv.to()).is_none()
            | (mv.kind() == MoveKind::Castle)
    }

    /// The pieces of both sides that attack `square`, if sliders are blocked by `occupied`.
    #[inline]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
            | attacks::king(square) & self.role(Role::King)
    }

    /// Whether the mover's opponent attacks `square`, if sliders are blocked by `occupied`.
    #[inline]
    pub fn is_attacked(&self, square: Square, occupied: Bitboard) -> bool {
        let enemies = self.side(!self.turn);
        let leapers = attacks::pawn(self.turn, square) & self.role(Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King);
        let diagonal = enemies & self.diagonal_sliders() & attacks::bishop_rays(square);
        let straight = enemies & self.straight_sliders() & attacks::rook_rays(square);
        (leapers & enemies).any()
            || diagonal.any() && (attacks::bishop(square, occupied) & diagonal).any()
            || straight.any() && (attacks::rook(square, occupied) & straight).any()
    }

    /// Whether a side has the material to mate, if the other side helps with its own.
    pub fn can_mate(&self, color: Color) -> bool {
        let (own, other) = (self.side(color), self.side(!color));
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        let pieces = own & !self.role(Role::King);
        if pieces.is_empty() {
            false
        } else if (pieces & !knights).is_empty() && !pieces.has_several() {
            // The king must be hemmed in by a piece of its own, and a queen would take the knight.
            (other & !self.role(Role::King) & !self.role(Role::Queen)).any()
        } else if (pieces & !bishops).is_empty() {
            let dark_bishops = bishops & Bitboard::DARK_SQUARES;
            (knights | self.role(Role::Pawn)).any() || dark_bishops.any() && dark_bishops != bishops
        } else {
            true
        }
    }

    /// Whether no series of moves can mate: a lone minor piece, or bishops all on one colour.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if (self.role(Role::Pawn) | self.straight_sliders()).any() {
            return false;
        }
        let dark_bishops = bishops & Bitboard::DARK_SQUARES;
        !(knights | bishops).has_several()
            || knights.is_empty() && (dark_bishops.is_empty() || dark_bishops == bishops)
    }
}
