//! Pushing the current state down a WebSocket.
//!
//! Each socket has its own task, which sends the state as it is when the socket is ready. A slow
//! client skips states and delays nobody.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use axum::{Extension, RequestPartsExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::pool::aside;
use super::server::Peer;
use super::server::limits::{MESSAGE_BYTES, PARTING_TIME};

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
        upgrade.on_upgrade(async move |mut socket| {
            let _counted = peer;
            let Err(parting) = push(&mut socket, feed).await;
            part(socket, parting).await;
        })
    }
}

/// Why a socket is being closed.
enum Parting {
    Gone,
    NothingToShow,
    BadMessage,
    TooManyMessages,
}

async fn push<F: Feed>(socket: &mut WebSocket, feed: F) -> Result<Infallible, Parting> {
    let mut beat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard, mut messages) = (Instant::now(), 0);
    let (mut feed, first) = consult(feed, |feed| feed.catch_up().then(|| feed.current())?).await?;
    send(socket, first).await?;
    loop {
        tokio::select! {
            // Reading comes first, so that a busy server does not take a client for silent.
            biased;
            message = socket.recv() => {
                message.ok_or(Parting::Gone)?.map_err(|_| Parting::BadMessage)?;
                (heard, messages) = (Instant::now(), messages + 1);
                if messages > MESSAGES_A_BEAT {
                    return Err(Parting::TooManyMessages);
                }
            }
            _ = beat.tick() => {
                if heard.elapsed() > PATIENCE {
                    return Err(Parting::Gone);
                }
                messages = 0;
                send(socket, Message::Ping(Default::default())).await?;
                if F::FOR_A_PAGE {
                    send(socket, "").await?;
                }
                (feed, ()) = consult(feed, |feed| feed.catch_up().then_some(())).await?;
            }
            () = feed.changed() => {
                let state;
                (feed, state) = consult(feed, F::current).await?;
                send(socket, state).await?;
            }
        }
    }
}

/// A feed waits on locks and the disk, so it is lent to another thread.
async fn consult<F: Feed, T: Send + 'static>(
    mut feed: F,
    question: fn(&mut F) -> Option<T>,
) -> Result<(F, T), Parting> {
    let answered = aside(move || Ok(question(&mut feed).map(|answer| (feed, answer)))).await;
    answered.ok().flatten().ok_or(Parting::NothingToShow)
}

async fn send(socket: &mut WebSocket, message: impl Into<Message>) -> Result<(), Parting> {
    match timeout(PATIENCE, socket.send(message.into())).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(Parting::Gone),
    }
}

async fn part(mut socket: WebSocket, parting: Parting) {
    let (code, reason) = match parting {
        Parting::Gone => return,
        Parting::NothingToShow => (close_code::NORMAL, "There is nothing more to show.".into()),
        Parting::BadMessage => (
            close_code::POLICY,
            format!("That message is unreadable, or longer than {MESSAGE_BYTES} bytes.").into(),
        ),
        Parting::TooManyMessages => (close_code::POLICY, "Too many messages.".into()),
    };
    let frame = Message::Close(Some(CloseFrame { code, reason }));
    if send(&mut socket, frame).await.is_ok() {
        // Closing with messages unread resets the connection, which could overtake the reason.
        tokio::time::sleep(PARTING_TIME).await;
    }
}
