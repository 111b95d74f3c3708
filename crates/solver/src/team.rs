//! Several threads working on one search.
//!
//! All search the same tree and share the table. Each thread marks the positions that it is
//! searching, and postpones any move but the first that another thread has marked. So they split up
//! where every move must be searched, and stay together where one move should be enough. This is
//! the ABDADA scheme.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MARKS: usize = 1 << 10;

/// Marks are only hints: one that is lost or stale costs time, never a wrong score.
pub struct Team {
    marks: [AtomicU64; MARKS],
    finished: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        Self {
            marks: [const { AtomicU64::new(0) }; MARKS],
            finished: AtomicBool::new(false),
        }
    }

    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.marks[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MARKS.ilog2())) as usize]
    }

    pub fn is_busy(&self, key: u64) -> bool {
        self.mark(key).load(Relaxed) == key
    }

    pub fn enter(&self, key: u64) {
        self.mark(key).store(key, Relaxed);
    }

    pub fn leave(&self, key: u64) {
        let _ = self.mark(key).compare_exchange(key, 0, Relaxed, Relaxed);
    }

    /// Tells the others to stop.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}
