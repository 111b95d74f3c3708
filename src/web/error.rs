//! Every failure of a request: a status and a sentence.

use std::fmt::Display;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use maud::html;
use parlor_rules::{NotationError, Refusal, SettingError};

use super::layout::Page;
use super::server::limits::TOO_SLOW;
use super::widgets::flourish;
use crate::record::NameError;
use crate::store::StoreError;
use crate::table::TableError;

#[derive(Debug)]
pub struct WebError {
    pub status: StatusCode,
    pub sentence: String,
}

pub type WebResult<T> = Result<T, WebError>;

impl WebError {
    pub fn new(status: StatusCode, sentence: impl Display) -> Self {
        Self {
            status,
            sentence: sentence.to_string(),
        }
    }

    /// The request was understood, and what it asks for is not allowed by the rules or the data.
    pub fn refused(sentence: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, sentence)
    }

    pub fn forbidden(sentence: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, sentence)
    }

    pub fn not_found(sentence: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, sentence)
    }

    pub fn busy(sentence: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }

    pub fn internal(sentence: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, sentence)
    }
}

impl From<StoreError> for WebError {
    fn from(error: StoreError) -> Self {
        let status = match error {
            StoreError::MovedOn => StatusCode::CONFLICT,
            StoreError::NoSuchGame => StatusCode::NOT_FOUND,
            StoreError::BadGame(_) => StatusCode::UNPROCESSABLE_ENTITY,
            _ => StatusCode::INSUFFICIENT_STORAGE,
        };
        Self::new(status, error)
    }
}

impl From<TableError> for WebError {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Refused(refusal) => refusal.into(),
            TableError::MovedOn => Self::new(StatusCode::CONFLICT, error),
            TableError::AlreadySeated(_) => Self::refused(error),
            TableError::Store(error) => error.into(),
        }
    }
}

macro_rules! refusals {
    ($($error:ty),*) => {$(
        impl From<$error> for WebError {
            fn from(error: $error) -> Self {
                Self::refused(error)
            }
        }
    )*};
}
refusals!(Refusal, NotationError, SettingError, NameError);

impl IntoResponse for WebError {
    fn into_response(self) -> Response {
        (self.status, self.sentence).into_response()
    }
}

fn starts_with(headers: &HeaderMap, name: HeaderName, start: &str) -> bool {
    headers
        .get(name)
        .is_some_and(|value| value.as_bytes().starts_with(start.as_bytes()))
}

/// Gives every failure, the framework's too, a sentence in the form that its caller reads: JSON
/// for programs, a page for a browser's address bar, and plain text for the pages' script.
pub async fn explain(request: Request, next: Next) -> Response {
    let wants_json = request.uri().path().starts_with("/api/");
    let wants_page = starts_with(request.headers(), header::ACCEPT, "text/html");
    let response = next.run(request).await;
    let is_bare = !response.headers().contains_key(header::CONTENT_TYPE)
        || starts_with(response.headers(), header::CONTENT_TYPE, "text/plain");
    if response.status().as_u16() < 400 || !is_bare {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let text = to_bytes(body, 4096).await.unwrap_or_default();
    let WebError { status, sentence } = reword(parts.status, &String::from_utf8_lossy(&text));
    parts.status = status;
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    if wants_json {
        (parts, Json(serde_json::json!({ "error": sentence }))).into_response()
    } else if wants_page {
        (parts, page(&sentence)).into_response()
    } else {
        (parts, sentence).into_response()
    }
}

/// Parlor's own sentences end as sentences do. The framework's remarks do not, and are put in one.
fn reword(status: StatusCode, text: &str) -> WebError {
    let sentence = match status {
        _ if text.ends_with("within the designated timeout") => {
            return WebError::new(StatusCode::REQUEST_TIMEOUT, TOO_SLOW);
        }
        StatusCode::METHOD_NOT_ALLOWED => "This address does not take that kind of request.".into(),
        _ if text.is_empty() => "That request could not be understood.".into(),
        _ if text.ends_with(['.', '!', '?']) => text.into(),
        StatusCode::PAYLOAD_TOO_LARGE => "That request is too large.".into(),
        _ => match text.split_once(": ") {
            Some((failure, cause)) if failure.starts_with("Failed to") => {
                format!("That request could not be understood: {cause}.")
            }
            _ => format!("{text}."),
        },
    };
    WebError { status, sentence }
}

fn page(sentence: &str) -> Page {
    let content = html! {
        section.paper.narrow.centred {
            h1 { "Sorry" }
            (flourish())
            p { (sentence) }
            a.button.primary href="/" { "Back to the parlor" }
        }
    };
    Page::new("Sorry", content).for_guest()
}
