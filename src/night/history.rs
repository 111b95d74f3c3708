//! The game nights that an owner has held.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalog::Catalog;
use super::points::Podium;
use super::room::Room;
use super::upgrade;
use crate::store::{Exported, Store, StoreError, Stored};
use crate::token::{GuestId, NightId, OwnerId, RoomToken};

/// A finished game night, stored under its [`NightId`].
#[derive(Serialize, Deserialize)]
pub struct PastNight {
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub ended: jiff::Timestamp,
    pub podium: Podium,
    /// Earlier podiums in the same room. The guests started again from zero points after each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Podium>,
    /// Keyed by a mark derived from each guest's device, so that a phone can find its card after
    /// the room has closed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    guests: BTreeMap<String, GuestId>,
}

impl Stored for PastNight {
    const NAME: &'static str = "night";
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, json: Value) -> Option<Value> {
        Some(upgrade::with_new_names(json))
    }
}

impl Exported for PastNight {
    /// Guests can keep playing after a podium, so the record that ended later wins.
    fn merge(&mut self, theirs: Self) {
        if theirs.ended > self.ended {
            *self = theirs;
        }
    }
}

impl PastNight {
    pub fn find(store: &Store, id: &NightId) -> Result<Option<Self>, StoreError> {
        store.load_at(id.as_str())
    }

    /// All past game nights, newest first.
    pub fn all(store: &Store) -> Result<Vec<(NightId, Self)>, StoreError> {
        let nights = store.load_all::<Self>()?.into_iter();
        let mut nights: Vec<_> = nights
            .map(|(id, night)| (id.as_str().into(), night))
            .collect();
        nights.sort_by_key(|(_, night)| Reverse(night.ended));
        Ok(nights)
    }

    /// The guest who used this device in the room with this `token`.
    pub fn guest_on(&self, device: OwnerId, token: &RoomToken) -> Option<GuestId> {
        self.guests.get(&token.mark(device)).copied()
    }

    /// The last podium whose standings include this guest.
    pub fn podium_with(&self, id: GuestId) -> Option<&Podium> {
        let mut podiums = self.earlier.iter().chain([&self.podium]);
        podiums.rfind(|podium| podium.standings.iter().any(|line| line.guest.id == id))
    }

    /// Saves the game night's current results, if anyone has scored.
    pub(super) fn save(store: &Store, room: &Room, catalog: &Catalog) -> Result<(), StoreError> {
        if !room.has_scores() {
            return Ok(());
        }
        let mut earlier = Vec::new();
        if room.podiums_before > 0
            && let Some(kept) = Self::find(store, &room.token.night())?
        {
            earlier = kept.earlier;
            earlier.push(kept.podium);
            earlier.truncate(room.podiums_before);
        }
        let left = room.guests.gone.iter().filter(|it| it.left_by_choice);
        let guests = left.chain(&room.guests.here);
        let night = Self {
            guests: guests
                .filter_map(|it| Some((room.token.mark(it.device?), it.id)))
                .collect(),
            earlier,
            ended: jiff::Timestamp::now(),
            podium: room.podium(catalog),
        };
        store.save_at(room.token.night().as_str(), &night)
    }
}
