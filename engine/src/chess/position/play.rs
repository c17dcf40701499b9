//! How a move changes a position.

use super::Position;
use crate::chess::castling::Castling;
use crate::chess::{Bitboard, Color, Move, MoveKind, Piece, Role, Square, attacks, zobrist};

impl Position {
    /// The position after a legal move.
    ///
    /// # Panics
    ///
    /// May panic if the move is not legal here. Check it with [`Self::is_legal`].
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Plays a legal move.
    ///
    /// # Panics
    ///
    /// May panic if the move is not legal here. Check it with [`Self::is_legal`].
    #[inline]
    pub fn play(&mut self, mv: Move) {
        debug_assert!(self.is_legal(mv), "the move is not legal in {self}");
        let (us, from, to) = (self.turn, mv.from(), mv.to());
        let mover = self.mover(mv);
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.lift(mover, from);
        if mv.kind() == MoveKind::Castle {
            let castling = Castling::of(mv);
            self.lift(Piece::new(us, Role::Rook), castling.rook_from);
            self.put(Piece::new(us, Role::Rook), castling.rook_to);
            self.put(mover, castling.king_to);
        } else {
            if let Some(victim) = self.piece_on(mv.victim_square()) {
                self.lift(victim, mv.victim_square());
                self.halfmove_clock = 0;
            }
            self.put(mv.promotion().map_or(mover, |role| Piece::new(us, role)), to);
        }

        let home =
            if mover.role() == Role::King { Bitboard::rank(us.rank(0)) } else { from.into() };
        let lost_rights = self.castling & (home | to);
        self.castling ^= lost_rights;
        self.key ^= zobrist::castling(lost_rights);

        self.end_turn();
        if mover.role() == Role::Pawn {
            self.halfmove_clock = 0;
            if from.index() ^ to.index() == 16 {
                self.allow_en_passant(from.offset(us.forward()));
            }
        }
    }
}

#[doc(hidden)]
impl Position {
    /// Plays a null move. The mover must not be in check.
    pub fn pass(&mut self) {
        debug_assert!(!self.in_check());
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.end_turn();
    }

    /// The key after a legal move, at little cost. It is wrong for the rare moves that do more
    /// than move and capture, so it serves only as a hint.
    #[inline]
    pub fn likely_key_after(&self, mv: Move) -> u64 {
        let (mover, to) = (self.mover(mv), mv.to());
        let victim_key = self.piece_on(to).map_or(0, |victim| zobrist::piece(victim, to));
        let mover_key = zobrist::piece(mover, mv.from()) ^ zobrist::piece(mover, to);
        self.key ^ zobrist::BLACK_TO_MOVE ^ mover_key ^ victim_key
    }

    /// The mover's pawns that can legally capture en passant on `target`.
    pub(in crate::chess) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let (us, them) = (self.turn, !self.turn);
        let victim = target.offset(them.forward());
        let mut capturers = attacks::pawn(them, target) & self.pieces(us, Role::Pawn);
        for from in capturers {
            // Two pawns leave one rank at once, which the ordinary test for pins does not cover.
            let occupied = self.occupied() ^ from ^ victim ^ target;
            if (self.attackers(self.king(us), occupied) & (self.side(them) ^ victim)).any() {
                capturers ^= from;
            }
        }
        capturers
    }

    /// The squares on which en passant would be possible after a double step, except that the
    /// capture would leave the mover's king in check.
    pub fn barred_en_passant_targets(&self) -> impl Iterator<Item = Square> {
        let (us, them) = (self.turn, !self.turn);
        Bitboard::rank(them.rank(2)).into_iter().filter(move |&target| {
            self.piece_on(target.offset(them.forward())) == Some(Piece::new(them, Role::Pawn))
                && (attacks::pawn(them, target) & self.pieces(us, Role::Pawn)).any()
                && self.en_passant_capturers(target).is_empty()
        })
    }

    pub(super) fn allow_en_passant(&mut self, target: Square) {
        if self.en_passant_capturers(target).any() {
            self.en_passant = Some(target);
            self.key ^= zobrist::en_passant(target);
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        if let Some(square) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(square);
        }
        let ends_full_move = self.turn == Color::Black;
        self.fullmove_number = self.fullmove_number.saturating_add(ends_full_move.into());
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let leapers = attacks::pawn(us, king) & self.role(Role::Pawn)
            | attacks::knight(king) & self.role(Role::Knight);
        let snipers = attacks::bishop_rays(king) & self.diagonal_sliders()
            | attacks::rook_rays(king) & self.straight_sliders();
        self.checkers = leapers & self.side(!us);
        self.pinned = Bitboard::EMPTY;
        for sniper in snipers & self.side(!us) {
            let blockers = attacks::between(king, sniper) & self.occupied();
            if blockers.is_empty() {
                self.checkers |= sniper;
            } else if !blockers.has_several() {
                self.pinned |= blockers & self.side(us);
            }
        }
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = Some(piece);
    }

    #[inline]
    fn lift(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role().index()] ^= square;
        self.by_color[piece.color().index()] ^= square;
        self.key ^= zobrist::piece(piece, square);
    }
}
