//! The Router's response, for a script.

use std::time::Duration;

use axum::body::to_bytes;
use axum::response::Response;
use parlor::html::{Feed, Live};
use parlor::platform::timeout;
use wasm_bindgen::prelude::*;

use crate::stop::unless;

/// How long a feed waits for a change before the worker checks whether another tab has saved.
const HEARTBEAT: Duration = Duration::from_secs(5);

#[wasm_bindgen]
pub struct Answer {
    pub status: u16,
    /// Each name, then its value.
    headers: Vec<String>,
    body: Vec<u8>,
    feed: Option<Feed>,
}

impl Answer {
    pub async fn of(mut response: Response) -> Result<Self, JsError> {
        let feed = Live::take(&mut response);
        let (parts, body) = response.into_parts();
        let headers = parts.headers.iter();
        let headers =
            headers.flat_map(|(name, value)| [name.as_str(), value.to_str().unwrap_or_default()]);
        Ok(Self {
            status: parts.status.as_u16(),
            headers: headers.map(String::from).collect(),
            body: to_bytes(body, usize::MAX).await?.into(),
            feed,
        })
    }
}

#[wasm_bindgen]
impl Answer {
    pub fn headers(&self) -> Vec<String> {
        self.headers.clone()
    }

    pub fn body(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.body)
    }

    /// The feed's next update, which echoes `check`. It is empty if nothing has changed, and `None`
    /// if the feed has ended.
    pub fn update(&mut self, check: Option<u32>) -> Option<String> {
        let feed = self.feed.as_mut()?;
        feed.check = check.map(u64::from);
        feed.catch_up().ok().map(Option::unwrap_or_default)
    }

    /// Waits for a change, a heartbeat or `stop`. Returns whether the feed changed.
    pub async fn changed(&mut self, stop: js_sys::Promise) -> bool {
        let Some(feed) = &mut self.feed else {
            return false;
        };
        let changed = unless(stop, timeout(HEARTBEAT, feed.changed()));
        changed.await.flatten().is_some()
    }
}
