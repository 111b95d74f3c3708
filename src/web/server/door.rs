//! The listening socket: on loopback until the host lets other devices in.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tower_http::add_extension::AddExtension;

use super::limits::{HEADER_BYTES, HEADER_TIME, Slot};
use crate::web::{App, router};

const TOO_MANY_CONNECTIONS: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-type: text/plain\r\n\r\nParlor has too many connections open. Try again in a moment.";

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
            _ => tokio::spawn(turn_away(stream)),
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
    // A connection that breaks concerns nobody else.
    let _ = http
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await;
}

async fn turn_away(mut stream: TcpStream) {
    // Closing with the request unread would reset the connection, and lose the reason.
    let _ = tokio::time::timeout(Duration::from_millis(100), stream.read(&mut [0; 4096])).await;
    let _ = stream.write_all(TOO_MANY_CONNECTIONS).await;
}
