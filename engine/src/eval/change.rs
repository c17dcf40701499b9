//! A move as the network sees it: pieces that appear and pieces that vanish.

use super::features::View;
use super::kernel::{Kernel, Sums};
use super::network::Network;
use crate::chess::{Castling, Color, Move, MoveKind, Piece, Position, Role, Square};

type Placement = (Piece, Square);

/// What a move does to the board.
#[derive(Clone, Copy)]
pub struct Change {
    from: Placement,
    to: Placement,
    besides: Besides,
}

#[derive(Clone, Copy)]
enum Besides {
    Nothing,
    Victim(Placement),
    Rook { from: Placement, to: Placement },
}

impl Change {
    /// Stands at the root, which no move leads to.
    pub const NONE: Self = {
        let nowhere = (Piece::WhitePawn, Square::new(0, 0));
        Self { from: nowhere, to: nowhere, besides: Besides::Nothing }
    };

    #[inline]
    pub fn new(position: &Position, legal: Move) -> Self {
        let (us, mover) = (position.turn(), position.mover(legal));
        let from = (mover, legal.from());
        if legal.kind() == MoveKind::Castle {
            let Castling { king_to, rook_from, rook_to, .. } = Castling::of(legal);
            let rook = Piece::new(us, Role::Rook);
            let besides = Besides::Rook { from: (rook, rook_from), to: (rook, rook_to) };
            return Self { from, to: (mover, king_to), besides };
        }
        let to = (legal.promotion().map_or(mover, |role| Piece::new(us, role)), legal.to());
        let besides = match position.piece_on(legal.victim_square()) {
            Some(victim) => Besides::Victim((victim, legal.victim_square())),
            None => Besides::Nothing,
        };
        Self { from, to, besides }
    }

    /// Whether the king of `color` moves into another view, which changes every row.
    #[inline]
    pub fn changes_view(self, color: Color) -> bool {
        let ((mover, from), (_, to)) = (self.from, self.to);
        mover == Piece::new(color, Role::King) && View::new(color, from) != View::new(color, to)
    }

    #[inline]
    pub fn apply(
        self,
        network: &Network,
        kernel: Kernel,
        view: View,
        sums: &mut Sums,
        before: &Sums,
    ) {
        let row = |(piece, square): Placement| &network.inputs[view.row(piece, square)];
        let (added, removed) = (row(self.to), row(self.from));
        match self.besides {
            Besides::Nothing => kernel.update(sums, before, [added], [removed]),
            Besides::Victim(victim) => kernel.update(sums, before, [added], [removed, row(victim)]),
            Besides::Rook { from, to } => {
                kernel.update(sums, before, [added, row(to)], [removed, row(from)]);
            }
        }
    }
}
