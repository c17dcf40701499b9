//! The shape that the lab trains. A network's file holds it, so the engine needs no change with it.

use std::array;
use std::sync::LazyLock;

use crosier::internal::eval::features::Layout;
use crosier::internal::eval::{Network, Scale};
use crosier::{Piece, Role, Square};

/// A multiple of 256, so that each group of neurons fills whole vectors.
pub const WIDTH: usize = 512;

/// The zone of a king on files e to h, from its own first rank up.
const ZONES: [[u8; 4]; 8] = [
    [0, 1, 3, 3],
    [2, 2, 4, 4],
    [5, 5, 6, 6],
    [5, 5, 6, 6],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
    [7, 7, 8, 8],
];
/// Pawns shelter a king and race it, so they have a plane of rows for each zone. Other pieces have
/// one for the centre, one for the corner and one for up the board.
const PIECE_PLANE_OF_ZONE: [u8; 9] = [0, 0, 0, 1, 1, 2, 2, 2, 2];
const PLANES_PER_PIECE: usize = 3;

pub const ROWS: usize =
    (2 * PIECE_PLANE_OF_ZONE.len() + (Piece::COUNT - 2) * PLANES_PER_PIECE) * Square::COUNT;

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let plane = |zone: u8, piece: Piece| match piece.role() {
        Role::Pawn => zone,
        _ => PIECE_PLANE_OF_ZONE[usize::from(zone)],
    };
    let zones = ZONES.as_flattened();
    let layout =
        Layout::new(&array::from_fn(|king| Piece::ALL.map(|piece| plane(zones[king], piece))));
    assert_eq!(layout.rows(), ROWS);
    layout
});

pub fn empty_network(scale: Scale) -> Box<Network> {
    Network::empty(WIDTH, LAYOUT.clone(), scale)
}

pub fn fits(network: &Network) -> bool {
    network.width() == WIDTH && network.layout == *LAYOUT
}
