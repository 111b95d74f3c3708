//! Carrying a handler's feed to its client: down a WebSocket, or as the answer to a poll.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::RequestExt;
use axum::extract::{Request, WebSocketUpgrade};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::{Instant, timeout_at};

use super::connection::Peer;
use super::socket::{self, HEARTBEAT, consult, latest};
use crate::html::{Feed, Live, PageError};
use crate::words::t;

/// Asks for the state once it is no longer the one with this tag.
const POLL: HeaderName = HeaderName::from_static("x-parlor-poll");
const TAG: HeaderName = HeaderName::from_static("x-parlor-tag");

pub async fn connect(mut request: Request, next: Next) -> Response {
    let polled = request.headers().get(POLL).cloned();
    let upgrade = request.extract_parts::<WebSocketUpgrade>().await;
    let peer = request.extensions().get::<Peer>().cloned();
    let mut response = next.run(request).await;
    match (Live::take(&mut response), polled, upgrade) {
        (None, ..) => response,
        (Some(feed), Some(seen), _) => poll(feed, seen).await.unwrap_or_else(|| {
            PageError::new(StatusCode::GONE, t!(server_nothing_to_show)).into_response()
        }),
        (Some(feed), None, Ok(upgrade)) => socket::show(upgrade, peer, feed),
        (Some(_), None, Err(refusal)) => refusal.into_response(),
    }
}

/// `None` if there is nothing more to show.
async fn poll(feed: Box<dyn Feed>, seen: HeaderValue) -> Option<Response> {
    let deadline = Instant::now() + HEARTBEAT;
    let (mut feed, mut state) = consult(feed, latest).await?;
    loop {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let tag = feed
            .tag()
            .map_or_else(|| hasher.hash_one(&state), |tag| hasher.hash_one(tag));
        if seen != HeaderValue::from(tag) {
            return Some(([(TAG, HeaderValue::from(tag))], state).into_response());
        }
        if timeout_at(deadline, feed.changed()).await.is_err() {
            return Some(StatusCode::NO_CONTENT.into_response());
        }
        (feed, state) = consult(feed, |feed| feed.current()).await?;
    }
}
