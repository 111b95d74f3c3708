//! The saved games: their list, their replays, and their records going out and coming in.

mod heading;
mod list;
mod records;

use axum::Router;
use axum::routing::{get, post};

use super::parlor::Parlor;

pub use heading::heading;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/history", get(list::show))
        .route("/history/upload", post(records::upload))
        .route("/games/{id}/delete", post(list::delete))
        .route("/games/{id}/record", get(records::download))
        .route("/games/{id}/replay", get(records::replay))
}
