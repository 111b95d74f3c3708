//! Replaying, downloading and uploading records.

use axum::extract::{Path, Query, Request};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use maud::html;
use serde::Deserialize;

use crate::app::state::App;
use crate::app::{table_page, upload};
use crate::games::{self, saved};
use crate::html::replay::{self, ReplayAddress};
use crate::html::widgets::{icon, tool};
use crate::html::{Page, PageError, PageResult};
use crate::platform::{blocking, time_zone};
use crate::record::{MOST_BYTES, Progress, Record, refusal_text};
use crate::store::{Store, StoreError};
use crate::table::{GameNotes, Look};
use crate::token::GameId;
use crate::words::t;

/// As much of a saved game as a page may give out. No page reads a record in any other way.
fn public_record(app: &App, id: &GameId) -> PageResult<Record> {
    let saved = app.store.game(id)?;
    if app.is_left_over(id, &GameNotes::read(&saved.notes)?) {
        return Ok(saved.record);
    }
    let game = games::of(saved.record.setup.kind()).title();
    let public = saved::public(saved.record).map_err(|it| StoreError::BadGame(refusal_text(it)))?;
    public.ok_or_else(|| PageError::forbidden(t!(history_still_secret, game)))
}

#[derive(Deserialize)]
pub struct StepQuery {
    #[serde(default)]
    step: usize,
}

pub async fn replay(
    app: App,
    Path(id): Path<GameId>,
    Query(query): Query<StepQuery>,
) -> PageResult<Page> {
    blocking(|| {
        let record = public_record(&app, &id)?;
        let url = table_page::url(&id);
        let tally = saved::tally(&record)?;
        let is_left_over =
            app.is_left_over(&id, &GameNotes::read(&app.store.length_and_notes(&id)?.1)?);
        let tools = html! {
            @if !tally.is_over() && !is_left_over {
                (tool(&url, "next", t!(history_continue)))
            } @else if let Some(review) = tally.review_url() {
                (tool(&review, "search", t!(history_review)))
            }
            a.button.quiet.tool href={ (url) "/record" } download { (icon("download")) span { (t!(history_download)) } }
        };
        let address = ReplayAddress {
            path: format!("{url}/replay"),
            fields: Vec::new(),
        };
        let game = games::of(tally.kind);
        let look = look(&app.store, &id, &record)?;
        replay::page(game, &record, look.as_ref(), query.step, &address, tools)
    })
}

fn look(store: &Store, id: &GameId, record: &Record) -> PageResult<Option<Look>> {
    let Some(saved) = GameNotes::read(&store.game(id)?.notes)?.look else {
        return Ok(None);
    };
    let mut progress = Progress::new(&record.setup);
    let mut events = Vec::new();
    for entry in &record.entries {
        events.extend(progress.apply(entry)?);
    }
    Ok(games::of(record.setup.kind()).look(&saved, &events, store))
}

pub async fn download(app: App, Path(id): Path<GameId>) -> PageResult<impl IntoResponse> {
    blocking(|| {
        let record = public_record(&app, &id)?;
        let started = time_zone(record.started).to_datetime(record.started);
        let kind = record.setup.kind();
        let started = started.strftime("%Y-%m-%d-%H%M");
        let file = format!("attachment; filename=\"{kind}-{started}.txt\"");
        let notes = GameNotes::read(&app.store.length_and_notes(&id)?.1)?;
        Ok((
            [(header::CONTENT_DISPOSITION, file)],
            record.file(&notes.unnamed),
        ))
    })
}

pub const FILE_LIMIT: upload::Limit = upload::Limit {
    host_bytes: MOST_BYTES,
    too_large: |megabytes| t!(record_too_large, megabytes),
};

pub async fn upload(app: App, request: Request) -> PageResult<Redirect> {
    let bytes = upload::file(&app, request, &FILE_LIMIT).await?;
    blocking(|| {
        let checked = saved::read_record(&bytes)?;
        let is_secret = games::of(checked.record.setup.kind()).has_secret_log()
            && !checked.end.status().is_over();
        let (id, _) = saved::import(&app.store, checked, app.seeds.fresh())?;
        let page = if is_secret { "" } else { "/replay" };
        Ok(Redirect::to(&format!("{}{page}", table_page::url(&id))))
    })
}
