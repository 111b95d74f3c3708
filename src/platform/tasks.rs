//! The same calls on either platform.

use std::time::Duration;

#[cfg(not(native))]
pub use super::browser::{blocking, search, sleep, sliced, spawn, spawn_blocking, time_zone};
#[cfg(native)]
pub use super::native::{blocking, search, sleep, sliced, spawn, spawn_blocking, time_zone};

/// The result of `task`, if it finishes within `time`.
pub async fn timeout<T>(time: Duration, task: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        result = task => Some(result),
        () = sleep(time) => None,
    }
}
