//! The kernel for WebAssembly's SIMD: eight neurons at a time.

use std::arch::wasm32::{
    i16x8_add as add, i16x8_extend_low_i8x16, i16x8_max as max, i16x8_min as min,
    i16x8_mul as multiply, i16x8_sub as subtract, i32x4_add, i32x4_dot_i16x8, u64x2,
    v128 as Vector, v128 as Totals,
};

type Bytes = u64;

super::loops::loops!();

fn widen(weights: Bytes) -> Vector {
    i16x8_extend_low_i8x16(u64x2(weights, 0))
}

fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    i32x4_add(totals, i32x4_dot_i16x8(a, b))
}
