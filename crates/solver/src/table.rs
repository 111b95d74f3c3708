//! Bounds found so far, shared by every search.

use std::sync::atomic::{AtomicU64, Ordering};

pub struct Table(Vec<AtomicU64>);

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self((0..megabytes << 17).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }

    pub fn get(&self, key: u64) -> Option<(i32, i32)> {
        let entry = self.slot(key).load(Ordering::Relaxed);
        (entry >> 12 == key).then(|| ((entry >> 6 & 63) as i32 - 32, (entry & 63) as i32 - 32))
    }

    pub fn put(&self, key: u64, lower: i32, upper: i32) {
        let entry = key << 12 | ((lower + 32) as u64) << 6 | (upper + 32) as u64;
        self.slot(key).store(entry, Ordering::Relaxed);
    }
}
