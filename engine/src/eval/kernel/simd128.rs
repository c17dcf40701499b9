//! The kernel for WebAssembly's SIMD: eight neurons at a time.

use std::arch::wasm32::{
    i16x8_add, i16x8_extend_low_i8x16, i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i16x8_sub,
    i32x4_add, i32x4_dot_i16x8, u64x2, v128,
};

use bytemuck::{cast, cast_mut, cast_ref};

use super::Sums;
use crate::eval::network::{ACTIVATION_MAX, Row, WIDTH};

/// A turn of a loop is dear in wasm, so each turn does this many vectors.
const UNROLL: usize = 8;
const TURNS: usize = WIDTH / 8 / UNROLL;

type Vectors = [[v128; UNROLL]; TURNS];

fn widened(row: &Row, turn: usize, index: usize) -> v128 {
    i16x8_extend_low_i8x16(u64x2(cast_ref::<_, [[u64; UNROLL]; TURNS]>(row)[turn][index], 0))
}

#[inline(never)]
pub fn update<const ADDED: usize, const REMOVED: usize>(
    sums: &mut Sums,
    before: &Sums,
    added: [&Row; ADDED],
    removed: [&Row; REMOVED],
) {
    for turn in 0..TURNS {
        for index in 0..UNROLL {
            let mut sum = cast_ref::<_, Vectors>(before)[turn][index];
            for row in added {
                sum = i16x8_add(sum, widened(row, turn, index));
            }
            for row in removed {
                sum = i16x8_sub(sum, widened(row, turn, index));
            }
            cast_mut::<_, Vectors>(sums)[turn][index] = sum;
        }
    }
}

#[inline(never)]
pub fn output(sums: &Sums, weights: &Row) -> i32 {
    let (zero, max) = (i16x8_splat(0), i16x8_splat(ACTIVATION_MAX));
    let mut totals = [zero; 2];
    for (turn, sums) in cast_ref::<_, Vectors>(sums).iter().enumerate() {
        for (index, &sum) in sums.iter().enumerate() {
            let clipped = i16x8_min(i16x8_max(sum, zero), max);
            let weighted = i16x8_mul(clipped, widened(weights, turn, index));
            totals[index % 2] = i32x4_add(totals[index % 2], i32x4_dot_i16x8(weighted, clipped));
        }
    }
    cast::<_, [i32; 8]>(totals).iter().sum()
}
