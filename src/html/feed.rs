//! Live updates, with no word of how they travel: a handler answers with a feed, and whatever runs
//! the Router sends its states on.

use std::pin::Pin;
use std::sync::Arc;

use axum::Extension;
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;

use crate::words::Language;

/// Something that is shown as it changes. All but `changed` may wait on locks and the disk.
pub trait Feed: Send + 'static {
    /// The state now, or `None` if this client may no longer have it.
    fn current(&mut self) -> Option<String>;

    /// Names the state last given, for one whose text also holds the time and so is never the same.
    fn tag(&self) -> Option<u64> {
        None
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>>;

    /// Looks for changes made by another process. False if there is nothing left to show.
    fn catch_up(&mut self) -> bool;

    /// Whether each heartbeat also sends an empty message, since a page's script cannot see pings.
    fn is_for_a_page(&self) -> bool {
        true
    }
}

/// A feed outlives its request, so it takes the reader's language along.
struct Spoken<F> {
    feed: F,
    language: Language,
}

impl<F: Feed> Feed for Spoken<F> {
    fn current(&mut self) -> Option<String> {
        self.language.speak(|| self.feed.current())
    }

    fn tag(&self) -> Option<u64> {
        self.feed.tag()
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        self.feed.changed()
    }

    fn catch_up(&mut self) -> bool {
        self.feed.catch_up()
    }

    fn is_for_a_page(&self) -> bool {
        self.feed.is_for_a_page()
    }
}

/// A response that carries a feed.
#[derive(Clone)]
pub struct Live(Arc<Mutex<Option<Box<dyn Feed>>>>);

impl Live {
    pub fn new(feed: impl Feed) -> Self {
        let language = Language::current();
        Self(Arc::new(Mutex::new(Some(Box::new(Spoken {
            feed,
            language,
        })))))
    }

    /// The feed that `response` carries, if it is one of these.
    pub fn take(response: &mut Response) -> Option<Box<dyn Feed>> {
        response.extensions_mut().remove::<Self>()?.0.lock().take()
    }
}

impl IntoResponse for Live {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}
