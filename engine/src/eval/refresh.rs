//! Rebuilding a side's sums after its king has moved into another view.

use std::mem;

use super::features::View;
use super::kernel::{Kernel, Sums};
use super::network::Network;
use crate::chess::{Bitboard, Piece, Position};

#[derive(Clone)]
struct Remembered {
    sums: Sums,
    pieces: [Bitboard; Piece::COUNT],
}

/// The last board seen in each view. It differs from the next by a few pieces, not by all.
pub struct RefreshCache(Vec<Remembered>);

impl RefreshCache {
    pub fn new(network: &Network) -> Self {
        let sums = Sums(network.bias.0.map(i16::from));
        Self(vec![Remembered { sums, pieces: Default::default() }; View::COUNT])
    }

    pub fn refresh(
        &mut self,
        network: &Network,
        kernel: Kernel,
        view: View,
        position: &Position,
        sums: &mut Sums,
    ) {
        let remembered = &mut self.0[view.index()];
        // Each step reads one buffer and writes the other, and in the end both hold the result.
        let (mut latest, mut spare) = (&mut remembered.sums, sums);
        for (piece, seen) in Piece::ALL.into_iter().zip(&mut remembered.pieces) {
            let now = position.pieces(piece.color(), piece.role());
            let before = mem::replace(seen, now);
            let row = |square| &network.inputs[view.row(piece, square)];
            let mut added = (now & !before).into_iter().map(row);
            let mut removed = (before & !now).into_iter().map(row);
            loop {
                match (added.next(), removed.next()) {
                    (Some(new), Some(old)) => kernel.update(spare, latest, [new], [old]),
                    (Some(new), None) => kernel.update(spare, latest, [new], []),
                    (None, Some(old)) => kernel.update(spare, latest, [], [old]),
                    (None, None) => break,
                }
                mem::swap(&mut latest, &mut spare);
            }
        }
        kernel.update(spare, latest, [], []);
    }
}
