//! Searches and simulations, which must not hold up the threads that serve requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Semaphore;

use super::tasks::search;
use crate::words::t;

pub const WAITING_SEARCHES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(searches_busy))]
pub struct TooBusy;

/// A bounded set of threads for slow work. Clones share them.
#[derive(Clone, Default)]
pub struct SearchPool {
    /// Computers' moves have a queue of their own, so that no flood of analysis holds up a game.
    moves: SearchQueue,
    other: SearchQueue,
}

impl SearchPool {
    /// Runs `work` when a thread is free. Its flag is raised if the caller stops waiting, as when
    /// a request goes away. In a browser it is run again for as long as [`sliced`](super::sliced) cuts it
    /// short, so it must change nothing.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        self.other.run(work).await
    }

    /// The same, for a computer's move in a game.
    pub async fn run_move<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        self.moves.run(work).await
    }
}

#[derive(Clone)]
struct SearchQueue {
    running: Arc<Semaphore>,
    waiting: Arc<Semaphore>,
}

impl Default for SearchQueue {
    fn default() -> Self {
        let threads =
            std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8));
        Self {
            running: Arc::new(Semaphore::new(threads)),
            waiting: Arc::new(Semaphore::new(WAITING_SEARCHES)),
        }
    }
}

impl SearchQueue {
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        let place_in_queue = self.waiting.try_acquire().map_err(|_| TooBusy)?;
        let thread = Arc::new(
            self.running
                .clone()
                .acquire_owned()
                .await
                .map_err(|_| TooBusy)?,
        );
        drop(place_in_queue);

        let cancel = CancelOnDrop::default();
        let flag = cancel.flag();
        // The permit moves into the task, so it is held until the work has really stopped.
        let task = move || {
            let _thread = &thread;
            work(&flag)
        };
        Ok(search(task).await)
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn until_cancelled(cancel: &AtomicBool) {
        while !cancel.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[tokio::test]
    async fn a_full_pool_refuses_all_but_moves_until_its_callers_go_away() {
        let pool = SearchPool::default();
        let mut callers = tokio::task::JoinSet::new();
        while pool.other.waiting.available_permits() > 0 {
            let pool = pool.clone();
            callers.spawn(async move { pool.run(until_cancelled).await });
            tokio::task::yield_now().await;
        }
        assert_eq!(pool.run(|_| ()).await, Err(TooBusy));
        assert_eq!(pool.run_move(|_| 4).await, Ok(4));
        callers.shutdown().await;
        assert_eq!(pool.run(|_| 7).await.unwrap(), 7);
    }
}
