//! The background task that advances a room's timers in real time.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::open_room::OpenRoom;
use crate::platform::{Instant, Stopwatch, sleep, spawn, spawn_blocking};

const TICK: Duration = Duration::from_millis(100);
/// If no screen has been open for this long, the timers stop until a screen connects again.
const UNWATCHED_AFTER: Duration = Duration::from_secs(10 * 60);

impl OpenRoom {
    /// Runs the timers for as long as a game night is running, not paused, and open on some screen.
    pub fn start_timers(&self) {
        if self.0.has_driver.swap(true, Ordering::SeqCst) {
            return;
        }
        let room = self.clone();
        spawn(async move {
            let mut stopwatch = Stopwatch::start();
            let mut watched = Instant::now();
            loop {
                sleep(TICK).await;
                let gap = stopwatch.lap();
                if room.is_watched() {
                    watched = Instant::now();
                }
                let room = room.clone();
                let is_unwatched = watched.elapsed() > UNWATCHED_AFTER;
                if !spawn_blocking(move || room.drive(gap, is_unwatched)).await {
                    break;
                }
            }
        });
    }

    /// Returns whether the task should keep running.
    fn drive(&self, gap: Duration, is_unwatched: bool) -> bool {
        // A line-up that cannot be saved pauses itself. Any other error is retried at the next
        // tick.
        let _ = self.tick(gap);
        // Clear the flag while holding the lock, so that a later command sees it and starts a new
        // task.
        let room = self.room();
        let is_ticking = !is_unwatched && room.as_ref().is_ok_and(|room| room.is_ticking());
        self.0.has_driver.store(is_ticking, Ordering::SeqCst);
        is_ticking
    }
}
