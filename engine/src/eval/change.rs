//! A move as the network sees it: pieces that appear and pieces that vanish.

use super::features::{Layout, View};
use super::kernel::{Kernel, Sums};
use super::network::Network;
use crate::chess::{Castling, Color, Move, MoveKind, Piece, Position, Role};

/// What a move does to the board.
#[derive(Clone, Copy)]
pub struct Change {
    mv: Move,
    mover: Piece,
    /// The captured piece, or for castling the rook.
    victim: Option<Piece>,
}

impl Change {
    /// The placeholder for the root, which no move leads to.
    pub const NONE: Self = Self { mv: Move::NOWHERE, mover: Piece::WhitePawn, victim: None };

    #[inline]
    pub fn new(position: &Position, mv: Move) -> Self {
        let victim = position.piece_on(mv.victim_square());
        Self { mv, mover: position.mover(mv), victim }
    }

    /// Whether the king of `color` has come into `view` from another, which changes every row.
    #[inline]
    pub fn enters(self, layout: &Layout, view: View, color: Color) -> bool {
        self.mover == Piece::new(color, Role::King) && layout.view(color, self.mv.from()) != view
    }

    /// Sets `sums` from those of the position before the move, or if `UNDO` from those after it.
    #[inline(always)]
    pub fn apply<const UNDO: bool>(
        self,
        network: &Network,
        kernel: Kernel,
        view: View,
        sums: &mut Sums,
        known: &Sums,
    ) {
        let Self { mv, mover, victim } = self;
        let row = |piece, square| network.input(view, piece, square);
        let landed = mv.promotion().map_or(mover, |role| Piece::new(mover.color(), role));
        let removed = row(mover, mv.from());
        macro_rules! update {
            ($added:expr, $removed:expr) => {
                match UNDO {
                    false => kernel.update(sums, known, $added, $removed),
                    true => kernel.update(sums, known, $removed, $added),
                }
            };
        }
        match victim {
            None => update!([row(landed, mv.to())], [removed]),
            Some(rook) if mv.kind() == MoveKind::Castle => {
                let Castling { king_to, rook_from, rook_to, .. } = Castling::of(mv);
                update!([row(mover, king_to), row(rook, rook_to)], [removed, row(rook, rook_from)]);
            }
            Some(victim) => {
                update!([row(landed, mv.to())], [removed, row(victim, mv.victim_square())]);
            }
        }
    }
}
