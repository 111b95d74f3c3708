//! Answering each request in its reader's language, and saving their choice of language.

use axum::Form;
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::html::{PageError, PageResult, language};
use crate::words::{Language, t};

/// Programs are answered in English, whatever their locale.
pub async fn in_readers_language(request: Request, next: Next) -> Response {
    let language = if request.uri().path().starts_with("/api/") {
        Language::ENGLISH
    } else {
        language::of_device(request.headers())
    };
    language.scope(next.run(request)).await
}

#[derive(Deserialize)]
pub struct LanguageForm {
    /// Empty for the device's own.
    language: String,
}

pub async fn choose(Form(form): Form<LanguageForm>) -> PageResult<impl IntoResponse> {
    let choice = Language::nearest(&form.language);
    if choice.is_none() && !form.language.is_empty() {
        return Err(PageError::refused(t!(app_no_such_language)));
    }
    Ok((language::remembered(choice), Redirect::to("/")))
}
