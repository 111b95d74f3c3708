//! The pages for Memory's decks: the list of decks, one deck, and choosing a deck for a game.

mod choosing;
mod deck;
mod shelf;
mod upload;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};

pub use choosing::{field, for_children};

use crate::html::{PageError, PageResult};
use crate::platform::spawn_blocking;
use crate::store::Database;
use crate::token::PhotoId;
use crate::words::t;

pub fn routes() -> Router {
    Router::new()
        .route("/decks/{deck}/photos", post(upload::add))
        .layer(DefaultBodyLimit::max(upload::BODY_BYTES))
        .route("/decks", get(shelf::show).post(shelf::create))
        .route("/decks/{deck}", get(deck::show).post(deck::save))
        .route("/decks/{deck}/delete", post(deck::delete))
}

/// Serves photos by ID. A game's page reveals a photo's ID only while its card is face up.
pub fn photo_route(database: Database) -> Router {
    Router::new()
        .route("/photos/{photo}", get(photo))
        .with_state(database)
}

async fn photo(
    State(database): State<Database>,
    Path(id): Path<PhotoId>,
) -> PageResult<impl IntoResponse> {
    let jpeg = spawn_blocking(move || database.photo(&id)).await?;
    let jpeg = jpeg.ok_or_else(|| PageError::not_found(t!(frame_no_such_file)))?;
    let headers = [
        (header::CONTENT_TYPE, "image/jpeg"),
        (header::CACHE_CONTROL, "private, max-age=86400"),
    ];
    Ok((headers, jpeg))
}
