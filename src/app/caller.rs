//! Who is asking.

use axum::Extension;
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;

use crate::html::{PageError, PageResult};
use crate::words::t;

/// Whatever serves the router puts one of these among every request's extensions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// Whoever has the host's key, or the user of a Parlor that runs inside a browser.
    Host,
    /// Someone on this machine without the key. It may be another user, or a proxy for anyone.
    Local,
    /// Any other device. What it may see depends on the tokens that it has.
    Visitor,
}

pub async fn host_only(
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> PageResult<Response> {
    match caller {
        Caller::Host => Ok(next.run(request).await),
        Caller::Local => Err(PageError::forbidden(t!(app_how_to_be_host))),
        Caller::Visitor => Err(PageError::forbidden(t!(app_host_only))),
    }
}
