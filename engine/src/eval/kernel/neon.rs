//! The kernel for 64-bit Arm processors: eight neurons at a time.

use std::arch::aarch64::{
    int8x8_t as Bytes, int16x8_t as Vector, int32x4_t as Totals, vaddq_s16 as add, vdupq_n_s16,
    vget_low_s16, vmaxq_s16, vminq_s16, vmlal_high_s16, vmlal_s16, vmovl_s8 as widen, vmulq_s16,
    vsubq_s16 as subtract,
};

use crate::eval::network::ACTIVATION_MAX;

super::loops::loops!(#[target_feature(enable = "neon")]);

#[target_feature(enable = "neon")]
fn clip(sums: Vector) -> Vector {
    vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(ACTIVATION_MAX))
}

#[target_feature(enable = "neon")]
fn add_weighted_squares(totals: Totals, clipped: Vector, weights: Vector) -> Totals {
    let weighted = vmulq_s16(clipped, weights);
    let with_low = vmlal_s16(totals, vget_low_s16(weighted), vget_low_s16(clipped));
    vmlal_high_s16(with_low, weighted, clipped)
}
