//! Each owner's room. It is in memory while it is wanted, and comes back as after a restart.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use super::code::ShortCode;
use super::error::{RoomError, RoomResult};
use super::open_room::OpenRoom;
use crate::platform::Instant;
use crate::store::Store;
use crate::table::Seeds;
use crate::token::OwnerId;

/// Long enough for pages that have lost their connection to find the room as they left it.
const IDLE_AFTER: Duration = Duration::from_secs(10 * 60);

/// Clones share the rooms.
#[derive(Clone)]
pub struct Rooms {
    hosts: OpenRoom,
    seeds: Seeds,
    /// With when each was last in use.
    visitors: Arc<Mutex<HashMap<OwnerId, (OpenRoom, Instant)>>>,
}

/// One owner's room, which is read from the store only if it is used.
#[derive(Clone)]
pub struct OwnRoom {
    rooms: Rooms,
    store: Store,
    found: OnceLock<OpenRoom>,
}

impl Rooms {
    pub fn new(hosts: OpenRoom, seeds: Seeds) -> Self {
        Self {
            hosts,
            seeds,
            visitors: Arc::default(),
        }
    }

    pub fn of(&self, store: &Store) -> OwnRoom {
        OwnRoom {
            rooms: self.clone(),
            store: store.clone(),
            found: OnceLock::new(),
        }
    }

    fn find(&self, store: &Store) -> OpenRoom {
        if store.owner() == OwnerId::HOST {
            return self.hosts.clone();
        }
        if let Some((room, _)) = self.visitors.lock().get(&store.owner()) {
            return room.clone();
        }
        let loaded = (OpenRoom::load(store, &self.seeds, None), Instant::now());
        // Two requests may have read it; the first one's copy is used.
        let mut visitors = self.visitors.lock();
        visitors.entry(store.owner()).or_insert(loaded).0.clone()
    }

    /// Drops the room of an owner whose data has been removed.
    pub fn forget(&self, owner: OwnerId) {
        self.visitors.lock().remove(&owner);
    }

    /// Drops the rooms that nobody has held for long enough by `now`, and the empty ones.
    pub fn sweep(&self, now: Instant) {
        self.visitors.lock().retain(|_, (room, used)| {
            if Arc::strong_count(&room.0) > 1 {
                *used = now;
                return true;
            }
            room.party().is_ok() && now < *used + IDLE_AFTER
        });
    }
}

impl OwnRoom {
    /// Lets its links and its code be found among many rooms', changing a code that is taken.
    pub fn publish(&self) -> RoomResult<()> {
        self.change(|party| {
            let keys = |code: &ShortCode| {
                [
                    party.token.to_string(),
                    party.watch_token.to_string(),
                    code.to_string(),
                ]
            };
            let mut code = party.code.clone();
            while !self.store.claim_room_keys(&keys(&code))? {
                code = ShortCode::fresh();
            }
            party.code = code;
            Ok::<_, RoomError>(())
        })
    }
}

impl Deref for OwnRoom {
    type Target = OpenRoom;

    fn deref(&self) -> &OpenRoom {
        self.found.get_or_init(|| self.rooms.find(&self.store))
    }
}
