//! Rebuilding a side's sums after its king has moved into another view.

use std::mem;

use super::features::View;
use super::kernel::{Kernel, Sums, widened};
use super::network::Network;
use crate::chess::{Bitboard, Position};

#[derive(Clone)]
struct CacheEntry {
    sums: Box<Sums>,
    /// The position that the sums are for. `None` stands for an empty board.
    position: Option<Position>,
}

/// The accumulator refresh cache ("Finny tables"): the last board seen in each king bucket, which
/// differs from the next by only a few pieces.
pub struct RefreshCache(Vec<Option<CacheEntry>>);

impl RefreshCache {
    pub fn new() -> Self {
        Self(vec![None; View::COUNT])
    }

    pub fn refresh(
        &mut self,
        network: &Network,
        kernel: Kernel,
        view: View,
        position: &Position,
        sums: &mut Sums,
    ) {
        let empty = || CacheEntry { sums: widened(network.bias()), position: None };
        let entry = self.0[view.index()].get_or_insert_with(empty);
        // Each step reads one buffer and writes the other, and in the end both hold the result.
        let (mut latest, mut spare) = (&mut *entry.sums, sums);
        let row =
            |board: &Position, square| Some(network.input(view, board.piece_on(square)?, square));
        let before = entry.position.as_ref();
        let changed = before.map_or(Bitboard::FULL, |before| before.differences(position));
        let mut added = (changed & position.occupied()).into_iter();
        let mut removed =
            (changed & before.map_or(Bitboard::EMPTY, Position::occupied)).into_iter();
        loop {
            let new = added.next().and_then(|square| row(position, square));
            match (new, removed.next().and_then(|square| row(before?, square))) {
                (Some(new), Some(old)) => kernel.update(spare, latest, [new], [old]),
                (Some(new), None) => kernel.update(spare, latest, [new], []),
                (None, Some(old)) => kernel.update(spare, latest, [], [old]),
                (None, None) => break,
            }
            mem::swap(&mut latest, &mut spare);
        }
        kernel.update(spare, latest, [], []);
        entry.position.get_or_insert_default().copy_from(position);
    }
}
