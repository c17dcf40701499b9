//! The kernel for x86-64 processors with AVX2: sixteen neurons at a time.

use std::arch::x86_64::{
    __m128i as Bytes, __m256i as Vector, __m256i as Totals, _mm256_add_epi16 as add,
    _mm256_add_epi32, _mm256_cvtepi8_epi16 as widen, _mm256_madd_epi16, _mm256_max_epi16 as max,
    _mm256_min_epi16 as min, _mm256_mullo_epi16 as multiply, _mm256_sub_epi16 as subtract,
};

super::loops::loops!(#[target_feature(enable = "avx2")]);

#[target_feature(enable = "avx2")]
fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    _mm256_add_epi32(totals, _mm256_madd_epi16(a, b))
}
