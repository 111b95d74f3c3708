//! Which owner a request comes from: the host, or the secret in a cookie.

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::caller::Caller;
use super::parlor::Parlor;
use crate::token::{OwnerId, OwnerSecret};

const COOKIE: &str = "parlor-owner";
/// The longest that browsers keep one. Each visit to the home page starts it again.
const COOKIE_DAYS: i64 = 400;

pub type SetCookie = AppendHeaders<Option<(HeaderName, String)>>;

/// Among every request's extensions. Having one is not yet being let in.
#[derive(Clone)]
pub struct Identity {
    pub owner: OwnerId,
    /// The host has none.
    pub(super) secret: Option<OwnerSecret>,
}

impl Identity {
    pub(super) fn of(secret: OwnerSecret) -> Self {
        Self {
            owner: secret.owner(),
            secret: Some(secret),
        }
    }

    /// Has the device keep this identity.
    pub fn cookie(&self) -> SetCookie {
        match &self.secret {
            Some(secret) => cookie(COOKIE, secret.as_str(), COOKIE_DAYS),
            None => AppendHeaders(None),
        }
    }
}

/// A cookie that scripts and other sites cannot use.
pub fn cookie(name: &str, value: &str, days: i64) -> SetCookie {
    let cookie = Cookie::build((name, value))
        .path("/")
        .max_age(Duration::days(days))
        .http_only(true)
        .same_site(SameSite::Lax);
    AppendHeaders(Some((header::SET_COOKIE, cookie.to_string())))
}

fn offered_secret(headers: &HeaderMap) -> Option<OwnerSecret> {
    let lines = headers.get_all(header::COOKIE).iter();
    let lines = lines.filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    OwnerSecret::offered(cookies.find(|it| it.name() == COOKIE)?.value())
}

/// The owner that a request's cookie names. Anyone can make up a new one.
pub fn offered_owner(headers: &HeaderMap) -> Option<OwnerId> {
    offered_secret(headers).map(|secret| secret.owner())
}

/// A device with no cookie is a new owner. A public server gives it one at once, and at home only
/// an invitation or the host's letting it in does.
pub async fn identify(
    State(parlor): State<Parlor>,
    Extension(caller): Extension<Caller>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_public = parlor.is_public();
    let offered = offered_secret(request.headers());
    let is_new = is_public && offered.is_none();
    let identity = match caller {
        Caller::Host if !is_public => Identity {
            owner: OwnerId::HOST,
            secret: None,
        },
        _ => {
            // A public server's guard has made one up already, to know whom to charge.
            let given = offered.or_else(|| request.extensions_mut().remove());
            Identity::of(given.unwrap_or_else(OwnerSecret::fresh))
        }
    };
    request.extensions_mut().insert(identity.clone());
    let response = next.run(request).await;
    let is_ours = |line: &axum::http::HeaderValue| line.as_bytes().starts_with(COOKIE.as_bytes());
    match is_new
        && !response
            .headers()
            .get_all(header::SET_COOKIE)
            .iter()
            .any(is_ours)
    {
        true => (identity.cookie(), response).into_response(),
        false => response,
    }
}
