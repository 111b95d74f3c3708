//! The saved games: their list, their replays, and their records going out and coming in.

mod list;
mod records;
mod replay;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::App;
use super::error::{WebError, WebResult};
use crate::record::{MOST_BYTES, Record};
use crate::store::StoreError;

/// Room for a form's own lines around the file in it.
const FORM_BYTES: usize = 4096;

pub fn routes() -> Router<App> {
    let upload = post(records::upload).layer(DefaultBodyLimit::max(MOST_BYTES + FORM_BYTES));
    Router::new()
        .route("/history", get(list::show))
        .route("/history/upload", upload)
        .route("/games/{id}/delete", post(list::delete))
        .route("/games/{id}/record", get(records::download))
        .route("/games/{id}/replay", get(replay::saved))
        .route("/connect4/replay", get(replay::typed))
}

/// As much of a saved game as a page may give out. No page reads a record in any other way.
fn public_record(app: &App, id: &str) -> WebResult<Record> {
    let public = app.store.game(id)?.record.public();
    let public = public.map_err(|refusal| StoreError::BadGame(refusal.to_string()))?;
    public.ok_or_else(|| {
        WebError::forbidden(
            "A game of Memory can be replayed or downloaded once it is over. Until then, that would give its cards away.",
        )
    })
}
