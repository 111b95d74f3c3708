//! Pushing the current state down a WebSocket.
//!
//! Each socket has its own task, which sends the state as it is when the socket is ready. A slow
//! client skips states and delays nobody.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use axum::{Extension, RequestPartsExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::pool::blocking;
use super::server::Peer;
use super::server::limits::MESSAGE_BYTES;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A client that takes or answers nothing for this long has gone.
const PATIENCE: Duration = Duration::from_secs(12);
const MESSAGES_A_BEAT: u32 = 50;

/// Something that a socket shows.
pub trait Feed: Send + 'static {
    /// Whether each heartbeat also sends an empty message, since a page's script cannot see pings.
    const FOR_A_PAGE: bool;

    /// The state now, or `None` if this client may no longer have it.
    fn current(&mut self) -> Option<String>;
    fn changed(&mut self) -> impl Future<Output = ()> + Send;
    /// Looks for changes made by another process. False if there is nothing left to show.
    fn catch_up(&mut self) -> bool;
}

/// A request to open a WebSocket.
pub struct Socket(WebSocketUpgrade, Peer);

impl<S: Send + Sync> FromRequestParts<S> for Socket {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut axum::http::request::Parts,
        _state: &S,
    ) -> Result<Self, Response> {
        let (upgrade, Extension(peer)) = parts.extract().await?;
        Ok(Self(upgrade, peer))
    }
}

impl Socket {
    pub fn show(self, feed: impl Feed) -> Response {
        let Self(upgrade, peer) = self;
        // The default buffer is 128 KB a socket, and clients have nothing to say.
        let upgrade = upgrade
            .read_buffer_size(MESSAGE_BYTES)
            .max_message_size(MESSAGE_BYTES)
            .max_frame_size(MESSAGE_BYTES);
        upgrade.on_upgrade(async move |socket| {
            let _counted = peer;
            push(socket, feed).await;
        })
    }
}

async fn push<F: Feed>(mut socket: WebSocket, mut feed: F) -> Option<()> {
    let mut beat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard, mut messages) = (Instant::now(), 0);
    let first = blocking(|| feed.catch_up().then(|| feed.current()))??;
    send(&mut socket, first.into()).await?;
    loop {
        tokio::select! {
            () = feed.changed() => send(&mut socket, blocking(|| feed.current())?.into()).await?,
            message = socket.recv() => {
                message?.ok().filter(|_| messages < MESSAGES_A_BEAT)?;
                (heard, messages) = (Instant::now(), messages + 1);
            }
            _ = beat.tick() => {
                (heard.elapsed() < PATIENCE && blocking(|| feed.catch_up())).then_some(())?;
                messages = 0;
                send(&mut socket, Message::Ping(Default::default())).await?;
                if F::FOR_A_PAGE {
                    send(&mut socket, "".into()).await?;
                }
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
