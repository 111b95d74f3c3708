//! Downloading, restoring and deleting all of an owner's data.

use axum::extract::{Query, Request};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use jiff::Timestamp;
use serde::Deserialize;

use super::archive::{Archive, Reader};
use super::page::{self, OwnDataQuery};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::app::upload;
use crate::html::{Live, Page, PageError, PageResult, Sources};
use crate::night::{PastNight, RoomError};
use crate::platform::{blocking, spawn_blocking, time_zone};
use crate::store::StoreError;
use crate::token::OwnerId;
use crate::words::t;

pub fn owner_routes() -> Router<Parlor> {
    Router::new()
        .route("/you", get(show))
        .route("/you/download", get(download))
        .route("/you/load", post(restore))
        .route("/you/delete", post(delete))
        .route("/you/live", get(watch))
}

async fn show(
    app: App,
    Extension(you): Extension<Identity>,
    Query(query): Query<OwnDataQuery>,
) -> PageResult<Page> {
    blocking(|| page::draw(&app, &you, &query, &mut Sources::default()))
}

async fn watch(
    app: App,
    Extension(you): Extension<Identity>,
    Query(query): Query<OwnDataQuery>,
) -> Live {
    Live::page(move |sources| {
        app.may_get_updates()
            .then(|| page::draw(&app, &you, &query, sources).ok())?
    })
}

#[derive(Deserialize)]
struct PhotosQuery {
    /// Photos are most of a file's size, and the likeliest reason that it does not fit.
    #[serde(default)]
    without_photos: bool,
}

impl PhotosQuery {
    fn applied_to(&self, mut archive: Archive) -> Archive {
        archive.photo_decks.retain(|_| !self.without_photos);
        archive
    }
}

async fn download(app: App, Query(query): Query<PhotosQuery>) -> PageResult<impl IntoResponse> {
    let now = Timestamp::now();
    let today = time_zone(now).to_datetime(now);
    let file = format!(
        "attachment; filename=\"parlor-{}.json\"",
        today.strftime("%Y-%m-%d")
    );
    let archive = spawn_blocking(move || {
        Archive::of(&app, Reader::Person).map(|it| Json(query.applied_to(it)).into_response())
    })
    .await?;
    Ok(([(header::CONTENT_DISPOSITION, file)], archive))
}

async fn restore(
    app: App,
    Query(query): Query<PhotosQuery>,
    request: Request,
) -> PageResult<Redirect> {
    let bytes = upload::file(&app, request, &page::FILE_LIMIT).await?;
    spawn_blocking(move || {
        let count_nights = || PastNight::all(&app.store).map(|nights| nights.len());
        let nights_before = count_nights()?;
        let archive = query.applied_to(Archive::read(&bytes, page::FILE_LIMIT.bytes(&app))?);
        let damaged = archive.damaged_games.len();
        let added = archive.restore(&app)?;
        let done = OwnDataQuery {
            loaded: Some(added.games),
            dares: added.dares,
            photos: added.photos,
            nights: count_nights()?.saturating_sub(nights_before),
            damaged,
            deleted: false,
        };
        Ok(Redirect::to(&format!("/you?{done}")))
    })
    .await
}

async fn delete(app: App) -> PageResult<Redirect> {
    blocking(|| {
        if app.may_host() {
            if app.has_game_night() {
                return Err(PageError::refused(t!(own_end_game_night_first)));
            }
            match app.room().close() {
                // An unreadable room is deleted with everything else, which is how to get rid of it.
                Err(RoomError::Table(crate::table::TableError::Store(StoreError::Unreadable(
                    _,
                )))) => {}
                closed => closed?,
            }
        }
        for id in app.store.delete_everything()? {
            app.tables.forget(&id);
        }
        Ok(Redirect::to("/you?deleted=true"))
    })
}

impl Parlor {
    /// Copies a visitor's data to the host, so that a browser which becomes the host keeps its games.
    pub fn copy_to_host(&self, visitor: OwnerId) -> PageResult<()> {
        let visitor = self.app_of(visitor);
        if visitor.store.stored_bytes()? > 0 && !visitor.store.is_let_in()? {
            Archive::of(&visitor, Reader::Parlor)?.restore(&self.app_of(OwnerId::HOST))?;
        }
        Ok(())
    }
}
