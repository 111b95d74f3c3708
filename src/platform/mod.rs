//! Tasks, time and slow work: on many threads in the program, and on a single thread in a browser.

#[cfg(not(native))]
mod browser;
mod meter;
#[cfg(native)]
mod native;
mod readers;
mod searches;
mod stopwatch;
mod tasks;

pub use meter::{SearchMeter, SearchPurpose};
#[cfg(not(native))]
pub use readers::set_readers;
pub use readers::{Reader, read_with};
pub use searches::{CancelOnDrop, SearchPool, TooBusy, WAITING_SEARCHES};
pub use stopwatch::Stopwatch;
pub use tasks::{blocking, sleep, sliced, spawn, spawn_blocking, time_zone, timeout};
pub use web_time::Instant;
