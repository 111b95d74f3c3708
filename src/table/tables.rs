//! The tables in play, which are kept in memory while in use and shared between requests.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use parlor_rules::Kind;

use super::limits::{OwnerLimits, TablePermit};
use super::{GameLookup, GameRequest, LiveTable, Seeds, Table, TableError, TableGame};
use crate::platform::{Instant, SearchPool};
use crate::store::{Store, StoreError};
use crate::token::{GameId, OwnerId};

/// A table that nobody has watched or asked for in this long leaves memory. It is still on disk.
pub const IDLE_AFTER: Duration = Duration::from_secs(30);

/// One owner's handle on the tables. All clones share the same tables.
#[derive(Clone)]
pub struct Tables {
    store: Store,
    searches: SearchPool,
    seeds: Seeds,
    games: GameLookup,
    most: usize,
    limits: Option<Arc<dyn OwnerLimits>>,
    in_play: Arc<Mutex<HashMap<GameId, TableInPlay>>>,
}

struct TableInPlay {
    live: Arc<LiveTable>,
    owner: OwnerId,
    used: Instant,
    _place: TablePermit,
}

impl TableInPlay {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.live) > 1
    }

    fn is_idle(&self, now: Instant) -> bool {
        !self.is_in_use() && now >= self.used + IDLE_AFTER
    }

    fn can_be_evicted(&self, now: Instant) -> bool {
        let is_over = || self.live.read(|table| table.status().is_over());
        self.is_idle(now) || !self.is_in_use() && is_over()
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
            limits: None,
            in_play: Arc::default(),
        }
    }

    pub fn limited_by(self, limits: Option<Arc<dyn OwnerLimits>>) -> Self {
        Self { limits, ..self }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    pub fn game(&self, kind: Kind) -> &'static dyn TableGame {
        (self.games)(kind)
    }

    /// The threads for slow work, as this owner may use them.
    pub fn searches(&self) -> SearchPool {
        self.searches_of(self.store.owner())
    }

    fn searches_of(&self, owner: OwnerId) -> SearchPool {
        match self.limits.as_ref().and_then(|it| it.search_meter(owner)) {
            Some(meter) => self.searches.metered(meter),
            None => self.searches.clone(),
        }
    }

    /// Another owner's handle on the same tables.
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
        let place = self.reserve_slot(&table, self.store.owner())?;
        table.keep()?;
        let id = table.id().clone();
        self.insert(table, self.store.owner(), place);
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
        let place = self.reserve_slot(&table, owner)?;
        Ok(self.insert(table, owner, place))
    }

    /// Whether any owner has a game with this ID.
    pub fn exists(&self, id: &GameId) -> Result<bool, TableError> {
        match self.store.database().owner_of(id) {
            Err(StoreError::NoSuchGame) => Ok(false),
            owner => Ok(owner.map(|_| true)?),
        }
    }

    /// The game's owner, for a request that is authorized by a link or a token.
    pub fn owner_of(&self, id: &GameId) -> Result<OwnerId, StoreError> {
        let known = self.in_play.lock().get(id).map(|table| table.owner);
        known.map_or_else(|| self.store.database().owner_of(id), Ok)
    }

    /// Copies the hints from the tables that these replace, since a log records only that a hint
    /// was given.
    pub fn take_hints_from(&self, earlier: &Self) {
        for (id, table) in earlier.in_play.lock().iter() {
            // Its game may have been deleted since.
            if table.live.hint().is_some()
                && let Ok(live) = self.get(id)
            {
                live.take_hint_from(&table.live);
            }
        }
    }

    /// Drops a table whose game was deleted, or has passed to another owner.
    pub fn forget(&self, id: &GameId) {
        let removed = self.in_play.lock().remove(id);
        if let Some(table) = removed {
            table.live.abandon();
        }
    }

    /// The same, for every table of owners whose data has been removed.
    pub fn forget_all_of(&self, owners: &[OwnerId]) {
        let is_theirs = |_: &GameId, table: &mut TableInPlay| owners.contains(&table.owner);
        let removed: Vec<_> = self.in_play.lock().extract_if(is_theirs).collect();
        removed.iter().for_each(|(_, table)| table.live.abandon());
    }

    /// How many tables are in memory, across all owners.
    pub fn count(&self) -> usize {
        self.in_play.lock().len()
    }

    /// Drops the tables that have been idle for long enough by `now`.
    pub fn sweep(&self, now: Instant) {
        self.in_play.lock().retain(|_, table| !table.is_idle(now));
    }

    fn reserve_slot(&self, table: &Table, owner: OwnerId) -> Result<TablePermit, TableError> {
        // A game night must never stall on this limit. Rooms and guests have limits of their own.
        if table.notes().night.is_some() {
            return Ok(TablePermit::default());
        }
        let clear = |whose: Option<OwnerId>| {
            let now = Instant::now();
            let mut in_play = self.in_play.lock();
            in_play.retain(|_, table| {
                whose.is_some_and(|it| it != table.owner) || !table.can_be_evicted(now)
            });
        };
        let is_full = || self.in_play.lock().len() >= self.most;
        if is_full() {
            clear(None);
        }
        if is_full() {
            return Err(TableError::AllInUse(self.most));
        }
        let Some(limits) = &self.limits else {
            return Ok(TablePermit::default());
        };
        let place = limits.table_permit(owner).or_else(|| {
            clear(Some(owner));
            limits.table_permit(owner)
        });
        place.ok_or(TableError::ShareInUse(IDLE_AFTER))
    }

    fn insert(&self, table: Table, owner: OwnerId, place: TablePermit) -> Arc<LiveTable> {
        let searches = self.searches_of(owner);
        let mut in_play = self.in_play.lock();
        // Two requests may have read the same game from disk; the first one's copy is used.
        let kept = in_play
            .entry(table.id().clone())
            .or_insert_with(|| TableInPlay {
                live: Arc::new(LiveTable::new(table, searches)),
                owner,
                used: Instant::now(),
                _place: place,
            });
        kept.live.clone()
    }
}
