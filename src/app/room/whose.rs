//! Whose room a request is about. At home there is only the host's; on a public server each visitor
//! can have one, and a link or a code leads to it.

use axum::Extension;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use crate::app::caller::Caller;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{PageError, PageResult};
use crate::platform::aside;
use crate::token::OwnerId;
use crate::words::t;

/// Parlor as the owner has it whose room this token or code may open.
pub fn behind_key(parlor: &Parlor, key: &str) -> Option<App> {
    let owner = match parlor.is_public() {
        true => parlor.database.owner_of_room(key).ok()??,
        false => OwnerId::HOST,
    };
    Some(parlor.app_of(owner))
}

/// Refuses whoever may not hold a game night. The others' handlers act on their own room.
pub async fn hosts_only(app: App, request: Request, next: Next) -> PageResult<Response> {
    match app.may_host() {
        true => Ok(next.run(request).await),
        false => Err(PageError::forbidden(t!(app_host_only))),
    }
}

/// At home the port may be open for an invitation, and a saved room does not open itself.
pub async fn during_game_night(
    State(parlor): State<Parlor>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> PageResult<Response> {
    match caller == Caller::Host || parlor.is_open() {
        true => Ok(next.run(request).await),
        false => Err(PageError::forbidden(t!(server_not_open))),
    }
}

/// Gives the handler the [`App`] of the room's owner, in place of the caller's own.
pub async fn by_token(
    State(parlor): State<Parlor>,
    mut request: Request,
    next: Next,
) -> PageResult<Response> {
    let token = request.uri().path().split('/').nth(2).unwrap_or_default();
    let token = token.to_ascii_lowercase();
    let app = aside(move || behind_key(&parlor, &token)).await;
    let app = app.ok_or_else(|| PageError::not_found(t!(room_wrong_link)))?;
    request.extensions_mut().insert(app);
    Ok(next.run(request).await)
}
