//! The memory of the hash table.

#[cfg(target_family = "wasm")]
use std::arch::wasm32::v128;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::Zeroable;

pub const WORDS_PER_BUCKET: usize = 4;

/// One bucket, which fills half of a cache line.
#[derive(Zeroable)]
#[repr(C, align(32))]
pub struct Words([AtomicU64; WORDS_PER_BUCKET]);

/// Web Workers share no heap, so a shared table lies outside it, behind two functions that take a
/// byte address. Calls are slow, so `load` returns two words at once.
#[allow(improper_ctypes_definitions, reason = "a vector is one of wasm's own types")]
#[cfg(target_family = "wasm")]
pub struct ForeignMemory {
    pub bytes: usize,
    pub load: extern "C" fn(usize) -> v128,
    pub store: extern "C" fn(usize, u64),
}

pub enum Storage {
    Own(Box<[Words]>),
    #[cfg(target_family = "wasm")]
    Foreign(ForeignMemory),
}

#[derive(Clone, Copy)]
pub enum Bucket<'a> {
    Own(&'a Words),
    #[cfg(target_family = "wasm")]
    Foreign(&'a ForeignMemory, usize),
}

impl Storage {
    pub fn new(buckets: usize) -> Option<Self> {
        let mut memory = Vec::new();
        memory.try_reserve_exact(buckets).ok()?;
        #[cfg(all(feature = "native", target_os = "linux"))]
        ask_for_huge_pages(memory.spare_capacity_mut());
        memory.resize_with(buckets, Words::zeroed);
        Some(Self::Own(memory.into()))
    }

    #[inline]
    pub fn buckets(&self) -> usize {
        match self {
            Self::Own(buckets) => buckets.len(),
            #[cfg(target_family = "wasm")]
            Self::Foreign(memory) => memory.bytes / size_of::<Words>(),
        }
    }

    #[inline]
    pub fn bucket(&self, index: usize) -> Bucket<'_> {
        match self {
            Self::Own(buckets) => Bucket::Own(&buckets[index]),
            #[cfg(target_family = "wasm")]
            Self::Foreign(memory) => Bucket::Foreign(memory, index * size_of::<Words>()),
        }
    }
}

/// With small pages, nearly every probe would also miss the TLB.
#[cfg(all(feature = "native", target_os = "linux"))]
#[allow(unsafe_code, reason = "advice on memory has no safe form")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        _ = unsafe { madvise(start.add(skipped).cast(), length, Advice::LinuxHugepage) };
    }
}

impl Bucket<'_> {
    #[inline]
    pub fn load(self) -> [u64; WORDS_PER_BUCKET] {
        match self {
            Self::Own(words) => words.0.each_ref().map(|word| word.load(Relaxed)),
            #[cfg(target_family = "wasm")]
            Self::Foreign(memory, start) => {
                bytemuck::cast([(memory.load)(start), (memory.load)(start + size_of::<v128>())])
            }
        }
    }

    #[inline]
    pub fn store(self, index: usize, word: u64) {
        match self {
            Self::Own(words) => words.0[index].store(word, Relaxed),
            #[cfg(target_family = "wasm")]
            Self::Foreign(memory, start) => (memory.store)(start + index * size_of::<u64>(), word),
        }
    }

    /// Starts to fetch the bucket into the cache.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    #[allow(unsafe_code, reason = "prefetching has no safe form")]
    pub fn prefetch(self) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let Self::Own(words) = self;
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(words).cast()) }
    }
}
