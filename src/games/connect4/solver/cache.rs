//! A cache of answers about positions, shared by the whole process.

use std::collections::HashMap;
use std::sync::LazyLock;

use parking_lot::Mutex;
use parlor_solver::Position;

/// Enough for a few hundred games. A full cache is emptied.
const MOST_ENTRIES: usize = 20_000;

pub struct PositionCache<T>(LazyLock<Mutex<HashMap<Position, T>>>);

impl<T: Clone> PositionCache<T> {
    pub const fn empty() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub fn get(&self, position: Position) -> Option<T> {
        self.0.lock().get(&position).cloned()
    }

    pub fn insert(&self, position: Position, answer: T) {
        let mut entries = self.0.lock();
        if entries.len() >= MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(position, answer);
    }
}
