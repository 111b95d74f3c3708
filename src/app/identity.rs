//! Which owner a request comes from: the host, or the device whose secret is in a cookie.

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::caller::Caller;
use crate::html::cookies;
use crate::html::{PageError, PageResult};
use crate::token::{OwnerId, OwnerSecret};
use crate::words::t;

pub(super) const COOKIE: &str = "parlor-owner";
/// Earlier releases gave the guests of a room this cookie, and no other.
const GUEST_COOKIE: &str = "parlor-guest";

/// Every request has one in its extensions. It does not mean that the device is let in.
#[derive(Clone)]
pub struct Identity {
    /// Whose data and seats the device uses: its own, or those of the owner who approved it.
    pub owner: OwnerId,
    /// The hash of the device's own secret.
    pub device: OwnerId,
    /// The request brought no cookie. Give it no seat: its browser may be blocking cookies.
    pub is_new: bool,
    /// Who this device is in a room that an earlier release opened.
    pub former_guest: Option<OwnerId>,
    /// Whether this is the host or anyone else on this machine. They can use Parlor even while it
    /// is closed to the network.
    pub is_local: bool,
    /// The host has none.
    secret: Option<OwnerSecret>,
}

impl Identity {
    /// A device with no cookie is a new owner. Anyone can make up a cookie, and so a new owner.
    pub fn of(caller: Caller, headers: &HeaderMap) -> Self {
        if caller == Caller::Host {
            return Self {
                owner: OwnerId::HOST,
                device: OwnerId::HOST,
                is_new: false,
                former_guest: None,
                is_local: true,
                secret: None,
            };
        }
        let guest = cookies::find(headers, GUEST_COOKIE, OwnerSecret::offered);
        let former_guest = guest.as_ref().map(OwnerSecret::owner);
        let offered = cookies::find(headers, COOKIE, OwnerSecret::offered).or(guest);
        let is_new = offered.is_none();
        let secret = offered.unwrap_or_else(OwnerSecret::fresh);
        Self {
            owner: secret.owner(),
            device: secret.owner(),
            is_new,
            former_guest,
            is_local: caller == Caller::Local,
            secret: Some(secret),
        }
    }

    /// Refuses a browser that sent no cookie, since it could not keep a seat.
    pub fn check_cookie(&self) -> PageResult<()> {
        if self.is_new {
            return Err(PageError::refused(t!(room_cookies_blocked)));
        }
        Ok(())
    }
}

/// Gives a new device its cookie, and renews it with every page.
pub async fn identify(
    State(is_public): State<bool>,
    Extension(caller): Extension<Caller>,
    mut request: Request,
    next: Next,
) -> Response {
    // On a server the guard has already identified the device, to apply its limits.
    let known = request.extensions().get::<Identity>().cloned();
    let you = known.unwrap_or_else(|| Identity::of(caller, request.headers()));
    request.extensions_mut().insert(you.clone());
    // At home a program stays without a cookie, so that all its games go to the host's history.
    let is_a_program = !is_public && request.uri().path().starts_with("/api/");
    let response = next.run(request).await;
    match you.secret {
        Some(secret) if !is_a_program && (you.is_new || cookies::renews(&response)) => {
            (cookies::set(COOKIE, secret.as_str()), response).into_response()
        }
        _ => response,
    }
}
