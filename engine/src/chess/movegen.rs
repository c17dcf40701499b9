//! Legal move generation. Checks and pins become masks, so no move is tried and taken back.

use super::castling::Castling;
use super::{Bitboard, Move, MoveKind, MoveList, Position, Role, Square, attacks};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    All,
    /// Captures and promotions.
    Noisy,
    /// Moves that neither capture nor promote.
    Quiet,
}

/// Receives moves in whole sets, so that they can be counted without being listed.
pub trait MoveSink {
    fn single(&mut self, mv: Move);

    #[inline(always)]
    fn piece_moves(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.single(Move::new(from, to, MoveKind::Normal));
        }
    }

    /// Each target is reached by the pawn `step` indices before it.
    #[inline(always)]
    fn pawn_moves(&mut self, step: i8, targets: Bitboard) {
        for to in targets & !Bitboard::BACK_RANKS {
            self.single(Move::new(to.offset(-step), to, MoveKind::Normal));
        }
        for to in targets & Bitboard::BACK_RANKS {
            for role in Move::PROMOTIONS {
                self.single(Move::promoting(to.offset(-step), to, role));
            }
        }
    }
}

impl<F: FnMut(Move)> MoveSink for F {
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self(mv);
    }
}

struct MoveCount(u32);

impl MoveSink for MoveCount {
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }

    fn piece_moves(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    fn pawn_moves(&mut self, _: i8, targets: Bitboard) {
        self.0 += targets.count();
        if (targets & Bitboard::BACK_RANKS).any() {
            self.0 += 3 * (targets & Bitboard::BACK_RANKS).count();
        }
    }
}

impl Position {
    /// All legal moves, in a list that dereferences to a slice.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(Selection::All, |mv| moves.push(mv));
        moves
    }

    /// Whether a move is legal here. It may be any move, even one from another position.
    pub fn is_legal(&self, candidate: Move) -> bool {
        let mut found = false;
        let mut compare = |mv| found |= mv == candidate;
        self.generate(Selection::All, candidate.from().into(), candidate.to().into(), &mut compare);
        found
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.count_moves() == 0
    }
}

#[doc(hidden)]
impl Position {
    #[inline(always)]
    pub fn for_each_move(&self, selection: Selection, mut visit: impl FnMut(Move)) {
        self.generate_into(selection, &mut visit);
    }

    #[inline(always)]
    pub fn generate_into(&self, selection: Selection, sink: &mut impl MoveSink) {
        self.generate(selection, Bitboard::FULL, Bitboard::FULL, sink);
    }

    pub fn count_moves(&self) -> u32 {
        let mut count = MoveCount(0);
        self.generate_into(Selection::All, &mut count);
        count.0
    }

