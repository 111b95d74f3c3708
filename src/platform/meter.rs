//! Charging search time to owners, on a public server.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchPurpose {
    /// A computer's move in a game.
    Move,
    Analysis,
}

/// Tracks one owner's use of solver time.
pub trait SearchMeter: Send + Sync {
    /// Held during each of the owner's searches, so that one owner cannot use every thread.
    fn turn(&self, purpose: SearchPurpose) -> Arc<Semaphore>;

    /// How long the owner must wait, if they have used more than their share.
    fn required_wait(&self, purpose: SearchPurpose) -> Option<Duration>;

    /// Runs a search and charges for it.
    fn run(&self, purpose: SearchPurpose, search: &mut (dyn FnMut() + Send));
}
