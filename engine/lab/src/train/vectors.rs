//! One number for each neuron of a slice, in the forms that training needs.

use std::array;

use bytemuck::{Pod, Zeroable, cast, cast_ref};
use crosier::internal::eval::network::{GROUPS, WIDTH};
use wide::{f32x16, i8x16, i8x32, i16x16, i16x32, i32x16, u32x16};

pub const NEURONS: usize = WIDTH / GROUPS;
pub const FLOAT_VECTORS: usize = NEURONS / 16;

pub type Floats = [f32x16; FLOAT_VECTORS];
pub type Sums = [i16x32; NEURONS / 32];
/// The upper 16 bits of each float. That is enough for a gradient, and loads twice as fast.
pub type Halves = [u32x16; FLOAT_VECTORS / 2];

/// Training waits mostly for the cache, and these fill one line of it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Rounded(pub [i8; NEURONS]);

pub fn widen(numbers: &Rounded) -> Sums {
    cast::<_, [i8x32; NEURONS / 32]>(*numbers).map(i16x32::from)
}

pub fn narrow(sums: Sums) -> Rounded {
    Rounded(cast::<_, [i16; NEURONS]>(sums).map(|sum| sum as i8))
}

pub fn add(a: Floats, b: Floats) -> Floats {
    array::from_fn(|i| a[i] + b[i])
}

pub fn to_floats(numbers: &Rounded, vector: usize) -> f32x16 {
    let bytes = cast_ref::<_, [i8x16; FLOAT_VECTORS]>(numbers)[vector];
    f32x16::from_i32x16(i32x16::from(i16x16::from(bytes)))
}

pub fn to_halves(floats: Floats) -> Halves {
    let bits: [u32x16; FLOAT_VECTORS] = cast(floats);
    array::from_fn(|i| bits[2 * i] & u32x16::splat(0xffff_0000) | bits[2 * i + 1] >> 16)
}

/// The first float of a pair keeps the second's bits, as noise below its own precision.
pub fn from_halves(halves: Halves) -> Floats {
    cast(halves.map(|pair| [pair, pair << 16]))
}
