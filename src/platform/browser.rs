//! Tasks on a browser's event loop, where there is no other thread to hand work to.

use std::time::Duration;

pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    work()
}

pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

pub async fn sleep(time: Duration) {
    // A browser's timer is not `Send`, which a handler's future must be.
    let (ring, alarm) = tokio::sync::oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        gloo_timers::future::sleep(time).await;
        let _ = ring.send(());
    });
    let _ = alarm.await;
}
