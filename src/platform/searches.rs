//! Searches and simulations, which must not hold up the threads that serve requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::meter::{SearchMeter, SearchPurpose};
use super::tasks::{search, sleep, timeout};
use crate::words::{t, wait_in_words};

pub const WAITING_SEARCHES: usize = 32;
/// For a public server. Each owner has at most one search waiting, but several classes may ask at once.
const WAITING_SEARCHES_IN_PUBLIC: usize = 256;
/// The time limit for a metered search, so that a few visitors cannot occupy every thread.
const LONGEST_METERED: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooBusy {
    #[error("{}", t!(searches_busy))]
    QueueFull,
    #[error("{}", t!(server_limit_solver, wait = wait_in_words(*.0)))]
    ShareUsed(Duration),
    #[error("{}", t!(server_search_too_long))]
    TooLong,
}

/// A bounded set of threads for slow work. Clones share them.
#[derive(Clone)]
pub struct SearchPool {
    /// Computers' moves have a queue of their own, so that no flood of analysis holds up a game.
    moves: SearchQueue,
    other: SearchQueue,
    quick_searches: Arc<Semaphore>,
    meter: Option<Arc<dyn SearchMeter>>,
}

impl Default for SearchPool {
    fn default() -> Self {
        Self::with_waiting(WAITING_SEARCHES)
    }
}

impl SearchPool {
    pub fn for_a_public_server() -> Self {
        Self::with_waiting(WAITING_SEARCHES_IN_PUBLIC)
    }

    fn with_waiting(most: usize) -> Self {
        Self {
            // A table has one move waiting at most, and tables are limited.
            moves: SearchQueue::new(Semaphore::MAX_PERMITS),
            other: SearchQueue::new(most),
            quick_searches: Arc::new(Semaphore::new(threads())),
            meter: None,
        }
    }

    /// Runs `work` without queuing, for a page that can do without its results. `work` gets `time`
    /// to search, or zero if too many are searching or the owner has used up their share.
    pub fn glance<T: Send>(
        &self,
        time: Duration,
        work: impl FnOnce(Duration) -> T + Clone + Send,
    ) -> T {
        let Ok(_place) = self.quick_searches.try_acquire() else {
            return work(Duration::ZERO);
        };
        let Some(meter) = &self.meter else {
            return work(time);
        };
        let purpose = SearchPurpose::Analysis;
        let mut found = None;
        if meter.required_wait(purpose).is_none()
            && let Ok(_turn) = meter.turn(purpose).try_acquire_owned()
        {
            let mut work = Some(work.clone());
            let found = &mut found;
            meter.run(purpose, &mut move || {
                *found = work.take().map(|it| it(time))
            });
        }
        found.unwrap_or_else(|| work(Duration::ZERO))
    }

    /// The same threads, for one owner who has a share of them.
    pub fn metered(&self, meter: Arc<dyn SearchMeter>) -> Self {
        Self {
            meter: Some(meter),
            ..self.clone()
        }
    }

    /// Runs `work` when a thread is free. Its cancel flag is set if the caller stops waiting, as
    /// when a request is dropped. In a browser it is rerun each time [`sliced`](super::sliced)
    /// interrupts it, so it must have no side effects.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        let Some(meter) = &self.meter else {
            return self.other.run(work).await;
        };
        let purpose = SearchPurpose::Analysis;
        let within_share = || match meter.required_wait(purpose) {
            Some(wait) => Err(TooBusy::ShareUsed(wait)),
            None => Ok(()),
        };
        within_share()?;
        let turn = meter.turn(purpose).acquire_owned().await;
        within_share()?;
        let search = self.other.run(charged(meter, purpose, turn, work));
        let found = timeout(LONGEST_METERED, search).await;
        found.ok_or(TooBusy::TooLong)??.ok_or(TooBusy::QueueFull)
    }

    /// The same, for a computer's move. If the owner is over their share, it is delayed and not refused.
    pub async fn run_move<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        let Some(meter) = &self.meter else {
            return self.moves.run(work).await;
        };
        let purpose = SearchPurpose::Move;
        let turn = meter.turn(purpose).acquire_owned().await;
        if let Some(wait) = meter.required_wait(purpose) {
            sleep(wait).await;
        }
        let found = self.moves.run(charged(meter, purpose, turn, work)).await;
        found?.ok_or(TooBusy::QueueFull)
    }
}

/// Wraps `work` so that the meter runs it. The owner's `turn` is held until the work has stopped.
fn charged<T: Send, Turn: Send + Sync, Work: FnOnce(&AtomicBool) -> T + Clone + Send>(
    meter: &Arc<dyn SearchMeter>,
    purpose: SearchPurpose,
    turn: Turn,
    work: Work,
) -> impl FnOnce(&AtomicBool) -> Option<T> + Clone + Send + use<T, Turn, Work> {
    let meter = meter.clone();
    let turn = Arc::new(turn);
    move |cancel| {
        let _turn = turn;
        let mut work = Some(work);
        let mut found = None;
        meter.run(purpose, &mut || found = work.take().map(|it| it(cancel)));
        found
    }
}

#[derive(Clone)]
struct SearchQueue {
    running: Arc<Semaphore>,
    waiting: Arc<Semaphore>,
}

fn threads() -> usize {
    std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8))
}

impl SearchQueue {
    fn new(most_waiting: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(threads())),
            waiting: Arc::new(Semaphore::new(most_waiting)),
        }
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Clone + Send + 'static,
    ) -> Result<T, TooBusy> {
        let place_in_queue = self.waiting.try_acquire().map_err(|_| TooBusy::QueueFull)?;
        let thread = Arc::new(
            self.running
                .clone()
                .acquire_owned()
                .await
                .map_err(|_| TooBusy::QueueFull)?,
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

/// A cancel flag that is set when this is dropped, so replacing it cancels all work that has the flag.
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
    use super::*;

    fn until_canceled(cancel: &AtomicBool) {
        while !cancel.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[test]
    fn a_glance_gets_no_time_while_every_place_is_taken() {
        let pool = SearchPool::default();
        let time = Duration::from_millis(50);
        let taken = pool
            .quick_searches
            .try_acquire_many(threads() as u32)
            .unwrap();
        assert_eq!(pool.glance(time, |given| given), Duration::ZERO);
        drop(taken);
        assert_eq!(pool.glance(time, |given| given), time);
    }

    #[tokio::test]
    async fn a_full_pool_refuses_all_but_moves_until_its_callers_go_away() {
        let pool = SearchPool::default();
        let mut callers = tokio::task::JoinSet::new();
        while pool.other.waiting.available_permits() > 0 {
            let pool = pool.clone();
            callers.spawn(async move { pool.run(until_canceled).await });
            tokio::task::yield_now().await;
        }
        assert_eq!(pool.run(|_| ()).await, Err(TooBusy::QueueFull));
        assert_eq!(pool.run_move(|_| 4).await, Ok(4));
        callers.shutdown().await;
        assert_eq!(pool.run(|_| 7).await.unwrap(), 7);
    }
}
