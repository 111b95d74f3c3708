//! The saved games: their list, their replays, and their records going out and coming in.

mod list;
mod records;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::state::App;
use crate::record::MOST_BYTES;

/// Room for a form's own lines around the file in it.
const FORM_BYTES: usize = 4096;

pub fn routes() -> Router<App> {
    let upload = post(records::upload).layer(DefaultBodyLimit::max(MOST_BYTES + FORM_BYTES));
    Router::new()
        .route("/history", get(list::show))
        .route("/history/upload", upload)
        .route("/games/{id}/delete", post(list::delete))
        .route("/games/{id}/record", get(records::download))
        .route("/games/{id}/replay", get(records::replay))
}
