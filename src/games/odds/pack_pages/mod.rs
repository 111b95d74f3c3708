//! The Dares page: every pack, a form to import a list, and the dares that the host has hidden.

mod checklist;
mod choices;
mod draft;
mod editor;
mod form;
mod import;
mod pack;
mod parts;
mod shelf;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

pub fn routes() -> Router {
    Router::new()
        .route("/dares/preview", post(import::preview))
        .route("/dares/add", post(import::add))
        .route("/dares/edit", post(editor::save))
        .layer(DefaultBodyLimit::max(form::BODY_BYTES))
        .route(parts::HOME, get(shelf::show))
        .route("/dares/pack", get(pack::show))
        .route("/dares/export", get(pack::export))
        .route("/dares/copy", post(pack::copy))
        .route("/dares/remove", post(pack::remove))
        .route("/dares/hide", post(shelf::hide))
        .route("/dares/restore", post(shelf::restore))
}
