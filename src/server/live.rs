//! Delivering a handler's feed to its client, over a WebSocket or as the response to a poll.

use axum::RequestExt;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::{Instant, timeout_at};

use super::connection::Peer;
use super::limits::ConnectionPermit;
use super::polls::Polls;
use super::socket::{self, HEARTBEAT, Reason, next_update};
use super::stopping::Stopper;
use crate::html::{Ended, Feed, Live, PageError};
use crate::words::t;

/// Asks for the state as soon as it differs from the one with this tag.
const POLL: HeaderName = HeaderName::from_static("x-parlor-poll");
const TAG: HeaderName = HeaderName::from_static("x-parlor-tag");
/// With a poll: answer at once, and repeat this number.
const CHECK: HeaderName = HeaderName::from_static("x-parlor-check");

/// Checking the disk on every heartbeat would be much of the cost of an open page.
const BEATS_PER_DISK_CHECK_WHEN_ALONE: u32 = 6;

#[derive(Clone)]
pub struct FeedServer {
    stopper: Stopper,
    /// Whether no other process is expected to change the data. At home, the terminal might.
    is_alone: bool,
    polls: Polls,
}

impl FeedServer {
    pub fn new(stopper: Stopper, is_alone: bool) -> Self {
        Self {
            stopper,
            is_alone,
            polls: Polls::default(),
        }
    }
}

struct Poll {
    tag: Option<u64>,
    check: Option<u64>,
}

impl Poll {
    fn read(headers: &HeaderMap) -> Option<Self> {
        let number = |name| headers.get(name)?.to_str().ok()?.parse().ok();
        headers.contains_key(POLL).then(|| Self {
            tag: number(POLL),
            check: number(CHECK),
        })
    }
}

pub async fn connect(
    State(server): State<FeedServer>,
    mut request: Request,
    next: Next,
) -> Response {
    let polled = Poll::read(request.headers());
    let upgrade = request.extract_parts::<WebSocketUpgrade>().await;
    let extensions = request.extensions();
    let counted = (
        extensions.get::<Peer>().cloned(),
        extensions.get::<ConnectionPermit>().cloned(),
    );
    let beats = if server.is_alone {
        BEATS_PER_DISK_CHECK_WHEN_ALONE
    } else {
        1
    };
    let mut response = next.run(request).await;
    match (Live::take(&mut response), polled, upgrade) {
        (None, ..) => response,
        (Some(feed), Some(poll), _) => answer(poll, feed, &server).await.unwrap_or_else(|Ended| {
            PageError::new(StatusCode::GONE, t!(server_nothing_to_show)).into_response()
        }),
        (Some(feed), None, Ok(upgrade)) => socket::show(upgrade, counted, feed, beats),
        (Some(_), None, Err(refusal)) => refusal.into_response(),
    }
}

/// Holds a poll until there is something to send, or for one heartbeat.
async fn answer(poll: Poll, mut feed: Feed, server: &FeedServer) -> Result<Response, Ended> {
    let deadline = Instant::now() + HEARTBEAT;
    let mut work = server.stopper.work();
    if let Some(seen) = poll.tag.and_then(|tag| server.polls.recall(tag)) {
        feed.seen = seen;
    }
    feed.check = poll.check;
    let (mut feed, mut update) = next_update(feed, Reason::CatchUp).await?;
    loop {
        let tag = server.polls.remember(&feed.seen);
        if let Some(update) = update {
            return Ok(([(TAG, HeaderValue::from(tag))], update).into_response());
        }
        let has_changed = tokio::select! {
            changed = timeout_at(deadline, feed.changed()) => changed.is_ok(),
            () = work.asked_to_finish() => false,
        };
        if !has_changed {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        (feed, update) = next_update(feed, Reason::Changed).await?;
    }
}
