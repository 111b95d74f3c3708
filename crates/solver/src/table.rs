//! The transposition table: bounds found so far, shared by every search without a lock.
//!
//! An entry is one atomic word, so it is never seen half written. From the top it holds a priority
//! (6 bits), the low 50 bits of the key, whether its score is an upper bound, a lower bound or both
//! (2 bits), and the score (6 bits). The hash is a bijection that sends keys with the same low bits
//! to different buckets, so a hit is never false.

use std::alloc::{Layout, handle_alloc_error};
use std::hint::select_unpredictable;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Bounds;
use crate::memory::{Bucket, Buckets, WAYS};

const SCORE: u64 = 63;
const IS_LOWER: u64 = 1 << 6;
const IS_UPPER: u64 = 1 << 7;
const TAG_BITS: u32 = 50;
const TAG: u64 = ((1 << TAG_BITS) - 1) << 8;
const PRIORITY_SHIFT: u32 = 58;
/// The smallest safe size: one bucket for each value of the key bits that an entry does not store.
pub const FEWEST_BYTES: usize = size_of::<Bucket>() << (64 - TAG_BITS);

pub struct Table {
    buckets: Buckets,
    /// Goes up by one each time that enough nodes have been searched to fill the table.
    era: AtomicU64,
    clock: Clock,
}

/// Entries age by the nodes searched. Threads write here, so it has a cache line to itself.
#[derive(Default)]
#[repr(align(64))]
struct Clock {
    nodes: AtomicU64,
}

impl Table {
    /// Under [`FEWEST_BYTES`] it may confuse positions of boards wider or taller than 7x6.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        Ok(Self {
            buckets: Buckets::zeroed(buckets)?,
            era: AtomicU64::new(0),
            clock: Clock::default(),
        })
    }

    /// The largest table that the system grants, from [`FEWEST_BYTES`] up to `bytes`.
    pub fn at_most(bytes: usize) -> Self {
        Self::new(bytes.max(FEWEST_BYTES)).unwrap_or_else(|_| match bytes {
            0..=FEWEST_BYTES => handle_alloc_error(Layout::new::<[u8; FEWEST_BYTES]>()),
            _ => Self::at_most(bytes / 2),
        })
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        self.buckets
            .at_fraction(key.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Starts to bring the key's bucket into the cache.
    #[inline(always)]
    #[allow(unsafe_code, reason = "there is no safe prefetch")]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket(key).as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    /// The stored bounds for `key`. On a miss, they are wider than any score.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let mut found = 0;
        for entry in self.bucket(key) {
            let entry = entry.load(Relaxed);
            found = select_unpredictable(entry & TAG == tag(key), entry, found);
        }
        let score = (found & SCORE) as i8 - 32;
        Bounds {
            lower: select_unpredictable(found & IS_LOWER != 0, score, Bounds::ANY.lower),
            upper: select_unpredictable(found & IS_UPPER != 0, score, Bounds::ANY.upper),
        }
    }

    /// Stores the answer to whether the score is at least `target`. It replaces the key's previous
    /// answer, or else the entry that is cheapest to find again. An entry's work counts half as
    /// much for each era that has passed.
    #[inline(always)]
    pub fn put(&self, key: u64, answer: i32, target: i32, work: u64) {
        let (bucket, tag) = (self.bucket(key), tag(key));
        let era = self.era.load(Relaxed);
        // Priorities wrap around. Measured from half a cycle ago, they compare as plain numbers.
        let origin = era.wrapping_sub(32) << PRIORITY_SHIFT;
        let (mut victim, mut old) = (u64::MAX, 0);
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let is_same = entry & TAG == tag;
            let rank = select_unpredictable(is_same, 0, entry.wrapping_sub(origin) & !0xff);
            victim = victim.min(rank | way as u64);
            old = select_unpredictable(is_same, entry, old);
        }
        let priority = era + u64::from(64 - work.leading_zeros()).min(31);
        let score = (answer + 32) as u64;
        let kind = select_unpredictable(answer >= target, IS_LOWER, IS_UPPER)
            | select_unpredictable(old & SCORE == score, old & (IS_LOWER | IS_UPPER), 0);
        bucket[victim as usize % WAYS]
            .store(priority << PRIORITY_SHIFT | tag | kind | score, Relaxed);
    }

    /// Adds `nodes` to the count that ages the entries.
    pub fn advance(&self, nodes: u64) {
        let era = (self.clock.nodes.fetch_add(nodes, Relaxed) + nodes)
            / (self.buckets.len() * WAYS) as u64;
        if era > self.era.load(Relaxed) {
            self.era.store(era, Relaxed);
        }
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        (self.era, self.clock) = Default::default();
        for entry in self.buckets.as_flattened() {
            entry.store(0, Relaxed);
        }
    }
}

/// A tag is never 0, which marks an empty entry, because each column of a key has a marker bit.
#[inline(always)]
fn tag(key: u64) -> u64 {
    key << 8 & TAG
}
