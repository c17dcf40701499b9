//! A network's file. `docs/training.md` gives the format.

mod forecast;
mod packing;
mod unpacked;

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};

use super::features::{Layout, PlaneTable};
use super::network::{BLOCK, MAX_WIDTH, Network, Scale};

const MAGIC: [u8; 8] = *b"CROSIER\0";
const VERSION: u32 = 3;
/// This limits the memory, since a small file can unpack into many weights.
const MAX_INPUT_WEIGHTS: usize = 1 << 26;

/// Why a file is not a network that this engine can use.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("it is not a Crosier network")]
    NotANetwork,
    #[error("its format is version {0}, and this engine reads versions 1 to {VERSION}")]
    Version(u32),
    #[error("its width is {0}, and not a multiple of {BLOCK} up to {MAX_WIDTH}")]
    Width(usize),
    #[error("its first layer has {0} weights, and the limit is {MAX_INPUT_WEIGHTS}")]
    Size(usize),
    #[error("its scale is out of range")]
    Scale,
    #[error("it has {found} bytes of weights, not {expected}")]
    Length { found: usize, expected: usize },
    #[error("it is damaged: the checksum does not match")]
    Checksum,
    #[error("its packed weights do not fit its shape")]
    Packing,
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

    /// A network of this shape, whose weights are all zero.
    fn empty_network(&self) -> Result<Box<Network>, NetworkError> {
        let [width, even_chance, spread] =
            [self.width, self.even_chance, self.spread].map(u16::from_le_bytes);
        let (width, layout) = (usize::from(width), Layout::new(&self.planes));
        if !(1..=MAX_WIDTH).contains(&width) || !width.is_multiple_of(BLOCK) {
            return Err(NetworkError::Width(width));
        }
        if layout.rows() * width > MAX_INPUT_WEIGHTS {
            return Err(NetworkError::Size(layout.rows() * width));
        }
        if even_chance == 0 || spread == 0 {
            return Err(NetworkError::Scale);
        }
        Ok(Network::empty(width, layout, Scale { even_chance, spread }))
    }
}

impl Network {
    pub fn from_file(file: &[u8]) -> Result<Box<Self>, NetworkError> {
        let mut rest = file.strip_prefix(&MAGIC).ok_or(NetworkError::NotANetwork)?;
        let version = u32::from_le_bytes(take(&mut rest)?);
        let checksum = u32::from_le_bytes(take(&mut rest)?);
        let is_intact = adler2::adler32_slice(rest) == checksum;
        let header = match version {
            1 => unpacked::header_of_version_1(),
            2..=VERSION => take(&mut rest)?,
            _ => return Err(NetworkError::Version(version)),
        };
        let mut network = header.empty_network()?;
        let read = match version {
            VERSION => network.read_packed(rest),
            _ => unpacked::read(&mut network, version, rest),
        };
        // A wrong length says more than a wrong checksum, since it shows a file that was cut short.
        if !is_intact && !matches!(read, Err(NetworkError::Length { .. })) {
            return Err(NetworkError::Checksum);
        }
        read.map(|()| network)
    }

    fn read_packed(&mut self, mut stored: &[u8]) -> Result<(), NetworkError> {
        let packed_bytes = u32::from_le_bytes(take(&mut stored)?) as usize;
        let width = self.width();
        let rows: &mut [u8] = cast_slice_mut(&mut self.rows);
        let (inputs, others) = rows.split_at_mut(self.layout.rows() * width);
        let plain = [others, bytes_of_mut(&mut self.heads), bytes_of_mut(&mut *self.activity)];
        let expected = packed_bytes.saturating_add(plain.iter().map(|part| part.len()).sum());
        if stored.len() != expected {
            return Err(NetworkError::Length { found: stored.len(), expected });
        }
        for part in plain {
            part.copy_from_slice(&stored[..part.len()]);
            stored = &stored[part.len()..];
        }
        packing::unpack(stored, cast_slice_mut(inputs), &self.layout, width)
            .ok_or(NetworkError::Packing)
    }

    pub fn to_file(&self) -> Vec<u8> {
        let width = self.width();
        let (inputs, others) = cast_slice(&self.rows).split_at(self.layout.rows() * width);
        let packed = packing::pack(cast_slice(inputs), &self.layout, width);
        let contents = [
            bytes_of(&Header::new(width, self.scale, self.layout.table())),
            &(packed.len() as u32).to_le_bytes(),
            others,
            bytes_of(&self.heads),
            bytes_of(&*self.activity),
            &packed,
        ]
        .concat();
        let checksum = adler2::adler32_slice(&contents);
        [&MAGIC[..], &VERSION.to_le_bytes(), &checksum.to_le_bytes(), &contents].concat()
    }
}

fn take<T: Pod>(bytes: &mut &[u8]) -> Result<T, NetworkError> {
    bytes
        .split_off(..size_of::<T>())
        .map(bytemuck::pod_read_unaligned)
        .ok_or(NetworkError::NotANetwork)
}
