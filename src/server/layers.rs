//! What the server puts around the pages' router.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use super::guard::{self, Guard};
use super::limits::BODY_TIME;
use super::live::{self, Carrier};
use super::public::{self, PublicGuard, PublicUrl};
use super::stopping::Stopper;
use super::{health, log};
use crate::app;
use crate::html::PageError;
use crate::words::t;

const CONTENT_POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// How requests are let in.
pub enum Admission {
    AtHome(Arc<Guard>),
    Public(Arc<PublicGuard>),
}

pub fn around(pages: Router, admission: Admission, stopper: Stopper) -> Router {
    let carrier = Carrier {
        stopper,
        is_alone: matches!(admission, Admission::Public(_)),
    };
    let pages = as_one(pages).layer((
        from_fn_with_state(carrier, live::connect),
        from_fn(name_late_bodies),
        RequestBodyDeadlineLayer::new(BODY_TIME),
    ));
    let (admitted, url) = match admission {
        Admission::AtHome(guard) => (pages.layer(from_fn_with_state(guard, guard::admit)), None),
        Admission::Public(guard) => {
            let (database, url) = (guard.parlor.database.clone(), guard.url.clone());
            let admitted = as_one(pages).layer((
                from_fn(log::requests),
                from_fn_with_state(database, health::answer),
                from_fn_with_state(guard, public::admit),
            ));
            (admitted, Some(url))
        }
    };
    as_one(admitted).layer((
        CompressionLayer::new(),
        from_fn_with_state(url, secure_headers),
        from_fn(app::in_readers_language),
        from_fn(app::explain_failures),
    ))
}

/// A layer is otherwise built once for every route, and copies all the layers inside it for every
/// request. A whole router is shared instead.
fn as_one(router: Router) -> Router {
    Router::new().fallback_service(router)
}

/// To a handler, a body that missed its deadline is only one that could not be read.
async fn name_late_bodies(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let response = next.run(request).await;
    if response.status() == StatusCode::BAD_REQUEST && started.elapsed() >= BODY_TIME {
        return PageError::new(StatusCode::REQUEST_TIMEOUT, t!(server_too_slow)).into_response();
    }
    response
}

async fn secure_headers(
    State(url): State<Option<PublicUrl>>,
    request: Request,
    next: Next,
) -> Response {
    let policy =
        content_policy(url.as_ref(), &request).unwrap_or(HeaderValue::from_static(CONTENT_POLICY));
    let mut response = next.run(request).await;
    let (headers, fixed) = (response.headers_mut(), HeaderValue::from_static);
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, fixed("nosniff"));
    // With "no-referrer", browsers send "Origin: null" with the pages' own forms.
    headers.insert(header::REFERRER_POLICY, fixed("same-origin"));
    let caching = headers.entry(header::CACHE_CONTROL);
    caching.or_insert(fixed("no-store"));
    if url.is_some_and(|url| url.is_secure())
        && let header::Entry::Occupied(cookies) = headers.entry(header::SET_COOKIE)
    {
        for cookie in cookies {
            let secure = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat());
            *cookie = secure.unwrap_or(fixed(""));
        }
    }
    response
}

/// Older versions of iOS do not count a page's own WebSocket as `'self'`.
fn content_policy(url: Option<&PublicUrl>, request: &Request) -> Option<HeaderValue> {
    let sockets = match url {
        Some(url) => url.for_sockets(),
        None => format!("ws://{}", guard::host_of(request.headers())?),
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:/".contains(c);
    let policy = format!("{CONTENT_POLICY}; connect-src 'self' {sockets}");
    sockets.chars().all(is_plain).then(|| policy.parse().ok())?
}
