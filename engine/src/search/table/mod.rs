//! The transposition table (TT), or hash table, which all threads share without locks.
//!
//! An entry is one word, and its checksum is made from both the key and that word. So if two
//! threads write at once, the torn entry fails its checksum, and counts as a miss.

mod entry;
mod storage;

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use self::entry::{AGES, staleness};
pub use self::entry::{Bound, Entry};
#[cfg(target_family = "wasm")]
pub use self::storage::ForeignMemory;
use self::storage::{Bucket, Storage, WORDS_PER_BUCKET, Words};
use super::score::Depth;

/// A bucket's first words are entries, and its last holds their checksums.
const ENTRIES: usize = WORDS_PER_BUCKET - 1;
const CHECKS: usize = ENTRIES;
const CHECK_BITS: usize = 21;
const CHECK_MASK: u64 = (1 << CHECK_BITS) - 1;

/// Ageing: for replacement, each later search makes an entry count this many plies shallower.
const STALENESS_COST: Depth = 4;
/// A newer result replaces one for the same position that is deeper by at most this.
const REPLACEMENT_SLACK: Depth = 3;
/// A deeper result is kept for this many later searches, whose first iterations would overwrite it.
const FRESH_SEARCHES: u8 = 2;

/// A copy of a bucket's words, which other threads cannot change.
struct Snapshot([u64; WORDS_PER_BUCKET]);

impl Snapshot {
    #[inline(always)]
    fn find(&self, key: u64) -> Option<(usize, u64)> {
        let checks = self.0[CHECKS];
        let mut words = (0..ENTRIES).map(|slot| (slot, self.0[slot]));
        words.find(|&(slot, word)| checks >> (CHECK_BITS * slot) & CHECK_MASK == check(key, word))
    }

    fn slot_to_replace(&self, age: u8) -> usize {
        let worth = |&slot: &usize| {
            let word = self.0[slot];
            let depth = if word == 0 { Depth::MIN / 2 } else { Entry::unpack(word, 0).depth };
            depth - STALENESS_COST * Depth::from(staleness(word, age))
        };
        (0..ENTRIES).min_by_key(worth).unwrap_or(0)
    }

    fn write(&self, bucket: Bucket, slot: usize, key: u64, word: u64) {
        let others = self.0[CHECKS] & !(CHECK_MASK << (CHECK_BITS * slot));
        bucket.store(slot, word);
        bucket.store(CHECKS, others | check(key, word) << (CHECK_BITS * slot));
    }
}

fn check(key: u64, word: u64) -> u64 {
    (key ^ word ^ word >> CHECK_BITS ^ word >> (2 * CHECK_BITS)) & CHECK_MASK
}

pub struct Table {
    storage: Storage,
    age: AtomicU8,
}

impl Table {
    pub const DEFAULT_MEGABYTES: usize = 16;
    /// The upper 32 bits of a key pick the bucket, and WebAssembly has 32-bit addresses.
    pub const MAX_MEGABYTES: usize = if usize::BITS < 64 { 1024 } else { 128 * 1024 };

    /// An empty table, if there is memory for it.
    pub fn new(megabytes: usize) -> Option<Self> {
        Some(Self {
            storage: Storage::new((megabytes << 20) / size_of::<Words>())?,
            age: AtomicU8::new(0),
        })
    }

    /// A view of a table that other Workers may be using, whose age is given.
    #[cfg(target_family = "wasm")]
    pub fn in_memory(memory: ForeignMemory, age: u8) -> Self {
        Self { storage: Storage::Foreign(memory), age: AtomicU8::new(age % AGES) }
    }

    pub fn megabytes(&self) -> usize {
        (self.storage.buckets() * size_of::<Words>()) >> 20
    }

    pub fn clear(&self) {
        self.age.store(0, Relaxed);
        for bucket in self.buckets() {
            (0..WORDS_PER_BUCKET).for_each(|index| bucket.store(index, 0));
        }
    }

