//! The kernel for x86-64 processors with AVX2: sixteen neurons at a time.

use std::arch::x86_64::{
    __m128i as Bytes, __m256i as Vector, __m256i as Totals, _mm256_add_epi16 as add,
    _mm256_add_epi32, _mm256_cvtepi8_epi16 as widen, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_sub_epi16 as subtract,
};

use crate::eval::network::ACTIVATION_MAX;

super::loops::loops!(#[target_feature(enable = "avx2")]);

#[target_feature(enable = "avx2")]
fn clipped_square(sums: Vector) -> Vector {
    let positive = _mm256_max_epi16(sums, _mm256_set1_epi16(0));
    let clipped = _mm256_min_epi16(positive, _mm256_set1_epi16(ACTIVATION_MAX));
    _mm256_mullo_epi16(clipped, clipped)
}

#[target_feature(enable = "avx2")]
fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    _mm256_add_epi32(totals, _mm256_madd_epi16(a, b))
}
