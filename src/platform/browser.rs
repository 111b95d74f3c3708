//! Tasks on a browser's event loop, where there is no other thread to hand work to.

use std::cell::Cell;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use web_time::Instant;

/// How long a search may keep a move waiting.
const SLICE: Duration = Duration::from_millis(30);

thread_local! {
    /// When the running search must yield, and whether it has been interrupted.
    static CURRENT_SLICE: Cell<Option<(Instant, bool)>> = const { Cell::new(None) };
}

pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub async fn spawn_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    work()
}

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

pub async fn sleep(time: Duration) {
    // A browser's timer is not `Send`, which a handler's future must be.
    let (sender, receiver) = tokio::sync::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        gloo_timers::future::sleep(time).await;
        let _ = sender.send(());
    });
    let _ = receiver.await;
}

/// Reruns `work` until it finishes without being interrupted, letting other tasks run in between.
pub async fn search<T>(work: impl FnOnce() -> T + Clone) -> T {
    let mut slice = SLICE;
    loop {
        CURRENT_SLICE.set(Some((Instant::now() + slice, false)));
        let result = work.clone()();
        if !CURRENT_SLICE
            .take()
            .is_some_and(|(_, is_cut_short)| is_cut_short)
        {
            return result;
        }
        drop(result);
        // The solver's table keeps its progress. Slices grow in case that is not enough to finish.
        slice += slice / 200;
        sleep(Duration::ZERO).await;
    }
}

/// Runs `search` until `deadline` or the end of the current slice, when it returns `None`. A search
/// with no deadline of its own then gets another slice.
pub fn sliced<T>(
    deadline: Option<Instant>,
    search: impl FnOnce(Option<Instant>) -> Option<T>,
) -> Option<T> {
    let Some((end, _)) = CURRENT_SLICE.get() else {
        return search(deadline);
    };
    let found = search(Some(deadline.map_or(end, |own| own.min(end))));
    if found.is_none() && deadline.is_none() && Instant::now() >= end {
        CURRENT_SLICE.set(Some((end, true)));
    }
    found
}

/// This device's time zone at `moment`. Asking the browser saves shipping a time zone database.
pub fn time_zone(moment: Timestamp) -> TimeZone {
    let date = js_sys::Date::new(&(moment.as_millisecond() as f64).into());
    let offset = Offset::from_seconds((date.get_timezone_offset() * -60.0) as i32);
    offset.map_or(TimeZone::UTC, TimeZone::fixed)
}
