//! The request log. It never contains URLs, which hold tokens, or error messages, which quote user input.

use std::time::Instant;

use axum::extract::Request;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Level;

/// The first path segments that are safe to log.
const SECTIONS: [&str; 16] = [
    "api", "assets", "connect4", "dares", "device", "games", "healthz", "history", "invite",
    "join", "lab", "new", "room", "stats", "watch", "you",
];

/// Starts logging to standard error. Until this is called, nothing is logged.
pub fn start(level: Level) {
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
    let _ = log.with_max_level(level).with_target(false).try_init();
}

pub async fn requests(request: Request, next: Next) -> Response {
    let section = match request.uri().path().split('/').nth(1) {
        Some("") => "home",
        first => SECTIONS
            .into_iter()
            .find(|&it| Some(it) == first)
            .unwrap_or("other"),
    };
    let method = match *request.method() {
        Method::GET => "GET",
        Method::POST => "POST",
        _ => "other",
    };
    let started = Instant::now();
    let response = next.run(request).await;
    let status = response.status().as_u16();
    let ms = started.elapsed().as_millis();
    match response.status() {
        StatusCode::INTERNAL_SERVER_ERROR => tracing::error!(method, section, status, ms, "failed"),
        StatusCode::INSUFFICIENT_STORAGE => {
            tracing::warn!(method, section, status, ms, "not saved")
        }
        _ => tracing::debug!(method, section, status, ms, "answered"),
    }
    response
}
