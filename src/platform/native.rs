//! Tasks on tokio's threads.

use std::time::{Duration, Instant};

use crate::words::Language;

/// Runs brief work that waits on a lock or the disk, while other requests go on.
pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    tokio::task::block_in_place(work)
}

/// Like [`blocking`], but for work that every move causes. [`blocking`] moves its thread's other
/// tasks to a new thread, which delays them until that is scheduled. Here only the caller waits.
pub async fn spawn_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let language = Language::current();
    match tokio::task::spawn_blocking(move || language.speak(work))
        .await
        .map_err(|error| error.try_into_panic())
    {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The program is stopping.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// Starts a task, unless there is no runtime left to run it.
pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    if let Ok(runtime) = tokio::runtime::Handle::try_current() {
        runtime.spawn(task);
    }
}

pub async fn sleep(time: Duration) {
    tokio::time::sleep(time).await;
}

pub use spawn_blocking as search;

/// Runs `search` until `deadline`, when it returns `None`. It has its own thread here, so it need
/// not be split into slices as in a browser.
pub fn sliced<T>(
    deadline: Option<Instant>,
    search: impl FnOnce(Option<Instant>) -> Option<T>,
) -> Option<T> {
    search(deadline)
}

/// The time zone that this device is in at `moment`.
pub fn time_zone(_moment: jiff::Timestamp) -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}
