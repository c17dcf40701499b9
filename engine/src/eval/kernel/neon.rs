//! The kernel for 64-bit Arm processors: eight neurons at a time.

use std::arch::aarch64::{
    int8x8_t as Bytes, int16x8_t as Vector, int32x4_t as Totals, vaddq_s16 as add, vaddq_s32,
    vget_low_s16, vmaxq_s16 as max, vminq_s16 as min, vmovl_s8 as widen, vmull_high_s16, vmull_s16,
    vmulq_s16 as multiply, vpaddq_s32, vsubq_s16 as subtract,
};

super::loops::loops!(#[target_feature(enable = "neon")]);

#[target_feature(enable = "neon")]
fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    let low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
    vaddq_s32(totals, vpaddq_s32(low, vmull_high_s16(a, b)))
}
