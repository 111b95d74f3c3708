//! Live updates, independent of transport: a handler responds with a feed, and whatever runs the
//! Router delivers the feed's updates.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::Extension;
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use tokio::sync::watch;

use super::layout::Page;
use super::regions::{Part, Regions, Seen};
use crate::platform::{Instant, sleep};
use crate::table::{LiveTable, TableWatcher};
use crate::words::Language;

/// What a rendered page depends on. Register each source before reading it, so that no change is
/// missed in between. Only the sources of the latest render count.
#[derive(Default)]
pub struct Sources {
    tables: Vec<TableWatcher>,
    signals: Vec<watch::Receiver<usize>>,
    pace: Duration,
}

impl Sources {
    /// Redraw when this table changes. Its computers keep thinking while it is registered.
    pub fn table(&mut self, live: &Arc<LiveTable>) {
        self.tables.push(live.watch());
    }

    /// Redraw when this signal gets a value, or its sender is dropped.
    pub fn signal(&mut self, mut signal: watch::Receiver<usize>) {
        signal.mark_unchanged();
        // A signal whose sender is gone would wake the feed forever.
        if signal.has_changed().is_ok() {
            self.signals.push(signal);
        }
    }

    /// Wait at least this long before the next redraw.
    pub fn pace(&mut self, pace: Duration) {
        self.pace = pace;
    }

    async fn changed(&mut self) {
        type Change<'a> = Pin<Box<dyn Future<Output = ()> + Send + 'a>>;
        let tables = self.tables.iter_mut();
        let signals = self.signals.iter_mut();
        let mut changes: Vec<Change> = tables
            .map(|table| Box::pin(table.changed()) as Change)
            .chain(signals.map(|signal| Box::pin(async { drop(signal.changed().await) }) as Change))
            .collect();
        poll_fn(|context| {
            let mut changes = changes.iter_mut();
            if changes.any(|change| change.as_mut().poll(context).is_ready()) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
    }

    /// Loads moves made by another process. Returns whether there were any, or `None` if a table is gone.
    fn catch_up(&self) -> Option<bool> {
        let mut has_moved = false;
        for TableWatcher { live, .. } in &self.tables {
            let entries = || live.read(|table| table.progress().entries());
            let before = entries();
            live.catch_up().ok()?;
            has_moved |= entries() != before;
        }
        Some(has_moved)
    }
}

type Draw<T> = Box<dyn FnMut(&mut Sources) -> Option<T> + Send>;

enum Renderer {
    Page(Draw<Page>),
    Json(Draw<Value>),
}

enum Drawing {
    Page(Page),
    Json(Value),
}

/// What `js/regions.js` reads.
#[derive(Serialize)]
struct PageUpdate<'a> {
    revision: Option<&'a str>,
    regions: Vec<Part<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<u64>,
}

/// The client has lost access to this feed, or has received its last page.
#[derive(Debug)]
pub struct Ended;

/// What to send, if anything differs from what the client has.
type Update = Result<Option<String>, Ended>;

/// One client's view of something that changes. Every method but `changed` may block on locks and
/// the disk.
pub struct Feed {
    renderer: Renderer,
    /// A feed outlives its request, so it takes the reader's language along.
    language: Language,
    sources: Sources,
    drawn_at: Instant,
    /// What the client has.
    pub seen: Seen,
    /// The number of a page's request to confirm that it is up to date. The next update echoes it,
    /// and is sent even if nothing has changed.
    pub check: Option<u64>,
    has_ended: bool,
}

impl Feed {
    pub fn is_for_a_page(&self) -> bool {
        matches!(self.renderer, Renderer::Page(_))
    }

    /// Waits until it is time for an [`update`](Self::update). It is safe to cancel.
    pub async fn changed(&mut self) {
        let rest = self.sources.pace.saturating_sub(self.drawn_at.elapsed());
        if !rest.is_zero() {
            sleep(rest).await;
        }
        self.sources.changed().await;
    }

    pub fn update(&mut self) -> Update {
        self.language.speak(|| {
            let drawing = self.draw()?;
            Ok(self.difference(drawing))
        })
    }

    /// An update that also looks for changes made by another process.
    pub fn catch_up(&mut self) -> Update {
        self.language.speak(|| {
            // Draw first, because drawing is what registers the tables to check.
            let mut drawing = self.draw()?;
            if self.sources.catch_up() != Some(false) {
                drawing = self.draw()?;
                // A page may carry on without a table that is gone, but cannot go on showing it.
                self.sources.catch_up().ok_or(Ended)?;
            }
            Ok(self.difference(drawing))
        })
    }

    fn draw(&mut self) -> Result<Drawing, Ended> {
        if self.has_ended {
            return Err(Ended);
        }
        let mut sources = Sources::default();
        let drawing = match &mut self.renderer {
            Renderer::Page(draw) => draw(&mut sources).map(Drawing::Page),
            Renderer::Json(draw) => draw(&mut sources).map(Drawing::Json),
        };
        // Drop the old watchers only now, because a table with no watcher stops its computer.
        self.sources = sources;
        self.drawn_at = Instant::now();
        drawing.ok_or(Ended)
    }

    fn difference(&mut self, drawing: Drawing) -> Option<String> {
        match drawing {
            Drawing::Page(page) => self.page_difference(&page),
            Drawing::Json(state) => {
                let text = state.to_string();
                let before = std::mem::replace(&mut self.seen, Seen::whole(&text));
                (before != self.seen).then_some(text)
            }
        }
    }

    fn page_difference(&mut self, page: &Page) -> Option<String> {
        if page.is_last() {
            self.has_ended = true;
            self.sources = Sources::default();
        }
        let html = page.main_without_revision().into_string();
        let regions = Regions::of(&html);
        if regions.hashes == self.seen && self.check.is_none() {
            return None;
        }
        let update = PageUpdate {
            revision: page.revision(),
            regions: regions.after(&self.seen),
            checked: self.check.take(),
        };
        self.seen = regions.hashes;
        Some(serde_json::to_string(&update).expect("it holds only text and numbers"))
    }
}

/// A response that carries a feed.
///
/// It is made from a closure that draws the current state, or returns `None` when this client has
/// lost access. The closure runs off the async threads, in the reader's language. It runs whenever
/// one of its [`Sources`] changes, and periodically in case another process has changed something.
#[derive(Clone)]
pub struct Live(Arc<Mutex<Option<Feed>>>);

impl Live {
    /// A page with an empty live address ends the feed.
    pub fn page(draw: impl FnMut(&mut Sources) -> Option<Page> + Send + 'static) -> Self {
        Self::new(Renderer::Page(Box::new(draw)))
    }

    /// Each state is sent whole.
    pub fn json(draw: impl FnMut(&mut Sources) -> Option<Value> + Send + 'static) -> Self {
        Self::new(Renderer::Json(Box::new(draw)))
    }

    fn new(renderer: Renderer) -> Self {
        Self(Arc::new(Mutex::new(Some(Feed {
            renderer,
            language: Language::current(),
            sources: Sources::default(),
            drawn_at: Instant::now(),
            seen: Seen::default(),
            check: None,
            has_ended: false,
        }))))
    }

    /// The feed that `response` carries, if it is one of these.
    pub fn take(response: &mut Response) -> Option<Feed> {
        response.extensions_mut().remove::<Self>()?.0.lock().take()
    }
}

impl IntoResponse for Live {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}
