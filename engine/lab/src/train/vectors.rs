//! One number for each neuron of a slice, in the forms that training needs.

use std::array;

use bytemuck::{Pod, Zeroable, cast, cast_ref};
use crosier::internal::eval::network::GROUPS;
use wide::{f32x16, i8x16, i8x32, i16x8, i16x16, i16x32, i32x8, i32x16};

use super::shape::WIDTH;

pub const NEURONS: usize = WIDTH / GROUPS;
pub const FLOAT_VECTORS: usize = NEURONS / 16;

pub type Floats = [f32x16; FLOAT_VECTORS];
pub type Sums = [i16x32; NEURONS / 32];

/// A row of rounded weights. It fills one cache line, since training waits mostly for memory.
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

/// Rounds to 16 bits, which add four times as fast as floats.
pub fn to_fixed(floats: f32x16) -> i16x16 {
    cast(cast::<_, [i32x8; 2]>(floats.fast_round_int()).map(i16x8::from_i32x8_saturate))
}

pub fn from_fixed(sums: Sums) -> Floats {
    cast::<_, [i16x16; FLOAT_VECTORS]>(sums).map(|sums| f32x16::from_i32x16(sums.into()))
}
