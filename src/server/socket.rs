//! Pushing a feed's updates down a WebSocket.
//!
//! Each socket has its own task, which sends the state as it is when the socket is ready. A slow
//! client skips states and delays nobody.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::limits::{CLIENT_TIMEOUT, CLOSE_TIME, MESSAGE_BYTES};
use super::metrics::OpenSocket;
use crate::html::{Ended, Feed};
use crate::platform::spawn_blocking;
use crate::words::t;

pub const HEARTBEAT: Duration = Duration::from_secs(5);
const MAX_MESSAGES_PER_BEAT: u32 = 50;
/// A socket keeps a buffer as large as its largest message, so a whole page goes in parts.
const PART_BYTES: usize = 2500;

/// Sends the feed down a socket, holding `counted` while it is open. Checks for other processes'
/// changes once every `beats` heartbeats.
pub fn show(
    upgrade: WebSocketUpgrade,
    counted: impl Send + 'static,
    feed: Feed,
    beats: u32,
) -> Response {
    // The default buffer is 128 KB per socket, and clients send very little.
    let upgrade = upgrade
        .read_buffer_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let _counted = (counted, OpenSocket::count());
        let Err(close_reason) = push(&mut socket, feed, beats).await;
        part(socket, close_reason).await;
    })
}

/// Why a feed is asked for an update.
#[derive(Clone, Copy)]
pub enum Reason {
    Changed,
    /// It has just opened, or it is time to look for another process's changes.
    CatchUp,
}

/// Thousands of pages can connect at once, as after a restart. They catch up a few at a time, which
/// leaves threads for moves and keeps few whole pages in memory.
static CATCHING_UP: Semaphore = Semaphore::const_new(4);

/// Gets the feed's next update on another thread, since a feed blocks on locks and the disk.
pub async fn next_update(mut feed: Feed, reason: Reason) -> Result<(Feed, Option<String>), Ended> {
    let _turn = match reason {
        Reason::Changed => None,
        Reason::CatchUp => CATCHING_UP.acquire().await.ok(),
    };
    spawn_blocking(move || {
        let update = match reason {
            Reason::Changed => feed.update(),
            Reason::CatchUp => feed.catch_up(),
        }?;
        Ok((feed, update))
    })
    .await
}

/// Why a socket is being closed.
enum CloseReason {
    Gone,
    NothingToShow,
    BadMessage,
    TooManyMessages,
}

async fn push(
    socket: &mut WebSocket,
    mut feed: Feed,
    beats: u32,
) -> Result<Infallible, CloseReason> {
    let mut beat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard = Instant::now();
    let mut messages = 0;
    // Start at a random beat, so that sockets which opened together do not all check the disk together.
    let looks = (1..=beats).map(|beat| beat == beats).cycle();
    let mut is_time_to_look = looks.skip(rand::random_range(0..beats) as usize);
    let mut reason = Some(Reason::CatchUp);
    loop {
        if let Some(reason) = reason.take() {
            let update;
            (feed, update) = next_update(feed, reason)
                .await
                .map_err(|Ended| CloseReason::NothingToShow)?;
            match update {
                Some(update) if feed.is_for_a_page() => send_line(socket, update).await?,
                Some(state) => send(socket, state).await?,
                None => {}
            }
        }
        tokio::select! {
            // Read first, so that a busy server does not mistake a client for a silent one.
            biased;
            message = socket.recv() => {
                let message = message.ok_or(CloseReason::Gone)?.map_err(|_| CloseReason::BadMessage)?;
                heard = Instant::now();
                messages += 1;
                if messages > MAX_MESSAGES_PER_BEAT {
                    return Err(CloseReason::TooManyMessages);
                }
                if let Message::Text(text) = message
                    && let Ok(check) = text.parse()
                {
                    feed.check = Some(check);
                    reason = Some(Reason::Changed);
                }
            }
            _ = beat.tick() => {
                if heard.elapsed() > CLIENT_TIMEOUT {
                    return Err(CloseReason::Gone);
                }
                messages = 0;
                send(socket, Message::Ping(Default::default())).await?;
                if feed.is_for_a_page() {
                    send(socket, "").await?;
                }
                if is_time_to_look.next() == Some(true) {
                    reason = Some(Reason::CatchUp);
                }
            }
            () = feed.changed() => reason = Some(Reason::Changed),
        }
    }
}

/// The line break tells a page that it has all the parts.
async fn send_line(socket: &mut WebSocket, text: String) -> Result<(), CloseReason> {
    let line = text + "\n";
    let mut rest = line.as_str();
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        send(socket, part).await?;
    }
    Ok(())
}

async fn send(socket: &mut WebSocket, message: impl Into<Message>) -> Result<(), CloseReason> {
    match timeout(CLIENT_TIMEOUT, socket.send(message.into())).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(CloseReason::Gone),
    }
}

async fn part(mut socket: WebSocket, close_reason: CloseReason) {
    let (code, reason) = match close_reason {
        CloseReason::Gone => return,
        CloseReason::NothingToShow => (close_code::NORMAL, t!(server_nothing_to_show)),
        CloseReason::BadMessage => (
            close_code::POLICY,
            t!(server_bad_message, bytes = MESSAGE_BYTES),
        ),
        CloseReason::TooManyMessages => (close_code::POLICY, t!(server_too_many_messages)),
    };
    let reason = reason.to_string().into();
    let frame = Message::Close(Some(CloseFrame { code, reason }));
    if send(&mut socket, frame).await.is_ok() {
        // Closing with unread messages resets the connection, so give the client time to read the reason.
        tokio::time::sleep(CLOSE_TIME).await;
    }
}