    pub fn age(&self) -> u8 {
        self.age.load(Relaxed)
    }

    /// Makes all entries one search older.
    pub fn advance_age(&self) {
        self.age.store((self.age() + 1) % AGES, Relaxed);
    }

    /// The thousandths of the table that the latest search has written.
    pub(super) fn hashfull(&self) -> usize {
        let words = self.buckets().flat_map(|bucket| bucket.load().into_iter().take(ENTRIES));
        words.take(1000).filter(|&word| word != 0 && staleness(word, self.age()) == 0).count()
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: u8) -> Entry {
        let found = Snapshot(self.bucket(key).load()).find(key);
        found.map_or(Entry::UNKNOWN, |(_, word)| Entry::unpack(word, ply))
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: u8, mut entry: Entry) {
        let (bucket, age) = (self.bucket(key), self.age());
        let seen = Snapshot(bucket.load());
        let Some((slot, word)) = seen.find(key) else {
            return seen.write(bucket, seen.slot_to_replace(age), key, entry.pack(ply, age));
        };
        let old = Entry::unpack(word, ply);
        let is_deep_enough =
            entry.depth + REPLACEMENT_SLACK + 2 * Depth::from(entry.was_pv) >= old.depth;
        if is_deep_enough || entry.bound == Bound::Exact || staleness(word, age) > FRESH_SEARCHES {
            entry.best_move = entry.best_move.or(old.best_move);
            seen.write(bucket, slot, key, entry.pack(ply, age));
        }
    }

    /// Wasm has no prefetch, and an early load only moves the wait.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.bucket(key).prefetch();
    }

    #[inline]
    fn bucket(&self, key: u64) -> Bucket<'_> {
        self.storage.bucket((((key >> 32) * self.storage.buckets() as u64) >> 32) as usize)
    }

    fn buckets(&self) -> impl Iterator<Item = Bucket<'_>> {
        (0..self.storage.buckets()).map(|index| self.storage.bucket(index))
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::chess::Move;
    use crate::search::score::mated_at;

    fn entry_for(key: u64) -> Entry {
        let mut random = fastrand::Rng::with_seed(key);
        Entry {
            best_move: Move::from_bits(random.u16(..)),
            score: random.i32(-30_000..30_000),
            bound: [Bound::Lower, Bound::Upper, Bound::Exact][random.usize(..3)],
            depth: random.i32(0..=200),
            raw_eval: random.bool().then(|| random.i32(-30_000..30_000)),
            was_pv: random.bool(),
        }
    }

    #[test]
    fn an_entry_reads_back_until_the_table_is_cleared() {
        let (table, mut random) = (Table::new(1).unwrap(), fastrand::Rng::with_seed(1));
        let keys: Vec<_> = (0..500).map(|_| random.u64(..)).collect();
        for &key in &keys {
            table.store(key, 9, entry_for(key));
        }
        assert!(keys.iter().all(|&key| table.probe(key, 3) == entry_for(key)));
        table.clear();
        assert!(keys.iter().all(|&key| table.probe(key, 3) == Entry::UNKNOWN));
    }

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(1).unwrap();
        table.store(7, 10, Entry { score: mated_at(14), ..entry_for(7) });
        assert_eq!(table.probe(7, 2).score, mated_at(6));
    }

    #[test]
    fn threads_that_fight_over_a_bucket_never_read_a_mixture() {
        let table = Table::new(1).unwrap();
        let fight = |seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            for _ in 0..200_000 {
                let (written, read) = (random.u64(1..9), random.u64(1..9));
                table.store(written, 0, entry_for(written));
                assert!([Entry::UNKNOWN, entry_for(read)].contains(&table.probe(read, 0)));
            }
        };
        thread::scope(|scope| (0..2).for_each(|seed| drop(scope.spawn(move || fight(seed)))));
    }
}
