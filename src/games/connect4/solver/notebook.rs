//! A cache of answers about positions, shared by the whole process.

use std::collections::HashMap;
use std::sync::LazyLock;

use parking_lot::Mutex;
use parlor_solver::Position;

/// Enough for a few hundred games. A full cache is emptied.
const MOST_NOTES: usize = 20_000;

pub struct Notebook<T>(LazyLock<Mutex<HashMap<Position, T>>>);

impl<T: Clone> Notebook<T> {
    pub const fn empty() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub fn get(&self, position: Position) -> Option<T> {
        self.0.lock().get(&position).cloned()
    }

    pub fn insert(&self, position: Position, answer: T) {
        let mut notes = self.0.lock();
        if notes.len() >= MOST_NOTES {
            notes.clear();
        }
        notes.insert(position, answer);
    }
}
