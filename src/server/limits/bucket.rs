//! A token bucket: an amount that is spent, and refills at a steady rate.

use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

pub struct Bucket {
    per_second: f64,
    size: f64,
    /// What was left, and when.
    level: Mutex<(f64, Instant)>,
}

impl Bucket {
    /// It starts full, and takes `filling` to fill from empty.
    pub fn new(size: f64, filling: Duration) -> Self {
        Self {
            per_second: size / filling.as_secs_f64(),
            size,
            level: Mutex::new((size, Instant::now())),
        }
    }

    fn level(&self) -> MutexGuard<'_, (f64, Instant)> {
        let mut level = self.level.lock();
        let now = Instant::now();
        let gained = self.per_second * (now - level.1).as_secs_f64();
        *level = (self.size.min(level.0 + gained), now);
        level
    }

    /// How long until the bucket holds at least one token. `None` if it does now.
    pub fn wait(&self) -> Option<Duration> {
        self.wait_until(1.0)
    }

    /// The same, but allows a debt of up to half the bucket's size.
    pub fn wait_allowing_debt(&self) -> Option<Duration> {
        self.wait_until(-self.size / 2.0)
    }

    fn wait_until(&self, level: f64) -> Option<Duration> {
        let lack = level - self.level().0;
        (lack > 0.0).then(|| Duration::from_secs_f64(lack / self.per_second))
    }

    /// It may go into debt, since what a search or an upload costs is known only afterward.
    pub fn spend(&self, amount: f64) {
        self.level().0 -= amount;
    }

    pub fn is_full(&self) -> bool {
        self.level().0 >= self.size
    }
}
