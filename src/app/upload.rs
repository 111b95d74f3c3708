//! Receiving the one file of a form.

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use maud::{Markup, html};

use super::state::App;
use crate::html::{PageError, PageResult};
use crate::words::{Text, t};

/// Lower than the host's limit, since many visitors can upload at once.
const VISITORS_BYTES: usize = 16 * 1024 * 1024;
/// Allowance for the multipart headers around the file.
const FORM_BYTES: usize = 4096;

/// How large a form's file may be.
pub struct Limit {
    pub host_bytes: usize,
    /// Makes the error message from the limit in megabytes.
    pub too_large: fn(usize) -> Text,
}

impl Limit {
    pub fn bytes(&self, app: &App) -> usize {
        if app.is_host() {
            self.host_bytes
        } else {
            self.host_bytes.min(VISITORS_BYTES)
        }
    }
}

/// For a form marked `data-transfer`, whose script refuses a file past the limit before sending it.
pub fn input(app: &App, name: &str, limit: &Limit) -> Markup {
    let most = limit.bytes(app);
    html! { input type="file" name=(name) required data-most-bytes=(most) data-too-large=((limit.too_large)(most >> 20)); }
}

pub async fn file(app: &App, mut request: Request, limit: &Limit) -> PageResult<Vec<u8>> {
    let most = limit.bytes(app);
    let too_large = limit.too_large;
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
