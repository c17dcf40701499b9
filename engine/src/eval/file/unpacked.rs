//! Versions 1 and 2 of the file, whose weights are not packed.

use std::array;

use bytemuck::{bytes_of_mut, cast_slice, cast_slice_mut};

use super::{Header, NetworkError};
use crate::chess::{Piece, Role, Square};
use crate::eval::features::Layout;
use crate::eval::network::{Activity, Network, Scale};

/// Version 1 has no header, since all its networks are alike.
pub fn header_of_version_1() -> Header {
    let (middle, far) = ([5, 5, 6, 6], [7, 7, 8, 8]);
    let zones = [[0, 1, 3, 3], [2, 2, 4, 4], middle, middle, far, far, far, far];
    let planes = array::from_fn(|king| {
        let zone = zones.as_flattened()[king];
        let of_pieces = u8::from(zone >= 3) + u8::from(zone >= 5);
        array::from_fn(|piece| if piece / 2 == Role::Pawn.index() { zone } else { of_pieces })
    });
    Header::new(512, Scale { even_chance: 137, spread: 67 }, &planes)
}

pub fn read(network: &mut Network, version: u32, stored: &[u8]) -> Result<(), NetworkError> {
    let activity_bytes = if version == 1 { 0 } else { size_of::<Activity>() };
    let expected = size_of_val(&*network.rows) + size_of_val(&network.heads) + activity_bytes;
    if stored.len() != expected {
        return Err(NetworkError::Length { found: stored.len(), expected });
    }
    let (rows, rest) = stored.split_at(size_of_val(&*network.rows));
    let (heads, activity) = rest.split_at(size_of_val(&network.heads));
    let width = network.width();
    read_rows(cast_slice_mut(&mut network.rows), cast_slice(rows), &network.layout, width);
    bytes_of_mut(&mut network.heads).copy_from_slice(heads);
    bytes_of_mut(&mut *network.activity)[..activity_bytes].copy_from_slice(activity);
    Ok(())
}

/// A plane is stored by neuron, and as its difference from the piece's plane before.
fn read_rows(rows: &mut [i8], stored: &[i8], layout: &Layout, width: usize) {
    rows.copy_from_slice(stored);
    let size = Square::COUNT * width;
    for (nth, plane) in (0..Piece::COUNT).flat_map(|piece| layout.planes_of(piece).enumerate()) {
        for (index, weight) in stored[plane * size..][..size].iter().enumerate() {
            let at = plane * size + index % Square::COUNT * width + index / Square::COUNT;
            rows[at] = weight.wrapping_add(if nth == 0 { 0 } else { rows[at - size] });
        }
    }
}
