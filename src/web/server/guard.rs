//! Who is asking, and whether they may.

use std::time::Instant;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::Peer;
use crate::web::App;
use crate::web::error::{WebError, WebResult};

const FORWARDING_HEADERS: [&str; 6] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];
const CONTENT_POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caller {
    /// The machine that runs Parlor, asking by a loopback name and not through a proxy.
    Host,
    /// Any other device. A token decides what it may see.
    Visitor,
}

/// Refuses foreign Host and Origin headers, closed doors and floods, and names the [`Caller`].
pub async fn admit(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> WebResult<Response> {
    let caller = identify(&app, &peer, request.headers())?;
    if !app
        .meter
        .allow(peer.address, caller == Caller::Host, Instant::now())
    {
        return Err(WebError::new(
            StatusCode::TOO_MANY_REQUESTS,
            "Too many requests. Wait a moment and try again.",
        ));
    }
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

fn identify(app: &App, peer: &Peer, headers: &HeaderMap) -> WebResult<Caller> {
    let foreign = || {
        WebError::forbidden(
            "Parlor does not answer to that host name. Use the address that it printed.",
        )
    };
    let mut hosts = headers.get_all(header::HOST).iter();
    let host = hosts
        .next()
        .filter(|_| hosts.next().is_none())
        .and_then(|host| host.to_str().ok());
    let host = host
        .filter(|host| !host.contains('@'))
        .ok_or_else(foreign)?;
    let name = host
        .parse::<Authority>()
        .map_err(|_| foreign())?
        .host()
        .to_ascii_lowercase();

    let own_origin = format!("http://{host}");
    if headers.get_all(header::ORIGIN).iter().any(|origin| {
        !origin
            .as_bytes()
            .eq_ignore_ascii_case(own_origin.as_bytes())
    }) {
        return Err(WebError::forbidden(
            "Parlor does not take requests from other sites.",
        ));
    }

    let by_loopback_name = matches!(name.as_str(), "localhost" | "127.0.0.1" | "[::1]");
    let forwarded = FORWARDING_HEADERS
        .iter()
        .any(|name| headers.contains_key(*name));
    if by_loopback_name && peer.address.is_loopback() && !forwarded {
        return Ok(Caller::Host);
    }
    match app.door.open_as() {
        Some(names)
            if by_loopback_name || names.contains(&name) || name == peer.reached.to_string() =>
        {
            Ok(Caller::Visitor)
        }
        None if by_loopback_name || !peer.address.is_loopback() => Err(WebError::forbidden(
            "The host has not opened Parlor to other devices.",
        )),
        _ => Err(foreign()),
    }
}

pub async fn host_only(
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> WebResult<Response> {
    match caller {
        Caller::Host => Ok(next.run(request).await),
        Caller::Visitor => Err(WebError::forbidden("Only the host can do that.")),
    }
}

pub async fn secure_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static(CONTENT_POLICY),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // With "no-referrer", browsers send "Origin: null" with the pages' own forms.
    headers.insert(
        header::REFERRER_POLICY,
        HeaderValue::from_static("same-origin"),
    );
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    response
}
