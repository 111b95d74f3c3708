//! `/healthz`, for monitoring.

use axum::extract::{Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::html::PageError;
use crate::platform::spawn_blocking;
use crate::store::Database;
use crate::token::OwnerId;
use crate::words::t;

fn is_asked_for(request: &Request) -> bool {
    request.uri().path() == "/healthz" && matches!(*request.method(), Method::GET | Method::HEAD)
}

/// Healthy means that the database's file is in use and answers a query.
pub async fn answer(State(database): State<Database>, request: Request, next: Next) -> Response {
    if !is_asked_for(&request) {
        return next.run(request).await;
    }
    let store = database.store_of(OwnerId::HOST);
    let is_healthy = move || store.stored_bytes().is_ok() && store.warning().is_none();
    if spawn_blocking(is_healthy).await {
        "ok\n".into_response()
    } else {
        PageError::busy(t!(store_not_saving)).into_response()
    }
}
