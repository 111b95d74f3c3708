//! The tables in play: kept in memory while they are wanted, and shared between requests.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{GameLookup, GameRequest, LiveTable, Seeds, Table, TableError};
use crate::platform::{Instant, SearchPool};
use crate::store::{Store, StoreError};
use crate::token::{GameId, OwnerId};

/// A table that nobody has watched or asked for in this long leaves memory. It is still on disk.
pub const IDLE_AFTER: Duration = Duration::from_secs(30);

/// One owner's way to the tables. Clones share them all.
#[derive(Clone)]
pub struct Tables {
    store: Store,
    searches: SearchPool,
    seeds: Seeds,
    games: GameLookup,
    most: usize,
    in_play: Arc<Mutex<HashMap<GameId, TableInPlay>>>,
}

struct TableInPlay {
    live: Arc<LiveTable>,
    owner: OwnerId,
    used: Instant,
}

impl TableInPlay {
    fn is_wanted(&self) -> bool {
        Arc::strong_count(&self.live) > 1
    }
}

impl Tables {
    pub fn new(
        store: Store,
        searches: SearchPool,
        seeds: Seeds,
        games: GameLookup,
        most: usize,
    ) -> Self {
        Self {
            store,
            searches,
            seeds,
            games,
            most,
            in_play: Arc::default(),
        }
    }

    /// The same tables, as another owner finds them.
    pub fn of(&self, owner: OwnerId) -> Self {
        Self {
            store: self.store.database().store_of(owner),
            ..self.clone()
        }
    }

    /// Starts a game, saves it and puts it in play.
    pub fn start(&self, request: GameRequest) -> Result<GameId, TableError> {
        let new = request.check(&self.store)?;
        let mut table = Table::start(&self.store, self.seeds.fresh(), new)?;
        self.make_room()?;
        table.keep()?;
        let id = table.id().clone();
        self.insert(table, self.store.owner());
        Ok(id)
    }

    /// The table with this ID, from memory or else from disk, if its game is this owner's or is
    /// shared with them.
    pub fn get(&self, id: &GameId) -> Result<Arc<LiveTable>, TableError> {
        let owner = self.owner_of(id)?;
        if owner != self.store.owner() && !self.store.holds(id)? {
            return Err(StoreError::NoSuchGame.into());
        }
        if let Some(table) = self.in_play.lock().get_mut(id) {
            table.used = Instant::now();
            return Ok(table.live.clone());
        }
        let table = Table::open(&self.store.database().store_of(owner), id, self.games)?;
        self.make_room()?;
        Ok(self.insert(table, owner))
    }

    /// Whose a game is, for a request whose right to it lies in a link or a token.
    pub fn owner_of(&self, id: &GameId) -> Result<OwnerId, StoreError> {
        let known = self.in_play.lock().get(id).map(|table| table.owner);
        known.map_or_else(|| self.store.database().owner_of(id), Ok)
    }

    /// Drops a table whose game was deleted, or has passed to another owner.
    pub fn forget(&self, id: &GameId) {
        let removed = self.in_play.lock().remove(id);
        if let Some(table) = removed {
            table.live.abandon();
        }
    }

    /// Drops the tables that have been idle for long enough by `now`.
    pub fn sweep(&self, now: Instant) {
        let mut in_play = self.in_play.lock();
        in_play.retain(|_, table| table.is_wanted() || now < table.used + IDLE_AFTER);
    }

    fn make_room(&self) -> Result<(), TableError> {
        let is_full = || self.in_play.lock().len() >= self.most;
        if is_full() {
            self.sweep(Instant::now());
            self.in_play.lock().retain(|_, table| {
                table.is_wanted() || !table.live.read(|table| table.status().is_over())
            });
        }
        match is_full() {
            true => Err(TableError::AllInUse(self.most)),
            false => Ok(()),
        }
    }

    fn insert(&self, table: Table, owner: OwnerId) -> Arc<LiveTable> {
        let mut in_play = self.in_play.lock();
        // Two requests may have read the same game from disk; the first one's copy is used.
        let kept = in_play
            .entry(table.id().clone())
            .or_insert_with(|| TableInPlay {
                live: Arc::new(LiveTable::new(table, self.searches.clone())),
                owner,
                used: Instant::now(),
            });
        kept.live.clone()
    }
}
