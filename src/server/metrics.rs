//! Prometheus metrics, on their own listener. None of them identifies a visitor.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::Request;
use axum::http::{Method, header};
use axum::routing::get;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use crate::app::Parlor;
use crate::html::PageResult;
use crate::platform::spawn_blocking;

const GAMES: &str = "parlor_games";
const ROOMS: &str = "parlor_rooms";
const SOCKETS: &str = "parlor_sockets";
const STORED: &str = "parlor_stored_bytes";
const REFUSALS: &str = "parlor_refusals_total";
const MOVES: &str = "parlor_move_duration_seconds";

const MOVE_SECONDS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];
/// The recorder keeps every sample until it sorts them into buckets.
const SORT_EVERY: Duration = Duration::from_secs(5);

/// Starts collecting metrics, and returns the address where they are served.
pub async fn start(address: SocketAddr, parlor: Parlor) -> anyhow::Result<SocketAddr> {
    let socket = TcpListener::bind(address).await;
    let socket = socket.with_context(|| format!("cannot listen on {address} for --metrics"))?;
    let address = socket.local_addr()?;
    let builder = PrometheusBuilder::new().set_buckets(&MOVE_SECONDS)?;
    let figures = builder.install_recorder()?;
    describe();

    let to_sort = figures.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(SORT_EVERY).await;
            to_sort.run_upkeep();
        }
    });
    let answer = async move || {
        let text = spawn_blocking(move || render(&parlor, &figures)).await;
        text.map(|text| ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text))
    };
    let router = Router::new().route("/metrics", get(answer));
    tokio::spawn(axum::serve(socket, router).into_future());
    Ok(address)
}

fn describe() {
    describe_gauge!(GAMES, "Games in memory.");
    describe_gauge!(ROOMS, "Game nights in memory.");
    describe_gauge!(SOCKETS, "Open WebSockets.");
    describe_gauge!(STORED, "The part of the database that is in use.");
    describe_counter!(REFUSALS, "Requests and connections refused by a limit.");
    describe_histogram!(MOVES, "From the arrival of a move to its answer.");
    // A metric is not exported until it has been used once.
    let _ = (gauge!(SOCKETS), counter!(REFUSALS), histogram!(MOVES));
}

fn render(parlor: &Parlor, figures: &PrometheusHandle) -> PageResult<String> {
    gauge!(GAMES).set(parlor.games_in_memory() as f64);
    gauge!(ROOMS).set(parlor.rooms_in_memory() as f64);
    gauge!(STORED).set(parlor.database.bytes_in_use()? as f64);
    Ok(figures.render())
}

/// Whether this is a move: at a table, from a page or a program, or in a round of a game night.
pub fn is_a_move(request: &Request) -> bool {
    let path = request.uri().path();
    let is_in_a_round = path.ends_with("/answer") && !path.ends_with("/back/answer");
    request.method() == Method::POST && (path.ends_with("/actions") || is_in_a_round)
}

pub fn note_move(time: Duration) {
    histogram!(MOVES).record(time);
}

pub fn note_refusal() {
    counter!(REFUSALS).increment(1);
}

/// Counts one WebSocket until it is dropped.
pub struct OpenSocket(());

impl OpenSocket {
    pub fn count() -> Self {
        gauge!(SOCKETS).increment(1);
        Self(())
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        gauge!(SOCKETS).decrement(1);
    }
}
