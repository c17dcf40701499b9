//! The number formats of the teacher's file.

use anyhow::{Context, Result, ensure};
use bytemuck::Pod;

const PACKED_TAG: &[u8] = b"COMPRESSED_LEB128";

/// Reads little-endian numbers off the front of the file.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self(file)
    }

    pub fn one<T: Pod>(&mut self) -> Result<T> {
        Ok(self.many(1)?[0])
    }

    pub fn many<T: Pod>(&mut self, count: usize) -> Result<Vec<T>> {
        Ok(bytemuck::pod_collect_to_vec(self.bytes(count * size_of::<T>())?))
    }

    /// A block of signed LEB128 numbers, gathered into rows.
    pub fn packed<Number: Pod + TryFrom<i64>, Row: Pod>(&mut self) -> Result<Vec<Row>> {
        ensure!(self.bytes(PACKED_TAG.len())? == PACKED_TAG, "a packed block is missing");
        let length: u32 = self.one()?;
        let (mut block, mut numbers) = (self.bytes(length as usize)?, Vec::new());
        while !block.is_empty() {
            let number = Number::try_from(leb128::read::signed(&mut block)?);
            numbers.push(number.ok().context("a weight is too large")?);
        }
        Ok(bytemuck::pod_collect_to_vec(&numbers))
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("it is cut short")
    }
}
