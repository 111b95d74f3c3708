//! Receiving the one file of a form.

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;

use super::state::App;
use crate::html::{PageError, PageResult};
use crate::words::{Text, t};

/// Less than the host may send, since many can be sending at once.
const VISITORS_BYTES: usize = 16 * 1024 * 1024;
/// Room for a form's own lines around the file in it.
const FORM_BYTES: usize = 4096;

/// Up to `most` bytes from the host. `too_large` is given the limit in megabytes.
pub async fn file(
    app: &App,
    mut request: Request,
    most: usize,
    too_large: fn(usize) -> Text,
) -> PageResult<Vec<u8>> {
    let most = if app.is_host() {
        most
    } else {
        most.min(VISITORS_BYTES)
    };
    DefaultBodyLimit::max(most + FORM_BYTES).apply(&mut request);
    let unreadable = |error: MultipartError| match error.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => PageError::new(status, too_large(most >> 20)),
        status => PageError::new(status, t!(history_file_cut_short)),
    };
    let no_file = |status| PageError::new(status, t!(history_no_file));
    let form = Multipart::from_request(request, &()).await;
    let mut form = form.map_err(|rejection| no_file(rejection.status()))?;
    let field = form.next_field().await.map_err(unreadable)?;
    let field = field.ok_or_else(|| no_file(StatusCode::UNPROCESSABLE_ENTITY))?;
    Ok(field.bytes().await.map_err(unreadable)?.into())
}
