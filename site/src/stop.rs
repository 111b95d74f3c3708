//! Canceling work from a script.

use wasm_bindgen_futures::JsFuture;

/// The result of `task`, unless `stop` settles first. Dropping the task cancels its search.
pub async fn unless<T>(stop: js_sys::Promise, task: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        result = task => Some(result),
        _ = JsFuture::from(stop) => None,
    }
}
