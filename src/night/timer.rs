//! A game night's play time. It advances only when told to, so it stops while the game night is
//! paused or the server is down.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Milliseconds of play since a line-up began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayTime(u64);

impl Add<Duration> for PlayTime {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0.saturating_add(later.as_millis() as u64))
    }
}

impl Sub for PlayTime {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// A running timer. Two are equal when they end together, so a view does not change as time passes.
#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    /// The time left when the view was made.
    pub left: Duration,
    pub total: Duration,
    ends: PlayTime,
}

impl Countdown {
    pub fn new(began: PlayTime, total: Duration, now: PlayTime) -> Self {
        let ends = began + total;
        Self {
            left: ends - now,
            total,
            ends,
        }
    }

    /// A key that is the same for equal countdowns, whenever their views were made.
    pub fn key(&self) -> String {
        format!("{}-{}", self.ends.0, self.total.as_millis())
    }
}

impl PartialEq for Countdown {
    fn eq(&self, other: &Self) -> bool {
        (self.ends, self.total) == (other.ends, other.total)
    }
}
