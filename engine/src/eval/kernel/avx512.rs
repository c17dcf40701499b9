//! The kernel for x86-64 processors with AVX-512: thirty-two neurons at a time.

use std::arch::x86_64::{
    __m256i as Bytes, __m512i as Vector, __m512i as Totals, _mm512_add_epi16 as add,
    _mm512_add_epi32, _mm512_cvtepi8_epi16 as widen, _mm512_madd_epi16, _mm512_max_epi16 as max,
    _mm512_min_epi16 as min, _mm512_mullo_epi16 as multiply, _mm512_sub_epi16 as subtract,
};

super::loops::loops!(#[target_feature(enable = "avx512bw")]);

#[target_feature(enable = "avx512bw")]
fn add_products(totals: Totals, a: Vector, b: Vector) -> Totals {
    _mm512_add_epi32(totals, _mm512_madd_epi16(a, b))
}
