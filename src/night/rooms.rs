//! Each owner's room. A room stays in memory while in use, and is later reloaded just as after a
//! restart.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::catalog::Catalog;
use super::open_room::OpenRoom;
use crate::platform::Instant;
use crate::table::Tables;
use crate::token::OwnerId;

/// Long enough for pages that have lost their connection to find the room as they left it.
const IDLE_AFTER: Duration = Duration::from_secs(10 * 60);

pub struct Rooms {
    tables: Tables,
    catalog: &'static Catalog,
    /// Each room, and when it was last in use.
    rooms: Mutex<HashMap<OwnerId, (OpenRoom, Instant)>>,
}

impl Rooms {
    pub fn new(tables: Tables, catalog: &'static Catalog) -> Self {
        Self {
            tables,
            catalog,
            rooms: Mutex::default(),
        }
    }

    pub fn of(&self, owner: OwnerId) -> OpenRoom {
        let new = || {
            (
                OpenRoom::new(self.tables.of(owner), self.catalog),
                Instant::now(),
            )
        };
        self.rooms.lock().entry(owner).or_insert_with(new).0.clone()
    }

    /// How many are in memory.
    pub fn count(&self) -> usize {
        let rooms: Vec<_> = self.rooms.lock().values().map(|it| it.0.clone()).collect();
        let is_open = |room: &&OpenRoom| room.0.state.lock().is_some();
        rooms.iter().filter(is_open).count()
    }

    /// Drops the room of an owner whose data has been removed.
    pub fn forget(&self, owner: OwnerId) {
        self.rooms.lock().remove(&owner);
    }

    /// Drops visitors' rooms that are empty, or have been idle too long at `now`. The host's room
    /// stays, because its lock stops other servers on the same data folder from opening it.
    pub fn sweep(&self, now: Instant) {
        self.rooms.lock().retain(|&owner, (room, used)| {
            if owner == OwnerId::HOST || Arc::strong_count(&room.0) > 1 {
                *used = now;
                return true;
            }
            room.0.state.lock().is_some() && now < *used + IDLE_AFTER
        });
    }
}