    /// Generates the selected moves that start in `origins` and end in `targets`.
    #[inline(always)]
    fn generate(
        &self,
        selection: Selection,
        origins: Bitboard,
        targets: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let movers = self.side(us) & origins;
        let selected = match selection {
            Selection::All => !self.side(us),
            Selection::Noisy => self.side(!us),
            Selection::Quiet => !self.occupied(),
        };
        if !self.checkers().has_several() {
            let safe = match self.checkers().first() {
                Some(checker) => targets & (attacks::between(king, checker) | checker),
                None => targets,
            };
            let pawns = movers & self.role(Role::Pawn);
            // The free pawns move together, then each pinned one along its line.
            let mut pinned = (pawns & self.pinned()).into_iter();
            let mut group = pawns.any().then_some((pawns & !self.pinned(), safe));
            while let Some((pawns, allowed)) = group {
                self.pawn_moves(selection, pawns, allowed, sink);
                group = pinned.next().map(|pawn| (pawn.into(), safe & attacks::line(king, pawn)));
            }
            if let Some(target) = self.en_passant().filter(|_| selection != Selection::Quiet) {
                for from in self.en_passant_capturers(target) & movers {
                    sink.single(Move::new(from, target, MoveKind::EnPassant));
                }
            }
            self.piece_moves(movers, safe & selected, sink);
        }
        if movers.contains(king) {
            self.king_steps(king, targets & selected, sink);
            if selection != Selection::Noisy && !self.in_check() {
                self.castles(king, targets, sink);
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(
        &self,
        selection: Selection,
        pawns: Bitboard,
        targets: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let (us, empty) = (self.turn(), !self.occupied());
        let forward = us.forward();
        let pushes = pawns.offset(forward) & empty;
        let selected = match selection {
            Selection::All => Bitboard::FULL,
            Selection::Noisy => Bitboard::BACK_RANKS,
            Selection::Quiet => !Bitboard::BACK_RANKS,
        };
        sink.pawn_moves(forward, pushes & targets & selected);
        if selection != Selection::Noisy {
            let double_pushes = pushes.offset(forward) & Bitboard::rank(us.rank(3)) & empty;
            sink.pawn_moves(2 * forward, double_pushes & targets);
        }
        if selection != Selection::Quiet {
            for (edge, step) in [(0, forward - 1), (7, forward + 1)] {
                let attacked = (pawns & !Bitboard::file(edge)).offset(step);
                sink.pawn_moves(step, attacked & self.side(!us) & targets);
            }
        }
    }

    /// The moves of knights and sliders. A queen moves once as a bishop and once as a rook.
    #[inline(always)]
    fn piece_moves(&self, movers: Bitboard, targets: Bitboard, sink: &mut impl MoveSink) {
        let (king, occupied) = (self.king(self.turn()), self.occupied());
        let allowed = |from| match self.pinned().contains(from) {
            true => targets & attacks::line(king, from),
            false => targets,
        };
        for from in movers & self.role(Role::Knight) & !self.pinned() {
            sink.piece_moves(from, attacks::knight(from) & targets);
        }
        for from in movers & self.diagonal_sliders() {
            sink.piece_moves(from, attacks::bishop(from, occupied) & allowed(from));
        }
        for from in movers & self.straight_sliders() {
            sink.piece_moves(from, attacks::rook(from, occupied) & allowed(from));
        }
    }

    #[inline(always)]
    fn king_steps(&self, king: Square, targets: Bitboard, sink: &mut impl MoveSink) {
        let (them, mut safe) = (!self.turn(), attacks::king(king) & targets);
        if safe.is_empty() {
            return;
        }
        safe &=
            !(attacks::king(self.king(them)) | attacks::pawns(them, self.pieces(them, Role::Pawn)));
        for knight in self.pieces(them, Role::Knight) {
            safe &= !attacks::knight(knight);
        }
        // The king is taken off the board, so that sliders attack the squares behind it.
        let occupied = self.occupied() ^ king;
        for slider in self.side(them) & self.diagonal_sliders() {
            safe &= !attacks::bishop(slider, occupied);
        }
        for slider in self.side(them) & self.straight_sliders() {
            safe &= !attacks::rook(slider, occupied);
        }
        sink.piece_moves(king, safe);
    }

    #[inline(always)]
    fn castles(&self, king: Square, targets: Bitboard, sink: &mut impl MoveSink) {
        for rook in self.castling() & self.side(self.turn()) & targets {
            let Castling { king_to, rook_to, .. } = Castling::new(king, rook);
            // In Chess960 the rook itself may be what shields the king's target.
            let others = self.occupied() ^ king ^ rook;
            if others.contains(king_to) || others.contains(rook_to) {
                continue;
            }
            let king_path = attacks::between(king, king_to) | king_to;
            if ((king_path | attacks::between(rook, rook_to)) & others).is_empty()
                && !king_path.into_iter().any(|square| self.is_attacked(square, others))
            {
                sink.single(Move::new(king, rook, MoveKind::Castle));
            }
        }
    }
}
