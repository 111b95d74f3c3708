//! Coming back to a room on a new device. The device takes over a guest's place, but none of their
//! stored data.

use super::links::path;
use super::role::{app_for_room_key, check_open, wrong_link};
use crate::app::coming_back::{Place, PlaceHolder, Wanted};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::PageResult;
use crate::night::{Guest, OpenRoom, RoomError};
use crate::token::{OwnerId, RoomToken};
use crate::words::{Text, t};

/// Its methods take the room's lock.
pub struct GuestPlaces {
    /// The room owner's app.
    app: App,
    open: OpenRoom,
    token: RoomToken,
}

impl GuestPlaces {
    pub fn new(app: App, token: RoomToken) -> Self {
        let open = app.room();
        Self { app, open, token }
    }

    pub fn has_remote(&self, you: OwnerId) -> PageResult<bool> {
        let room = self.open.room()?;
        let is_holder = |guest: &Guest| Some(guest.id) == room.remote;
        Ok(you == self.app.owner() || room.guests.on_device(you).is_some_and(is_holder))
    }
}

impl PlaceHolder for GuestPlaces {
    const SECTION: &'static str = "room";

    fn find(parlor: &Parlor, token: &str) -> PageResult<Self> {
        let app = app_for_room_key(parlor, token)?.ok_or_else(wrong_link)?;
        let found = Self::new(app, token.into());
        if found.open.room()?.token != found.token {
            return Err(wrong_link());
        }
        Ok(found)
    }

    fn places(&self, asker: &Identity) -> PageResult<Vec<Place>> {
        // A request may still be pending after the room closes, and the host's page must still be
        // drawn then.
        let may_ask = check_open(&self.app, asker).is_ok() && asker.owner != self.app.owner();
        let room = self.open.room()?;
        if !may_ask || room.guests.on_device(asker.owner).is_some() {
            return Ok(Vec::new());
        }
        let place = |guest: &Guest| Place {
            key: guest.id.to_string(),
            name: Text::verbatim(&guest.name),
        };
        Ok(room.guests.known().map(place).collect())
    }

    fn who_agrees(&self) -> Text {
        t!(back_host_agrees)
    }

    fn may_agree(&self, you: OwnerId, _: &Wanted) -> PageResult<bool> {
        self.has_remote(you)
    }

    fn hand_over(&self, wanted: &Wanted, asker: &Identity) -> PageResult<()> {
        self.open.change(|room, _| {
            let guest = room
                .guests
                .known()
                .find(|it| *wanted == Wanted::Place(it.id.to_string()));
            let id = guest.ok_or(RoomError::NoSuchGuest)?.id;
            room.guests.move_to_device(id, asker.owner)
        })?;
        // The guest's view has not changed, but the old device's page must close.
        self.open.notify();
        Ok(())
    }

    fn page(&self) -> String {
        path(&self.token)
    }
}
