//! The form that carries a list of dares, as a file or as text.

use std::path::Path;

use axum::body::Bytes;
use axum::extract::multipart::{Field, MultipartError};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use data_encoding::BASE64;

use super::checklist::View;
use super::draft::{CHOICES, Controls, Draft, damaged};
use crate::games::odds::dares::{self, DareFileError, MAX_BYTES};
use crate::html::PageError;
use crate::words::{Text, t};

/// A browser sends each line end in a text field as two bytes.
pub const BODY_BYTES: usize = 2 * MAX_BYTES + 64 * 1024;

#[derive(Clone, Default)]
pub struct ListForm {
    /// The file if one was chosen, and otherwise the text.
    pub list: Bytes,
    /// The pack's name: what was typed, or else the file's name.
    pub name: String,
    pub draft: Draft,
    pub controls: Controls,
    pub view: View,
    pub replace: bool,
    /// The pack that is being edited.
    pub pack: String,
    /// The pack's version when the form was made, and which page of it the text box holds.
    pub version: Option<String>,
    pub page: Option<usize>,
}

impl<S: Send + Sync> FromRequest<S> for ListForm {
    type Rejection = PageError;

    async fn from_request(request: Request, state: &S) -> Result<Self, PageError> {
        let fields = Multipart::from_request(request, state).await;
        let mut fields = fields
            .map_err(|error| PageError::new(error.status(), Text::plain(error.body_text())))?;
        let mut form = Self::default();
        let mut file = None;
        let mut turn = None;
        while let Some(field) = fields.next_field().await? {
            let file_name = field.file_name().filter(|name| !name.is_empty());
            match (field.name().unwrap_or_default(), file_name) {
                ("file", Some(name)) => {
                    file = Some((dares::name_for(Path::new(name)), field.bytes().await?))
                }
                ("text", _) => form.list = field.text().await?.replace("\r\n", "\n").into(),
                ("carried", _) => {
                    let bytes = BASE64.decode(&field.bytes().await?);
                    form.list = bytes.map_err(|_| damaged())?.into();
                }
                ("version", _) => form.version = Some(field.text().await?),
                ("page", _) => form.page = Some(number(field).await?),
                ("turn", _) => turn = Some(number(field).await?),
                ("view", _) => form.view.only_left_out = field.text().await? == "left-out",
                ("section", _) => _ = form.controls.sections.insert(number(field).await?),
                ("row", _) => _ = form.controls.rows.insert(number(field).await?),
                ("draft", _) => {
                    form.draft =
                        serde_json::from_slice(&field.bytes().await?).map_err(|_| damaged())?
                }
                ("name", _) => form.name = field.text().await?,
                (name, _) if CHOICES.contains(&name) => {
                    let name = name.to_owned();
                    form.controls.choices.insert(name, field.text().await?);
                }
                ("pack", _) => form.pack = field.text().await?,
                ("replace", _) => form.replace = true,
                _ => {}
            }
        }
        form.view.page = turn.or(form.page).unwrap_or(0);
        if let Some((name, bytes)) = file {
            (form.name, form.list) = (name, bytes);
        } else if form.list.trim_ascii().is_empty() {
            return Err(PageError::refused(t!(dares_list_empty)));
        }
        Ok(form)
    }
}

async fn number(field: Field<'_>) -> Result<usize, PageError> {
    field.text().await?.parse().map_err(|_| damaged())
}

impl From<MultipartError> for PageError {
    fn from(error: MultipartError) -> Self {
        match error.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => Self {
                status,
                ..DareFileError::TooLarge.into()
            },
            status => Self::new(status, t!(dares_upload_cut)),
        }
    }
}
