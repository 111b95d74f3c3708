//! Whom searches are charged to, on a server for strangers.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchPurpose {
    /// A computer's move in a game.
    Move,
    Analysis,
}

/// One owner's account of the solver's time.
pub trait SearchMeter: Send + Sync {
    /// Held through each of the owner's searches, so that they leave threads for other owners.
    fn turn(&self, purpose: SearchPurpose) -> Arc<Semaphore>;

    /// How long the owner must wait, if they have used more than their share.
    fn time_owed(&self, purpose: SearchPurpose) -> Option<Duration>;

    /// Runs a search and charges for it.
    fn run(&self, purpose: SearchPurpose, search: &mut (dyn FnMut() + Send));
}
