//! The evenings in the host's history.

use axum::Router;
use axum::extract::Path;
use axum::routing::get;

use super::screens;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{Page, PageError, PageResult};
use crate::platform::blocking;
use crate::room::PastEvening;
use crate::token::RoomToken;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/evenings", get(list))
        .route("/evenings/{token}", get(show))
}

async fn list(app: App) -> Page {
    screens::evenings(&blocking(|| PastEvening::all(&app.store)))
}

async fn show(app: App, Path(token): Path<RoomToken>) -> PageResult<Page> {
    let evening = blocking(|| PastEvening::find(&app.store, &token));
    let evening = evening.ok_or_else(|| PageError::not_found(t!(room_no_such_evening)))?;
    Ok(screens::evening(&evening))
}
