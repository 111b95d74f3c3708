//! Bounds found so far, shared by every search without a lock.
//!
//! An entry is one atomic word, so it is never seen half written. From the top it holds a priority
//! (12 bits), the low 40 bits of the key, and the two bounds (6 bits each). The hash is a bijection
//! that sends keys with the same low bits to different buckets, so a hit is never false.

use std::hint::select_unpredictable;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Bounds;
use crate::key::KEY_BITS;
use crate::memory::{Bucket, Buckets, WAYS};

const TAG_BITS: u32 = 40;
const TAG: u64 = ((1 << TAG_BITS) - 1) << 12;
const PRIORITY_SHIFT: u32 = 52;
/// One for each value of the key's bits that an entry leaves out.
const FEWEST_BUCKETS: usize = 1 << (KEY_BITS - TAG_BITS);

pub struct Table {
    buckets: Buckets,
    /// It goes up each time that the table could have filled over.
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
    /// The system supplies each page when it is first touched.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let buckets = (bytes / size_of::<Bucket>()).max(FEWEST_BUCKETS);
        Ok(Self {
            buckets: Buckets::zeroed(buckets)?,
            era: AtomicU64::new(0),
            clock: Clock::default(),
        })
    }

    /// The largest table, up to `bytes`, that the system grants.
    pub fn at_most(bytes: usize) -> Self {
        Self::new(bytes).unwrap_or_else(|_| match bytes {
            0 => std::alloc::handle_alloc_error(std::alloc::Layout::new::<[Bucket; FEWEST_BUCKETS]>()),
            _ => Self::at_most(bytes / 2),
        })
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        const SCATTER: u64 = 0x1_3c6e_f372_fe95 << (64 - KEY_BITS);
        self.buckets.at_fraction(key.wrapping_mul(SCATTER))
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

    /// What is known of the key; on a miss, wider bounds than any score.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let mut found = 0;
        for entry in self.bucket(key) {
            let entry = entry.load(Relaxed);
            found = select_unpredictable(entry & TAG == tag(key), entry, found);
        }
        Bounds::from_bits(found)
    }

    /// Adds to what is known of the key, or else replaces the entry that is cheapest to find
    /// again. An entry counts as half the work for each era that has passed.
    #[inline(always)]
    pub fn put(&self, key: u64, bounds: Bounds, work: u64) {
        let (bucket, tag) = (self.bucket(key), tag(key));
        let era = self.era.load(Relaxed);
        // Priorities wrap; counted from half a turn ago, they compare as plain numbers.
        let origin = era.wrapping_sub(1 << 11) << PRIORITY_SHIFT;
        let (mut victim, mut old) = (u64::MAX, 0);
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let is_same = entry & TAG == tag;
            let rank = select_unpredictable(is_same, 0, entry.wrapping_sub(origin) & !0xfff);
            victim = victim.min(rank | way as u64);
            old = select_unpredictable(is_same, entry, old);
        }
        let priority = era + u64::from(64 - work.leading_zeros());
        let bounds = bounds.and(Bounds::from_bits(old));
        bucket[victim as usize % WAYS]
            .store(priority << PRIORITY_SHIFT | tag | bounds.to_bits(), Relaxed);
    }

    /// Counts `nodes` more as searched.
    pub fn advance(&self, nodes: u64) {
        let era = (self.clock.nodes.fetch_add(nodes, Relaxed) + nodes)
            / (self.buckets.len() * WAYS) as u64;
        if era > self.era.load(Relaxed) {
            self.era.store(era, Relaxed);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.clock.nodes.load(Relaxed)
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        (self.era, self.clock) = Default::default();
        for entry in self.buckets.as_flattened() {
            entry.store(0, Relaxed);
        }
    }
}

/// Never 0, like an empty entry's: each column of a key has its marker.
#[inline(always)]
fn tag(key: u64) -> u64 {
    key << 12 & TAG
}
