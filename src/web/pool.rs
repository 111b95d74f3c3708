//! Work that must not hold up the threads that serve requests.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::Semaphore;

use super::WebError;
use super::server::limits::WAITING_SEARCHES;
use crate::table::CancelOnDrop;

/// Runs brief work that waits on a lock or the disk, while other requests go on.
pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    tokio::task::block_in_place(work)
}

/// The same, for work that every move causes. [`blocking`] hands all of its thread's other tasks to
/// a new thread, and they wait until that one is scheduled; here only the caller waits.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, WebError> + Send + 'static,
) -> Result<T, WebError> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|_| WebError::internal("Something went wrong inside Parlor."))?
}

/// A bounded set of threads for searches and simulations.
#[derive(Clone)]
pub struct Pool {
    running: Arc<Semaphore>,
    waiting: Arc<Semaphore>,
}

impl Pool {
    pub fn new() -> Self {
        let threads =
            std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8));
        Self {
            running: Arc::new(Semaphore::new(threads)),
            waiting: Arc::new(Semaphore::new(WAITING_SEARCHES)),
        }
    }

    /// Runs `work` when a thread is free. Its flag is raised if the caller stops waiting, as when
    /// a request goes away.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, WebError> {
        let busy =
            || WebError::busy("The computer has too much to think about. Try again in a moment.");
        let place_in_queue = self.waiting.try_acquire().map_err(|_| busy())?;
        let thread = self
            .running
            .clone()
            .acquire_owned()
            .await
            .map_err(|_| busy())?;
        drop(place_in_queue);
        let cancel = CancelOnDrop::default();
        let flag = cancel.flag();
        // The permit moves into the task, so it is held until the work has really stopped.
        let task = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            work(&flag)
        });
        task.await
            .map_err(|_| WebError::internal("The computer lost its train of thought."))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;
    use std::time::Duration;

    use axum::http::StatusCode;

    use super::*;

    fn until_cancelled(cancel: &AtomicBool) {
        while !cancel.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[tokio::test]
    async fn a_full_pool_refuses_work_until_its_callers_go_away() {
        let pool = Pool::new();
        let mut callers = tokio::task::JoinSet::new();
        while pool.waiting.available_permits() > 0 {
            let pool = pool.clone();
            callers.spawn(async move { pool.run(until_cancelled).await });
            tokio::task::yield_now().await;
        }
        let refusal = pool.run(|_| ()).await.unwrap_err();
        assert_eq!(refusal.status, StatusCode::SERVICE_UNAVAILABLE);
        assert!(refusal.sentence.contains("too much to think about"));

        callers.shutdown().await;
        assert_eq!(pool.run(|_| 7).await.unwrap(), 7);
    }
}
