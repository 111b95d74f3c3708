//! A computer's turn, taken away from the table to be thought about.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_rules::{Action, Seat, View};
use rand_chacha::ChaCha8Rng;

use crate::opponents::Opponent;
use crate::record::Ask;

/// Everything that a computer needs to choose its move, with no hold on the table.
pub struct Thought {
    pub seat: Seat,
    pub ask: Ask,
    pub(super) opponent: Arc<Opponent>,
    pub(super) view: View,
    pub(super) rng: ChaCha8Rng,
    pub(super) cancel: Arc<AtomicBool>,
}

impl Thought {
    /// The move, or `None` if the game moved on meanwhile. This can take seconds.
    pub fn think(mut self) -> Option<Action> {
        self.opponent
            .choose(&self.view, &mut self.rng, &self.cancel)
    }
}

/// A flag that is raised when it is dropped: replacing it cancels all who hold a copy.
#[derive(Default)]
pub struct CancelOnDrop(Arc<AtomicBool>);

impl CancelOnDrop {
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
