//! Works out which room a request is for, and the sender's role in it. At home there is only the
//! host's room. On a public server each visitor can have one, found by its link or code.

use axum::extract::{FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, RequestPartsExt};

use super::links::path;
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{PageError, PageResult};
use crate::night::{OpenRoom, Room, RoomError, RoomResult};
use crate::platform::spawn_blocking;
use crate::table::{Holder, Requester};
use crate::token::{GuestId, OwnerId, RoomToken};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest(GuestId),
    /// Has the link, and has not given a name.
    Newcomer,
}

impl Role {
    /// Who they are at the table of a single game.
    pub fn requester(self, room: &Room) -> Requester {
        match self {
            Self::Host => room.host_requester(),
            Self::Guest(id) => Requester::player(Holder::Guest(id)),
            Self::Newcomer => Requester::default(),
        }
    }

    pub fn has_remote(self, room: &Room) -> bool {
        self == Self::Host || Some(self) == room.remote.map(Self::Guest)
    }

    /// The role in the room's current state. Unlike [`role_of`], this does not check for a guest's
    /// former cookie.
    pub(super) fn within(room: &Room, app: &App, you: &Identity) -> Self {
        if you.owner == app.owner() {
            return Self::Host;
        }
        room.guests
            .on_device(you.owner)
            .map_or(Self::Newcomer, |guest| Self::Guest(guest.id))
    }
}

/// `app` must be the room owner's app.
pub fn role_of(open: &OpenRoom, app: &App, you: &Identity) -> RoomResult<Role> {
    if let Some(former) = you.former_guest.filter(|former| *former != you.owner) {
        open.change(|room, _| {
            room.guests.change_device(former, you.owner);
            Ok::<_, RoomError>(())
        })?;
    }
    Ok(Role::within(&*open.room()?, app, you))
}

/// Refuses other devices while the room is closed. At home the port may be open just for an
/// invitation, which must not open a saved room.
pub fn check_open(parlor: &Parlor, you: &Identity) -> PageResult<()> {
    if you.owner == OwnerId::HOST || parlor.is_open() {
        return Ok(());
    }
    Err(PageError::forbidden(t!(server_not_open)))
}

/// The app of the owner whose room this token or code may open.
pub fn app_for_room_key(parlor: &Parlor, key: &str) -> PageResult<Option<App>> {
    let owner = if parlor.is_public() {
        parlor.database.owner_of_room(key)?
    } else {
        Some(OwnerId::HOST)
    };
    Ok(owner.map(|owner| parlor.app_of(owner)))
}

pub fn wrong_link() -> PageError {
    PageError::not_found(t!(room_wrong_link))
}

/// Refuses anyone who may not host a game night. For everyone else, the handlers act on their own
/// room.
pub async fn hosts_only(app: App, request: Request, next: Next) -> PageResult<Response> {
    if !app.may_host() {
        return Err(PageError::forbidden(t!(app_host_only)));
    }
    Ok(next.run(request).await)
}

/// A request that came through one of a room's links. Its token has not been checked against the
/// room yet.
pub struct RoomRequest {
    /// The room owner's app.
    pub app: App,
    pub open: OpenRoom,
    pub token: String,
    pub you: Identity,
}

impl FromRequestParts<Parlor> for RoomRequest {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, parlor: &Parlor) -> Result<Self, Response> {
        let (Path::<String>(token), Extension::<Identity>(you)) = parts.extract().await?;
        let parlor = parlor.clone();
        let find = move || -> PageResult<_> {
            check_open(&parlor, &you)?;
            let token = token.to_ascii_lowercase();
            let app = app_for_room_key(&parlor, &token)?.ok_or_else(wrong_link)?;
            Ok(Self {
                open: app.room(),
                app,
                token,
                you,
            })
        };
        spawn_blocking(find)
            .await
            .map_err(IntoResponse::into_response)
    }
}

impl RoomRequest {
    pub fn room_token(&self) -> RoomToken {
        self.token.as_str().into()
    }

    /// The sender's role. Fails if the link is not for the current room.
    pub fn role(&self) -> PageResult<Role> {
        if self.open.room()?.token != self.room_token() {
            return Err(wrong_link());
        }
        Ok(role_of(&self.open, &self.app, &self.you)?)
    }

    pub fn guest(&self) -> PageResult<GuestId> {
        match self.role()? {
            Role::Guest(id) => Ok(id),
            _ => Err(PageError::forbidden(t!(room_join_first))),
        }
    }

    pub fn check_has_joined(&self) -> PageResult<()> {
        match self.role()? {
            Role::Newcomer => Err(PageError::forbidden(t!(room_join_first))),
            _ => Ok(()),
        }
    }

    pub fn check_has_remote(&self) -> PageResult<()> {
        let role = self.role()?;
        if !role.has_remote(&*self.open.room()?) {
            return Err(PageError::forbidden(t!(room_no_remote)));
        }
        Ok(())
    }

    pub fn back(&self) -> Redirect {
        Redirect::to(&path(&self.room_token()))
    }
}
