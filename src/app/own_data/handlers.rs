//! Downloading, loading and deleting everything.

use axum::extract::{Query, Request};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use jiff::Timestamp;

use super::archive::Archive;
use super::devices::offer;
use super::page::{self, OwnDataQuery};
use crate::app::device_codes::Grant;
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::app::{room, upload};
use crate::html::{Page, PageError, PageResult};
use crate::platform::{aside, blocking};
use crate::words::t;

/// The largest file that the host can load: over a million games.
const MOST_BYTES: usize = 1 << 30;

pub fn owner_routes() -> Router<Parlor> {
    Router::new()
        .route("/you", get(show))
        .route("/you/download", get(download))
        .route("/you/load", post(load))
        .route("/you/delete", post(delete))
        .route("/you/carry", post(carry))
}

async fn show(app: App, Query(query): Query<OwnDataQuery>) -> PageResult<Page> {
    blocking(|| page::draw(&app, &query))
}

async fn download(app: App) -> PageResult<impl IntoResponse> {
    let today = jiff::tz::TimeZone::system().to_datetime(Timestamp::now());
    let file = format!(
        "attachment; filename=\"parlor-{}.json\"",
        today.strftime("%Y-%m-%d")
    );
    let archive = aside(move || Archive::of(&app).map(|it| Json(it).into_response())).await?;
    Ok(([(header::CONTENT_DISPOSITION, file)], archive))
}

async fn load(app: App, request: Request) -> PageResult<Redirect> {
    let bytes = upload::file(&app, request, MOST_BYTES, |megabytes| {
        t!(own_too_large, megabytes)
    })
    .await?;
    let gained = aside(move || Archive::read(&bytes)?.load(&app)).await?;
    Ok(Redirect::to(&format!("/you?loaded={gained}")))
}

async fn delete(app: App) -> PageResult<Redirect> {
    blocking(|| {
        if app.may_host() {
            if app.has_game_night() {
                return Err(PageError::refused(t!(own_end_game_night_first)));
            }
            app.room.disband(room::seating(&app))?;
        }
        for id in app.store.delete_everything()? {
            app.tables.forget(&id);
        }
        Ok(Redirect::to("/you?deleted=true"))
    })
}

async fn carry(app: App, Extension(you): Extension<Identity>) -> PageResult<Redirect> {
    let secret = you
        .secret
        .ok_or_else(|| PageError::refused(t!(own_host_stays)))?;
    offer(&app, app.owner(), Grant::Carry(secret))
}
