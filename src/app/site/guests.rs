//! The Router for the site's guests. A guest is a visitor who can reach only the link they joined by.

use axum::extract::Request;
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::{Extension, Router};

use crate::app::caller::Caller;
use crate::app::failures::explain_failures;
use crate::app::identity::COOKIE;
use crate::app::language::in_readers_language;
use crate::app::parlor::Parlor;
use crate::app::router::router;
use crate::html::{PageError, PageResult};
use crate::words::t;

/// How a guest's connection was made.
#[derive(Clone)]
pub struct JoinedBy {
    /// The path of a [`SharedLink`](super::SharedLink), whose secret they have shown.
    pub link: String,
    /// The secret that their browser keeps in place of a cookie.
    pub device: String,
}

impl JoinedBy {
    /// The handlers still check the seat or the secret that each address needs.
    fn may_ask(&self, method: &Method, path: &str) -> bool {
        let is_by = |start| self.link.starts_with(start);
        let under_link = path.strip_prefix(&self.link);
        if under_link.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')) {
            true
        } else if path.starts_with("/games/") {
            method == Method::POST && (is_by("/room/") || is_by("/invite/"))
        } else {
            path.starts_with("/photos/") && method == Method::GET && !is_by("/code/")
        }
    }
}

/// Each request must come with a [`JoinedBy`] among its extensions.
pub fn guest_router(parlor: Parlor) -> Router {
    router(parlor).layer((
        from_fn(in_readers_language),
        from_fn(explain_failures),
        from_fn(admit),
    ))
}

async fn admit(
    Extension(guest): Extension<JoinedBy>,
    mut request: Request,
    next: Next,
) -> PageResult<Response> {
    let refusal = || PageError::forbidden(t!(app_host_only));
    if !guest.may_ask(request.method(), request.uri().path()) {
        return Err(refusal());
    }
    let cookie = HeaderValue::try_from(format!("{COOKIE}={}", guest.device));
    let cookie = cookie.map_err(|_| refusal())?;
    request.headers_mut().insert(header::COOKIE, cookie);
    request.extensions_mut().insert(Caller::Visitor);
    Ok(next.run(request).await)
}
