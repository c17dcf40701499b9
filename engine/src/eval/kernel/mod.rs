//! The network's inner loops, once for each instruction set. All give the same numbers.

#![allow(unsafe_code, reason = "some instructions may be used only after a check at run time")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod loops;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod scorer;
#[cfg(target_feature = "simd128")]
mod simd128;

use bytemuck::{Pod, Zeroable};

pub use self::scorer::Scorer;
use super::activity;
use super::network::{Activity, BLOCK, Row};

/// The 16-bit sums of one block of neurons.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i16; BLOCK]);

/// One side's neurons before activation: the bias, plus a row for each piece.
pub type Sums = [Block];

/// The activity neurons before activation.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct ActivitySums([i16; activity::WIDTH]);

pub fn widened(row: &Row) -> Box<Sums> {
    row.iter().map(|weights| Block(weights.0.map(i16::from))).collect()
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

/// Calls a function in the module of the kernel's instruction set.
macro_rules! dispatch {
    ($kernel:expr, $($call:tt)*) => {
        match $kernel.0 {
            InstructionSet::Portable => portable::$($call)*,
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `Kernel::all` makes this kernel, after it has detected AVX2.
            InstructionSet::Avx2 => unsafe { avx2::$($call)* },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above, for AVX-512.
            InstructionSet::Avx512 => unsafe { avx512::$($call)* },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: as above, for NEON.
            InstructionSet::Neon => unsafe { neon::$($call)* },
            #[cfg(target_feature = "simd128")]
            InstructionSet::Simd128 => simd128::$($call)*,
        }
    };
}

impl Kernel {
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// The kernels that this processor can run, from the slowest up.
    pub fn all() -> impl Iterator<Item = Self> {
        let sets = [
            (InstructionSet::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512, is_x86_feature_detected!("avx512bw")),
            #[cfg(target_arch = "aarch64")]
            (InstructionSet::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            #[cfg(target_feature = "simd128")]
            (InstructionSet::Simd128, true),
        ];
        sets.into_iter().filter_map(|(set, is_present)| is_present.then_some(Self(set)))
    }

    pub fn best() -> Self {
        Self::all().last().unwrap_or(Self::PORTABLE)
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
        dispatch!(self, update(sums, before, added, removed));
    }

    #[inline]
    pub fn activity(self, weights: &Activity, selected: &[u16]) -> ActivitySums {
        dispatch!(self, activity(weights, selected))
    }

    /// The score, from the accumulators of the mover and the other side, and the activity neurons.
    #[inline]
    pub fn score(self, sides: [&Sums; 2], activity: &ActivitySums, scorer: &Scorer) -> i32 {
        dispatch!(self, score(sides, activity, scorer))
    }
}
