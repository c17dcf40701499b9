//! The network's weights, and their file. `docs/training.md` gives the format.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};

use super::features::{OUTPUT_BUCKETS, ROWS, ROWS_PER_BUCKET};

/// Neurons for each side.
pub const WIDTH: usize = 512;
/// A neuron's sum is clipped to `0..=ACTIVATION_MAX`, then squared.
pub const ACTIVATION_MAX: i16 = 127;
/// Turns the weighted sum of the squares into a score.
pub const OUTPUT_DIVISOR: i32 = 8192;

// Weights of 8 bits cannot overflow either layer, whatever a file holds.
const _: () = assert!(2 * WIDTH as i64 * (ACTIVATION_MAX as i64).pow(2) * 128 <= i32::MAX as i64);

const MAGIC: [u8; 8] = *b"CROSIER\0";
const VERSION: u32 = 1;

/// One weight for each neuron.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i8; WIDTH]);

/// All the weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    pub inputs: [Row; ROWS],
    pub bias: Row,
    /// For the mover's neurons, then for the other side's.
    pub outputs: [[Row; 2]; OUTPUT_BUCKETS],
}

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
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let file = include_bytes!(env!("EMBEDDED_NETWORK"));
            Network::from_file(file).expect("the embedded network is sound").into()
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn from_file(file: &[u8]) -> Result<Box<Self>, NetworkError> {
        let rest = file.strip_prefix(&MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (version, rest) = split_number(rest)?;
        let (checksum, weights) = split_number(rest)?;
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        if weights.len() != size_of::<Self>() {
            return Err(NetworkError::Length(weights.len()));
        }
        if adler2::adler32_slice(weights) != checksum {
            return Err(NetworkError::Checksum);
        }
        let mut network = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(weights);
        network.combine_with_first_bucket(i8::wrapping_add);
        Ok(network)
    }

    pub fn to_file(&self) -> Vec<u8> {
        let mut stored = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *stored).copy_from_slice(bytemuck::bytes_of(self));
        stored.combine_with_first_bucket(i8::wrapping_sub);
        let weights = bytemuck::bytes_of(&*stored);
        let checksum = adler2::adler32_slice(weights);
        [&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes(), weights].concat()
    }

    /// The file holds later king buckets as differences from the first, which compress better.
    fn combine_with_first_bucket(&mut self, combine: impl Fn(i8, i8) -> i8) {
        let (first, later) = self.inputs.split_at_mut(ROWS_PER_BUCKET);
        for (row, base) in later.iter_mut().zip(first.iter().cycle()) {
            for (weight, &base) in row.0.iter_mut().zip(&base.0) {
                *weight = combine(*weight, base);
            }
        }
    }
}

fn split_number(bytes: &[u8]) -> Result<(u32, &[u8]), NetworkError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(NetworkError::NotANetwork)?;
    Ok((u32::from_le_bytes(*number), rest))
}
