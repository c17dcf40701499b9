//! The network's two inner loops, once for each instruction set. All give the same numbers.

#![allow(unsafe_code, reason = "AVX2 may be called only after a check at run time")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

use bytemuck::{Pod, Zeroable};

use super::network::{Row, WIDTH};

/// One side's neurons before activation: the bias, plus a row for each piece.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Sums(pub [i16; WIDTH]);

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Kernel {
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// The fastest one here.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(InstructionSet::Avx2);
        }
        cfg_select! {
            target_feature = "simd128" => Self(InstructionSet::Simd128),
            _ => Self::PORTABLE,
        }
    }

    /// Sets `sums` to `before`, plus the `added` rows, less the `removed` ones.
    #[inline]
    pub fn update<const ADDED: usize, const REMOVED: usize>(
        self,
        sums: &mut Sums,
        before: &Sums,
        added: [&Row; ADDED],
        removed: [&Row; REMOVED],
    ) {
        match self.0 {
            InstructionSet::Portable => portable::update(sums, before, added, removed),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `best` makes this kernel, after it has detected AVX2.
            InstructionSet::Avx2 => unsafe { avx2::update(sums, before, added, removed) },
            #[cfg(target_feature = "simd128")]
            InstructionSet::Simd128 => simd128::update(sums, before, added, removed),
        }
    }

    /// Clips and squares each sum, and adds them up by their weights.
    #[inline]
    pub fn output(self, sums: &Sums, weights: &Row) -> i32 {
        match self.0 {
            InstructionSet::Portable => portable::output(sums, weights),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `best` makes this kernel, after it has detected AVX2.
            InstructionSet::Avx2 => unsafe { avx2::output(sums, weights) },
            #[cfg(target_feature = "simd128")]
            InstructionSet::Simd128 => simd128::output(sums, weights),
        }
    }
}
