//! The listening socket: on loopback until the host lets other devices in.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tower_http::add_extension::AddExtension;

use super::limits::{HEADER_BYTES, HEADER_TIME, PARTING_TIME, Slot, TOO_SLOW};
use crate::web::{App, router};

/// The other end of a connection. A WebSocket keeps a copy, so that it stays counted.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The address of this machine that it connected to.
    pub reached: IpAddr,
    _slot: Arc<Slot>,
}

pub struct Door {
    pub port: u16,
    /// The names that other devices may call this machine by, while they are let in.
    open_as: Mutex<Option<Arc<[String]>>>,
    accepting: tokio::sync::Mutex<Option<JoinHandle<()>>>,
}

impl Door {
    pub fn new(port: u16) -> Self {
        Self {
            port,
            open_as: Mutex::default(),
            accepting: tokio::sync::Mutex::default(),
        }
    }

    pub fn open_as(&self) -> Option<Arc<[String]>> {
        self.open_as.lock().clone()
    }

    pub fn is_open(&self) -> bool {
        self.open_as.lock().is_some()
    }
}

pub async fn start(app: &App, listener: TcpListener) {
    *app.door.accepting.lock().await = Some(tokio::spawn(accept(app.clone(), listener)));
}

/// Lets other devices in under `names`, or with `None` shuts them out. Open connections carry on.
pub async fn set(app: &App, names: Option<Vec<String>>) -> io::Result<()> {
    // In a task of its own, so that a request going away cannot leave nothing listening.
    tokio::spawn(swap_listener(app.clone(), names)).await?
}

async fn swap_listener(app: App, names: Option<Vec<String>>) -> io::Result<()> {
    let mut accepting = app.door.accepting.lock().await;
    if names.is_some() != app.door.is_open() {
        // Not every system lets loopback and all addresses be bound to one port at once.
        if let Some(task) = accepting.take() {
            task.abort();
            let _ = task.await;
        }
        let bind = |address: Ipv4Addr| TcpListener::bind((address, app.door.port));
        let wanted = bind(if names.is_some() {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        })
        .await;
        let (listener, result) = match wanted {
            Ok(listener) => (listener, Ok(())),
            Err(error) => (bind(Ipv4Addr::LOCALHOST).await?, Err(error)),
        };
        *accepting = Some(tokio::spawn(accept(app.clone(), listener)));
        result?;
    }
    *app.door.open_as.lock() = names.map(Arc::from);
    Ok(())
}

async fn accept(app: App, listener: TcpListener) {
    let router = router(app.clone());
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file descriptors, most likely: give some time to close.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        match (app.meter.connect(from.ip()), stream.local_addr()) {
            (Some(slot), Ok(reached)) => {
                let peer = Peer {
                    address: from.ip(),
                    reached: reached.ip(),
                    _slot: Arc::new(slot),
                };
                tokio::spawn(converse(stream, router.clone(), peer))
            }
            _ => {
                let reason = "Parlor has too many connections open. Try again in a moment.";
                tokio::spawn(turn_away(stream, StatusCode::SERVICE_UNAVAILABLE, reason))
            }
        };
    }
}

async fn converse(stream: TcpStream, router: Router, peer: Peer) {
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(AddExtension::new(router, peer));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(HEADER_BYTES);
    let mut connection = http
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A connection that breaks concerns nobody else, and one that only lay idle is owed no answer.
    if let Err(error) = (&mut connection).await
        && error.is_timeout()
        && let Some(parts) = connection.into_parts()
        && !parts.read_buf.is_empty()
    {
        turn_away(parts.io.into_inner(), StatusCode::REQUEST_TIMEOUT, TOO_SLOW).await;
    }
}

async fn turn_away(mut stream: TcpStream, status: StatusCode, reason: &str) {
    let answer = format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: text/plain\r\n\
         content-length: {}\r\n\r\n{reason}",
        reason.len()
    );
    let part = async {
        // Some clients take an answer that comes before their request for a broken connection.
        let mut unwanted = [0; 1024];
        let _ = timeout(PARTING_TIME / 5, stream.read(&mut unwanted)).await;
        stream.write_all(answer.as_bytes()).await?;
        // Closing with the request unread would reset the connection, and lose the reason.
        while stream.read(&mut unwanted).await? > 0 {}
        io::Result::Ok(())
    };
    let _ = timeout(PARTING_TIME, part).await;
}
