//! Downloading and uploading records.

use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect};
use jiff::tz::TimeZone;
use parlor_rules::Kind;

use super::public_record;
use crate::record::{ReadError, Reading};
use crate::web::error::{WebError, WebResult};
use crate::web::pool::blocking;
use crate::web::{App, play};

pub async fn download(
    State(app): State<App>,
    Path(id): Path<String>,
) -> WebResult<impl IntoResponse> {
    blocking(|| {
        let record = public_record(&app, &id)?;
        let started = TimeZone::system().to_datetime(record.started);
        let (kind, started) = (record.setup.kind(), started.strftime("%Y-%m-%d-%H%M"));
        let file = format!("attachment; filename=\"{kind}-{started}.txt\"");
        Ok(([(header::CONTENT_DISPOSITION, file)], record.to_string()))
    })
}

pub async fn upload(State(app): State<App>, mut form: Multipart) -> WebResult<Redirect> {
    let file = form.next_field().await.map_err(unreadable)?;
    let file = file.ok_or_else(|| WebError::refused("Choose a record to upload."))?;
    let bytes = file.bytes().await.map_err(unreadable)?;
    blocking(|| {
        let reading = Reading::of(&bytes).map_err(WebError::refused)?;
        let is_secret =
            reading.record.setup.kind() == Kind::Memory && !reading.end.status().is_over();
        let seed = app.seeds.lock().fresh();
        let (id, _) = app.store.import(reading, seed)?;
        let game = play::url(&id);
        Ok(Redirect::to(&match is_secret {
            true => game,
            false => format!("{game}/replay"),
        }))
    })
}

fn unreadable(error: MultipartError) -> WebError {
    match error.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => WebError::new(status, ReadError::TooLarge),
        status => WebError::new(status, "The file did not arrive whole. Try again."),
    }
}
