//! Measuring how much time people have had to answer.

use std::time::Duration;

use super::Instant;

/// A longer lap means that the machine was asleep, and nobody could answer.
const LONGEST_LAP: Duration = Duration::from_secs(1);

/// The caller should take several laps a second.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since the last lap.
    pub fn lap(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.0, Instant::now());
        (self.0 - before).min(LONGEST_LAP)
    }
}
