//! Gives every failure a message in the right format: JSON for programs, a page when a browser
//! navigates, and plain text for the pages' script.

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use maud::html;

use crate::html::widgets::flourish;
use crate::html::{Page, PageError};
use crate::words::{Text, t};

/// Marks a response that has already been formatted.
#[derive(Clone)]
struct Explained;

pub async fn explain_failures(request: Request, next: Next) -> Response {
    let wants_json = request.uri().path().starts_with("/api/");
    let wants_page = starts_with(request.headers(), header::ACCEPT, "text/html");
    let (mut parts, body) = next.run(request).await.into_parts();
    let is_bare = !parts.headers.contains_key(header::CONTENT_TYPE)
        || starts_with(&parts.headers, header::CONTENT_TYPE, "text/plain");
    if parts.status.as_u16() < 400 || !is_bare || parts.extensions.insert(Explained).is_some() {
        return Response::from_parts(parts, body);
    }
    let sentence = match parts.extensions.remove::<PageError>() {
        Some(error) => error.sentence,
        None => by_status(parts.status, body).await,
    };
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    if wants_json {
        (parts, Json(serde_json::json!({ "error": sentence }))).into_response()
    } else if wants_page {
        (parts, page(sentence)).into_response()
    } else {
        (parts, sentence.to_string()).into_response()
    }
}

fn starts_with(headers: &HeaderMap, name: HeaderName, start: &str) -> bool {
    let value = headers.get(name);
    value.is_some_and(|value| value.as_bytes().starts_with(start.as_bytes()))
}

/// The message for an error from axum. It quotes axum's own text, to help people who write clients.
async fn by_status(status: StatusCode, remark: Body) -> Text {
    let remark = to_bytes(remark, 4096).await.unwrap_or_default();
    match status {
        StatusCode::METHOD_NOT_ALLOWED => t!(app_wrong_method),
        StatusCode::PAYLOAD_TOO_LARGE => t!(app_too_large),
        _ if remark.is_empty() => t!(app_not_understood),
        _ => t!(
            app_not_understood_because,
            remark = Text::plain(String::from_utf8_lossy(&remark))
        ),
    }
}

/// The error page. Its button works for everyone, since the home page asks a device that is not let
/// in for a code.
pub(super) fn page(sentence: Text) -> Page {
    let content = html! {
        section.paper.narrow.centered {
            h1 { (t!(app_sorry)) }
            (flourish())
            p #say { (sentence.markup()) }
            a.button.primary href="/" { (t!(app_back_to_the_parlor)) }
        }
    };
    Page::new(t!(app_sorry), content).for_guest()
}
