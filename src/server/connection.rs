//! Accepting connections, and speaking HTTP on each.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tower_http::add_extension::AddExtension;

use super::limits::{
    CLIENT_TIMEOUT, CLOSE_TIME, ConnectionPermit, HEADER_BYTES, HEADER_TIME, Ledger,
};
use super::metrics;
use super::stopping::WorkGuard;
use crate::words::{Text, t};

/// The other end of a connection. A WebSocket keeps a copy, so that it stays counted.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The address of this machine that it connected to.
    pub reached: IpAddr,
    _place: ConnectionPermit,
}

pub async fn accept(socket: TcpListener, router: Router, ledger: Arc<Ledger>, mut work: WorkGuard) {
    loop {
        let accepted = tokio::select! {
            accepted = socket.accept() => accepted,
            () = work.asked_to_finish() => return,
        };
        let Ok((stream, from)) = accepted else {
            // Most likely out of file descriptors, so wait for some connections to close.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        // On `::`, an IPv4 client has an IPv6 address.
        let address = from.ip().to_canonical();
        let (Some(_place), Ok(reached)) = (ledger.connect(address), stream.local_addr()) else {
            metrics::note_refusal();
            let reason = t!(server_too_many_connections);
            tokio::spawn(refuse(stream, StatusCode::SERVICE_UNAVAILABLE, reason));
            continue;
        };
        let peer = Peer {
            address,
            reached: reached.ip().to_canonical(),
            _place,
        };
        tokio::spawn(serve_connection(stream, router.clone(), peer, work.clone()));
    }
}

async fn serve_connection(stream: TcpStream, router: Router, peer: Peer, mut work: WorkGuard) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(CLIENT_TIMEOUT));
    let service = TowerToHyperService::new(AddExtension::new(router, peer));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(HEADER_BYTES);
    let mut connection = http
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let ended = tokio::select! {
        biased;
        ended = &mut connection => ended,
        () = work.asked_to_finish() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    // Answer only a request that timed out partway. Broken and idle connections just close.
    if let Err(error) = ended
        && error.is_timeout()
        && let Some(parts) = connection.into_parts()
        && !parts.read_buf.is_empty()
    {
        let stream = parts.io.into_inner();
        refuse(stream, StatusCode::REQUEST_TIMEOUT, t!(server_too_slow)).await;
    }
}

async fn refuse(mut stream: impl AsyncRead + AsyncWrite + Unpin, status: StatusCode, reason: Text) {
    let reason = reason.to_string();
    let answer = format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: text/plain\r\n\
         content-length: {}\r\n\r\n{reason}",
        reason.len()
    );
    let part = async {
        // Some clients treat a response that arrives before their request as a broken connection.
        let mut unwanted = [0; 1024];
        let _ = timeout(CLOSE_TIME / 5, stream.read(&mut unwanted)).await;
        stream.write_all(answer.as_bytes()).await?;
        // Closing with the request unread would reset the connection, and lose the reason.
        while stream.read(&mut unwanted).await? > 0 {}
        io::Result::Ok(())
    };
    let _ = timeout(CLOSE_TIME, part).await;
}
