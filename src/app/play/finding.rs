//! Finding the table that a request is for, and what the request may do there.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::response::{Redirect, Response};
use axum::{Extension, RequestPartsExt};

use crate::app::identity::Identity;
use crate::app::invite;
use crate::app::night::{self, Role};
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::app::table_page::url;
use crate::html::PageResult;
use crate::store::StoreError;
use crate::table::{Holder, LiveTable, Requester, TableError};
use crate::token::{GameId, InviteToken, RoomToken};

/// A request for `/games/ID/…`, which may come from anyone.
pub struct TableRequest {
    pub id: GameId,
    parlor: Parlor,
    you: Identity,
    /// The requester's own `App`, if they have been let in.
    own: PageResult<App>,
}

/// How a game is shared.
pub enum Venue {
    OneScreen,
    Invitation(InviteToken),
    Room(RoomToken, Role),
}

/// A table that the request may act at.
pub struct AtTable {
    /// The `App` of the game's owner.
    pub app: App,
    pub live: Arc<LiveTable>,
    pub requester: Requester,
    pub venue: Venue,
}

impl FromRequestParts<Parlor> for TableRequest {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, parlor: &Parlor) -> Result<Self, Response> {
        let (Path(id), Extension(you)) = parts.extract().await?;
        Ok(Self {
            id,
            parlor: parlor.clone(),
            you,
            own: App::from_request_parts(parts, parlor).await,
        })
    }
}

impl TableRequest {
    /// Blocks on locks and the disk.
    pub fn find(&self) -> PageResult<AtTable> {
        let app = self.parlor.app_of(self.parlor.owner_of(&self.id)?);
        let is_owner = self.you.owner == app.owner();
        let live = app.tables.get(&self.id)?;
        let (invitation, is_at_night) = live.read(|table| {
            (
                table.notes().invitation.clone(),
                table.notes().night.is_some(),
            )
        });
        let (requester, venue) = if let Some(token) = invitation {
            // Whoever has deleted the game has left it.
            if !is_owner && !app.database.store_of(self.you.owner).holds(&self.id)? {
                return Err(StoreError::NoSuchGame.into());
            }
            (
                Requester::player(Holder::Device(self.you.owner)),
                Venue::Invitation(token),
            )
        } else if is_at_night {
            self.in_room(&app)?
        } else if is_owner {
            self.own.as_ref().map_err(Clone::clone)?;
            (Requester::owner(), Venue::OneScreen)
        } else {
            return Err(StoreError::NoSuchGame.into());
        };
        Ok(AtTable {
            app,
            live,
            requester,
            venue,
        })
    }

    /// In a room, only the current single game accepts moves through its own table's routes.
    fn in_room(&self, app: &App) -> PageResult<(Requester, Venue)> {
        let refusal = || {
            if self.you.owner == app.owner() {
                TableError::NotYourSeat
            } else {
                StoreError::NoSuchGame.into()
            }
        };
        night::check_open(app, &self.you)?;
        let room = app.room();
        let role = night::role_of(&room, app, &self.you).map_err(|_| refusal())?;
        let room = room.room()?;
        if role == Role::Newcomer || room.single_game() != Some(&self.id) {
            let is_stale = role != Role::Newcomer && !room.games().contains(&self.id);
            return Err(if is_stale {
                TableError::MovedOn
            } else {
                refusal()
            }
            .into());
        }
        Ok((role.requester(&room), Venue::Room(room.token.clone(), role)))
    }
}

impl Venue {
    /// The page at which `game` is played.
    pub fn page_of(&self, game: &GameId) -> Redirect {
        Redirect::to(&match self {
            Self::OneScreen => url(game),
            Self::Invitation(token) => invite::path(token),
            Self::Room(token, _) => night::path(token),
        })
    }
}
