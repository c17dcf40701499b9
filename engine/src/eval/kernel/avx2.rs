//! The kernel for x86-64 processors with AVX2: sixteen neurons at a time.

use std::arch::x86_64::{
    __m128i, __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_cvtepi8_epi16, _mm256_madd_epi16,
    _mm256_max_epi16, _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16,
    _mm256_setzero_si256, _mm256_sub_epi16,
};

use bytemuck::{cast, cast_mut, cast_ref};

use super::Sums;
use crate::eval::network::{ACTIVATION_MAX, Row, WIDTH};

const VECTORS: usize = WIDTH / 16;

type Vectors = [__m256i; VECTORS];

#[target_feature(enable = "avx2")]
fn widened(row: &Row, index: usize) -> __m256i {
    _mm256_cvtepi8_epi16(cast_ref::<_, [__m128i; VECTORS]>(row)[index])
}

#[target_feature(enable = "avx2")]
pub fn update<const ADDED: usize, const REMOVED: usize>(
    sums: &mut Sums,
    before: &Sums,
    added: [&Row; ADDED],
    removed: [&Row; REMOVED],
) {
    for index in 0..VECTORS {
        let mut sum = cast_ref::<_, Vectors>(before)[index];
        for row in added {
            sum = _mm256_add_epi16(sum, widened(row, index));
        }
        for row in removed {
            sum = _mm256_sub_epi16(sum, widened(row, index));
        }
        cast_mut::<_, Vectors>(sums)[index] = sum;
    }
}

#[target_feature(enable = "avx2")]
pub fn output(sums: &Sums, weights: &Row) -> i32 {
    let (zero, max) = (_mm256_setzero_si256(), _mm256_set1_epi16(ACTIVATION_MAX));
    let mut total = zero;
    for (index, &sum) in cast_ref::<_, Vectors>(sums).iter().enumerate() {
        let clipped = _mm256_min_epi16(_mm256_max_epi16(sum, zero), max);
        let weighted = _mm256_mullo_epi16(clipped, widened(weights, index));
        total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, clipped));
    }
    cast::<_, [i32; 8]>(total).iter().sum()
}
