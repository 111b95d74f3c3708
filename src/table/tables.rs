//! The tables in play: kept in memory while they are wanted, and shared between requests.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{GameLookup, GameRequest, LiveTable, Seeds, Table, TableError};
use crate::platform::{Instant, SearchPool};
use crate::store::Store;
use crate::token::GameId;

/// A table that nobody has watched or asked for in this long leaves memory. It is still on disk.
pub const IDLE_AFTER: Duration = Duration::from_secs(30);
pub struct Tables {
    store: Store,
    searches: SearchPool,
    seeds: Seeds,
    games: GameLookup,
    most: usize,
    in_play: Mutex<HashMap<GameId, (Arc<LiveTable>, Instant)>>,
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
            in_play: Mutex::default(),
        }
    }

    /// Starts a game, saves it and puts it in play.
    pub fn start(&self, request: GameRequest) -> Result<GameId, TableError> {
        let new = request.check(&self.store)?;
        let mut table = Table::start(&self.store, self.seeds.fresh(), new)?;
        self.make_room()?;
        table.keep()?;
        let id = table.id().clone();
        self.insert(table);
        Ok(id)
    }

    /// The table with this ID, from memory or else from disk.
    pub fn get(&self, id: &GameId) -> Result<Arc<LiveTable>, TableError> {
        if let Some((live, used)) = self.in_play.lock().get_mut(id) {
            *used = Instant::now();
            return Ok(live.clone());
        }
        let table = Table::open(&self.store, id, self.games)?;
        self.make_room()?;
        Ok(self.insert(table))
    }

    /// Drops a table whose game was deleted.
    pub fn forget(&self, id: &GameId) {
        let removed = self.in_play.lock().remove(id);
        if let Some((live, _)) = removed {
            live.abandon();
        }
    }

    /// Drops the tables that have been idle for long enough by `now`.
    pub fn sweep(&self, now: Instant) {
        self.in_play
            .lock()
            .retain(|_, (live, used)| Arc::strong_count(live) > 1 || now < *used + IDLE_AFTER);
    }

    fn make_room(&self) -> Result<(), TableError> {
        let is_full = || self.in_play.lock().len() >= self.most;
        if is_full() {
            self.sweep(Instant::now());
            self.in_play.lock().retain(|_, (live, _)| {
                Arc::strong_count(live) > 1 || !live.read(|table| table.status().is_over())
            });
        }
        match is_full() {
            true => Err(TableError::AllInUse(self.most)),
            false => Ok(()),
        }
    }

    fn insert(&self, table: Table) -> Arc<LiveTable> {
        let mut in_play = self.in_play.lock();
        // Two requests may have read the same game from disk; the first one's copy is used.
        let (live, _) = in_play.entry(table.id().clone()).or_insert_with(|| {
            (
                Arc::new(LiveTable::new(table, self.searches.clone())),
                Instant::now(),
            )
        });
        live.clone()
    }
}
