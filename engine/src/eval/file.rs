//! A network's file. `docs/training.md` gives the format.

use std::array;

use bytemuck::Zeroable;

use super::features::{PLANES, planes_of};
use super::network::{Network, Row, WIDTH};
use crate::chess::{Piece, Square};

const MAGIC: [u8; 8] = *b"CROSIER\0";
const VERSION: u32 = 1;

type Plane = [Row; Square::COUNT];
/// A plane as it compresses best: by neuron, and as its difference from the piece's plane before.
type StoredPlane = [[i8; Square::COUNT]; WIDTH];

/// Why a file is not a network that this engine can use.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("it is not a Crosier network")]
    NotANetwork,
    #[error("its format is version {0}, and this engine reads version {VERSION}")]
    Version(u32),
    #[error("it has {0} bytes of weights, not {expected}", expected = size_of::<Network>())]
    Length(usize),
    #[error("it is damaged: the checksum does not match")]
    Checksum,
}

impl Network {
    pub fn from_file(file: &[u8]) -> Result<Box<Self>, NetworkError> {
        let weights = checked_weights(file)?;
        let mut network = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(weights);
        let stored: &[StoredPlane] = bytemuck::cast_slice(&weights[..size_of::<[Plane; PLANES]>()]);
        let planes: &mut [Plane] = network.inputs.as_chunks_mut().0;
        for piece in 0..Piece::COUNT {
            let mut before = &Plane::zeroed();
            for (plane, stored) in
                planes[planes_of(piece)].iter_mut().zip(&stored[planes_of(piece)])
            {
                for (square, row) in plane.iter_mut().enumerate() {
                    row.0 = array::from_fn(|n| before[square].0[n].wrapping_add(stored[n][square]));
                }
                before = plane;
            }
        }
        Ok(network)
    }

    pub fn to_file(&self) -> Vec<u8> {
        let mut weights = bytemuck::bytes_of(self).to_vec();
        let stored: &mut [StoredPlane] =
            bytemuck::cast_slice_mut(&mut weights[..size_of::<[Plane; PLANES]>()]);
        let planes: &[Plane] = self.inputs.as_chunks().0;
        for piece in 0..Piece::COUNT {
            let mut before = &Plane::zeroed();
            for (plane, stored) in
                planes[planes_of(piece)].iter().zip(&mut stored[planes_of(piece)])
            {
                for (n, squares) in stored.iter_mut().enumerate() {
                    *squares = array::from_fn(|at| plane[at].0[n].wrapping_sub(before[at].0[n]));
                }
                before = plane;
            }
        }
        let checksum = adler2::adler32_slice(&weights);
        [&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes(), &weights].concat()
    }
}

fn checked_weights(file: &[u8]) -> Result<&[u8], NetworkError> {
    let rest = file.strip_prefix(&MAGIC).ok_or(NetworkError::NotANetwork)?;
    let (version, rest) = split_number(rest)?;
    let (checksum, weights) = split_number(rest)?;
    if version != VERSION {
        return Err(NetworkError::Version(version));
    }
    if weights.len() != size_of::<Network>() {
        return Err(NetworkError::Length(weights.len()));
    }
    if adler2::adler32_slice(weights) != checksum {
        return Err(NetworkError::Checksum);
    }
    Ok(weights)
}

fn split_number(bytes: &[u8]) -> Result<(u32, &[u8]), NetworkError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(NetworkError::NotANetwork)?;
    Ok((u32::from_le_bytes(*number), rest))
}
