//! What the server puts around the pages' router.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use tower_http::compression::CompressionLayer;
use tower_http::timeout::{TimeoutBody, TimeoutError};

use super::guard::{self, Guard};
use super::limits::BODY_PAUSE;
use super::live::{self, FeedServer};
use super::public_url::PublicUrl;
use super::stopping::Stopper;
use super::{health, log, pictures};
use crate::app;
use crate::html::PageError;
use crate::words::t;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub fn around(pages: Router, guard: Arc<Guard>, stopper: Stopper) -> Router {
    let is_public = guard.parlor.is_public();
    let pages = pictures::routes().fallback_service(pages);
    let mut admitted = as_service(pages).layer((
        from_fn_with_state(guard.parlor.database.clone(), health::answer),
        from_fn_with_state(guard.clone(), guard::admit),
        from_fn_with_state(FeedServer::new(stopper, is_public), live::connect),
        from_fn(refuse_unfinished_bodies),
    ));
    if is_public {
        admitted = as_service(admitted).layer(from_fn(log::requests));
    }
    as_service(admitted).layer((
        CompressionLayer::new(),
        from_fn_with_state(guard, secure_headers),
        from_fn(app::in_readers_language),
        from_fn(app::explain_failures),
    ))
}

/// Wraps a router as one service. Otherwise axum builds a layer for every route, and clones all the
/// inner layers for every request.
fn as_service(router: Router) -> Router {
    Router::new().fallback_service(router)
}

/// Gives a stalled or truncated body the right status, since a handler cannot tell it from its own
/// failure.
async fn refuse_unfinished_bodies(request: Request, next: Next) -> Response {
    let has_stalled = Arc::new(OnceLock::new());
    let noted = has_stalled.clone();
    let request = request.map(|body| {
        Body::new(TimeoutBody::new(BODY_PAUSE, body).map_err(move |error| {
            noted.get_or_init(|| error.is::<TimeoutError>());
            error
        }))
    });
    let response = next.run(request).await;
    match has_stalled.get() {
        None => response,
        Some(true) => {
            PageError::new(StatusCode::REQUEST_TIMEOUT, t!(server_too_slow)).into_response()
        }
        Some(false) => StatusCode::BAD_REQUEST.into_response(),
    }
}

async fn secure_headers(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let url = guard.outside_url(request.headers());
    let policy = content_policy(url, &request).unwrap_or(HeaderValue::from_static(CONTENT_POLICY));
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    let fixed = HeaderValue::from_static;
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
