//! A network's file. `docs/training.md` gives the format.

use std::array;

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};

use super::features::{Layout, OUTPUT_BUCKETS, PlaneTable};
use super::network::{Activity, BLOCK, Head, MAX_WIDTH, Network, ROWS_AFTER_INPUTS, Scale};
use crate::chess::{Piece, Role, Square};

const MAGIC: [u8; 8] = *b"CROSIER\0";
const VERSION: u32 = 2;

/// Why a file is not a network that this engine can use.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("it is not a Crosier network")]
    NotANetwork,
    #[error("its format is version {0}, and this engine reads versions 1 to {VERSION}")]
    Version(u32),
    #[error("its width is {0}, and not a multiple of {BLOCK} up to {MAX_WIDTH}")]
    Width(usize),
    #[error("its scale is out of range")]
    Scale,
    #[error("it has {found} bytes of weights, not {expected}")]
    Length { found: usize, expected: usize },
    #[error("it is damaged: the checksum does not match")]
    Checksum,
}

/// What a file says of its network, before the weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    width: [u8; 2],
    even_chance: [u8; 2],
    spread: [u8; 2],
    planes: PlaneTable,
}

impl Header {
    fn new(width: usize, scale: Scale, planes: &PlaneTable) -> Self {
        let [width, even_chance, spread] =
            [width as u16, scale.even_chance, scale.spread].map(u16::to_le_bytes);
        Self { width, even_chance, spread, planes: *planes }
    }

    /// Version 1 has no header, since all its networks are alike.
    fn of_version_1() -> Self {
        let (middle, far) = ([5, 5, 6, 6], [7, 7, 8, 8]);
        let zones = [[0, 1, 3, 3], [2, 2, 4, 4], middle, middle, far, far, far, far];
        let planes = array::from_fn(|king| {
            let zone = zones.as_flattened()[king];
            let of_pieces = u8::from(zone >= 3) + u8::from(zone >= 5);
            array::from_fn(|piece| if piece / 2 == Role::Pawn.index() { zone } else { of_pieces })
        });
        Self::new(512, Scale { even_chance: 137, spread: 67 }, &planes)
    }
}

impl Network {
    pub fn from_file(file: &[u8]) -> Result<Box<Self>, NetworkError> {
        let mut rest = file.strip_prefix(&MAGIC).ok_or(NetworkError::NotANetwork)?;
        let version = u32::from_le_bytes(take(&mut rest)?);
        let checksum = u32::from_le_bytes(take(&mut rest)?);
        let is_sound = adler2::adler32_slice(rest) == checksum;
        let (header, activity_bytes) = match version {
            1 => (Header::of_version_1(), 0),
            VERSION => (take(&mut rest)?, size_of::<Activity>()),
            _ => return Err(NetworkError::Version(version)),
        };
        let [width, even_chance, spread] =
            [header.width, header.even_chance, header.spread].map(u16::from_le_bytes);
        let (width, layout) = (usize::from(width), Layout::new(&header.planes));
        if !(1..=MAX_WIDTH).contains(&width) || !width.is_multiple_of(BLOCK) {
            return Err(NetworkError::Width(width));
        }
        let row_bytes = (layout.rows() + ROWS_AFTER_INPUTS) * width;
        let expected = row_bytes + size_of::<[Head; OUTPUT_BUCKETS]>() + activity_bytes;
        if rest.len() != expected {
            return Err(NetworkError::Length { found: rest.len(), expected });
        }
        if !is_sound {
            return Err(NetworkError::Checksum);
        }
        if even_chance == 0 || spread == 0 {
            return Err(NetworkError::Scale);
        }
        let mut network = Self::empty(width, layout, Scale { even_chance, spread });
        let (weights, activity) = rest.split_at(expected - activity_bytes);
        network.read_weights(cast_slice(weights));
        bytes_of_mut(&mut *network.activity)[..activity_bytes].copy_from_slice(activity);
        Ok(network)
    }

    fn read_weights(&mut self, stored: &[i8]) {
        let (width, inputs) = (self.width(), self.layout.rows() * self.width());
        let rows: &mut [i8] = cast_slice_mut(&mut self.rows);
        let (stored, heads) = stored.split_at(rows.len());
        rows[inputs..].copy_from_slice(&stored[inputs..]);
        let size = Square::COUNT * width;
        for (start, is_first) in planes(&self.layout, size) {
            let (before, plane) = rows[..start + size].split_at_mut(start);
            let (by_neuron, _) = stored[start..][..size].as_chunks::<{ Square::COUNT }>();
            for (square, row) in plane.chunks_exact_mut(width).enumerate() {
                row.iter_mut()
                    .zip(by_neuron)
                    .for_each(|(weight, stored)| *weight = stored[square % Square::COUNT]);
            }
            if !is_first {
                for (weight, &earlier) in plane.iter_mut().zip(&before[start - size..]) {
                    *weight = weight.wrapping_add(earlier);
                }
            }
        }
        cast_slice_mut(&mut self.heads).copy_from_slice(heads);
    }

    pub fn to_file(&self) -> Vec<u8> {
        let (width, rows) = (self.width(), cast_slice::<_, u8>(&self.rows));
        let (mut stored, size) = (rows.to_vec(), Square::COUNT * width);
        for (start, is_first) in planes(&self.layout, size) {
            for (index, weight) in stored[start..][..size].iter_mut().enumerate() {
                let at = start + index % Square::COUNT * width + index / Square::COUNT;
                *weight = rows[at].wrapping_sub(if is_first { 0 } else { rows[at - size] });
            }
        }
        let header = Header::new(width, self.scale, self.layout.table());
        let contents =
            [bytes_of(&header), &stored, bytes_of(&self.heads), bytes_of(&*self.activity)].concat();
        let checksum = adler2::adler32_slice(&contents);
        [&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes(), &contents].concat()
    }
}

/// Where each plane starts, and whether it is its piece's first. A plane is stored as it compresses
/// best: by neuron, and as its difference from the piece's plane before.
fn planes(layout: &Layout, size: usize) -> impl Iterator<Item = (usize, bool)> {
    let of_piece = |piece| layout.planes_of(piece).enumerate();
    (0..Piece::COUNT).flat_map(of_piece).map(move |(nth, plane)| (plane * size, nth == 0))
}

fn take<T: Pod>(bytes: &mut &[u8]) -> Result<T, NetworkError> {
    bytes
        .split_off(..size_of::<T>())
        .map(bytemuck::pod_read_unaligned)
        .ok_or(NetworkError::NotANetwork)
}
