//! The task that passes real time into a room.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::open_room::OpenRoom;
use crate::platform::{Instant, aside, sleep, spawn};

const TICK: Duration = Duration::from_millis(100);
/// A longer gap means that the machine was asleep, and nobody could answer.
const LONGEST_GAP: Duration = Duration::from_secs(1);

impl OpenRoom {
    /// Keeps the clock going for as long as a programme runs and is not paused.
    pub fn keep_time(&self) {
        if self.0.has_driver.swap(true, Ordering::SeqCst) {
            return;
        }
        let room = self.clone();
        spawn(async move {
            let mut last = Instant::now();
            loop {
                sleep(TICK).await;
                let gap = std::mem::replace(&mut last, Instant::now()).elapsed();
                let room = room.clone();
                if !aside(move || room.drive(gap.min(LONGEST_GAP))).await {
                    break;
                }
            }
        });
    }

    /// Says whether to go on.
    fn drive(&self, gap: Duration) -> bool {
        // What cannot be saved is not shown, and the next tick tries again.
        let _ = self.tick(gap);
        // The flag is lowered under the lock, so an order that comes later finds it down.
        let party = self.party();
        let is_ticking = party.as_ref().is_ok_and(|party| party.evening.is_ticking());
        self.0.has_driver.store(is_ticking, Ordering::SeqCst);
        is_ticking
    }
}
