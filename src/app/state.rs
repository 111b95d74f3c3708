//! One owner's view of Parlor.

use std::ops::Deref;

use axum::Extension;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;

use super::identity::Identity;
use super::parlor::Parlor;
use crate::html::{PageError, PageResult, Visit};
use crate::night::OpenRoom;
use crate::platform::spawn_blocking;
use crate::store::Store;
use crate::table::Tables;
use crate::token::{GameId, OwnerId};
use crate::words::{Text, t};

/// As an extractor, it belongs to the requester, and rejects a device that has not been let in.
#[derive(Clone)]
pub struct App {
    pub store: Store,
    pub tables: Tables,
    parlor: Parlor,
    /// Whether this is the requester's own `App`, and they are on this machine.
    is_local: bool,
}

impl Parlor {
    /// Another owner's `App`, for a request that is authorized by a link or a token.
    pub fn app_of(&self, owner: OwnerId) -> App {
        let store = self.database.store_of(owner);
        App {
            store,
            tables: self.tables_of(owner),
            parlor: self.clone(),
            is_local: false,
        }
    }
}

impl App {
    pub fn owner(&self) -> OwnerId {
        self.store.owner()
    }

    pub fn room(&self) -> OpenRoom {
        self.rooms.of(self.owner())
    }

    pub fn is_host(&self) -> bool {
        self.owner() == OwnerId::HOST
    }

    /// Whether this owner may hold a game night.
    pub fn may_host(&self) -> bool {
        self.is_host() || self.is_public()
    }

    /// Whether this owner's game night is on.
    pub fn has_game_night(&self) -> bool {
        self.may_host() && self.is_open() && self.room().room().is_ok()
    }

    /// Whether the game's game night has moved on. It will never be finished, so its secrets can be
    /// shown.
    pub fn is_left_over(&self, id: &GameId, notes: &crate::table::GameNotes) -> bool {
        notes.night.is_some() && !self.is_at_game_night(id)
    }

    /// Whether this game is on the screens of their room, even if that is closed for now.
    pub fn is_at_game_night(&self, id: &GameId) -> bool {
        self.may_host()
            && match self.room().room() {
                Ok(room) => room.games().contains(id),
                Err(crate::night::RoomError::Over) => false,
                // If the room cannot be read, assume that the game still has secrets.
                Err(_) => true,
            }
    }

    /// At home, everyone on this machine and the family's devices are let in. On a public server,
    /// everyone is.
    pub fn is_let_in(&self) -> PageResult<bool> {
        Ok(self.needs_no_permission() || self.store.is_let_in()?)
    }

    /// Whether this owner's open pages may still receive updates.
    pub fn may_get_updates(&self) -> bool {
        self.needs_no_permission() || self.has_visitors() && self.is_let_in().is_ok_and(|it| it)
    }

    fn visit(&self, is_let_in: bool) -> Visit {
        Visit {
            store: self.store.clone(),
            searches: self.tables.searches(),
            seeds: self.seeds.clone(),
            is_let_in,
        }
    }

    /// Refuses a device that has joined neither an invitation nor the host's room.
    fn check_has_joined(&self) -> PageResult<()> {
        let open = self.app_of(OwnerId::HOST).room();
        let is_a_guest = |room: &crate::night::Room| room.guests.on_device(self.owner()).is_some();
        if self.store.stored_bytes()? > 0 || open.room().is_ok_and(|room| is_a_guest(&room)) {
            return Ok(());
        }
        Err(PageError::forbidden(t!(app_host_only)))
    }

    fn needs_no_permission(&self) -> bool {
        self.is_host() || self.is_local || self.is_public()
    }

    /// For someone on this machine who has not opened the host's link.
    pub fn how_to_be_host(&self) -> Option<Text> {
        (self.is_local && !self.is_host()).then(|| t!(app_how_to_be_host))
    }
}

impl Deref for App {
    type Target = Parlor;

    fn deref(&self) -> &Parlor {
        &self.parlor
    }
}

impl FromRequestParts<Parlor> for App {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, parlor: &Parlor) -> PageResult<Self> {
        if let Some(app) = parts.extensions.get::<Self>() {
            return Ok(app.clone());
        }
        let refusal = || PageError::forbidden(t!(app_host_only));
        let you = parts.extensions.get::<Identity>().ok_or_else(refusal)?;
        let app = App {
            is_local: you.is_local,
            ..parlor.app_of(you.owner)
        };
        if app.needs_no_permission() {
            return Ok(app);
        }
        spawn_blocking(move || app.is_let_in()?.then_some(app).ok_or_else(refusal)).await
    }
}

/// Refuses anyone who is not let in, and gives the games' own handlers their [`Visit`].
pub async fn owners_only(app: App, mut request: Request, next: Next) -> Response {
    request.extensions_mut().insert(app.visit(true));
    request.extensions_mut().insert(app);
    next.run(request).await
}

/// Gives a game's open pages the device's own [`Visit`], whether or not it has been let in.
pub async fn any_device(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    owner: PageResult<App>,
    mut request: Request,
    next: Next,
) -> PageResult<Response> {
    let own = parlor.app_of(you.owner);
    let visit = own.visit(owner.is_ok());
    // Anyone can find a tunnel's address, and these pages need no secret.
    if owner.is_err() && parlor.tunnel().is_some() {
        spawn_blocking(move || own.check_has_joined()).await?;
    }
    request.extensions_mut().insert(visit);
    Ok(next.run(request).await)
}
