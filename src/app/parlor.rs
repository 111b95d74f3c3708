//! What every request shares, whoever it comes from.

use std::ops::Deref;
use std::sync::Arc;

use super::device_codes::DeviceCodes;
use super::network::{Network, Opening};
use super::signals::InvitationSignals;
use crate::games;
use crate::html::{PageError, PageResult};
use crate::platform::{Instant, SearchPool};
use crate::room::{Address, OpenRoom};
use crate::store::{Database, Store, StoreError};
use crate::table::{Seeds, Tables};
use crate::token::{GameId, OwnerId};
use crate::words::t;

/// The Router's state. It holds nobody's store: a handler gets one from an [`App`](super::App).
#[derive(Clone)]
pub struct Parlor(Arc<ParlorParts>);

pub struct ParlorParts {
    pub database: Database,
    pub seeds: Seeds,
    pub searches: SearchPool,
    pub room: OpenRoom,
    pub guesses: parking_lot::Mutex<crate::room::GuessLimit>,
    /// The address that people use, with no slash at its end, if anyone may come.
    pub public_url: Option<String>,
    pub(super) address: Option<Address>,
    /// For invitations and family phones.
    pub(super) for_friends: Option<Opening>,
    pub(super) device_codes: DeviceCodes,
    pub(super) invitations: InvitationSignals,
    for_game_night: Option<Opening>,
    hosts_tables: Tables,
}

pub struct ParlorOptions {
    /// `None` inside a browser.
    pub network: Option<Arc<dyn Network>>,
    /// What other devices should call this machine, if not its likeliest address.
    pub address: Option<Address>,
    pub public_url: Option<String>,
    pub most_tables: usize,
}

impl Parlor {
    /// With the host's `store` and `room`.
    pub fn new(store: Store, seeds: Seeds, room: OpenRoom, options: ParlorOptions) -> Self {
        let (searches, database) = (SearchPool::default(), store.database().clone());
        let hosts_tables = Tables::new(
            store,
            searches.clone(),
            seeds.clone(),
            games::for_table,
            options.most_tables,
        );
        let (for_game_night, for_friends) = options.network.map(Opening::pair).unzip();
        Self(Arc::new(ParlorParts {
            database,
            seeds,
            searches,
            room,
            guesses: Default::default(),
            public_url: options.public_url,
            address: options.address,
            for_friends,
            device_codes: DeviceCodes::default(),
            invitations: InvitationSignals::default(),
            for_game_night,
            hosts_tables,
        }))
    }

    /// The network as game night uses it, or a refusal that says how to get one.
    pub fn network(&self) -> PageResult<&dyn Network> {
        match &self.for_game_night {
            Some(network) => Ok(network),
            None => Err(PageError::not_found(t!(app_needs_a_server))),
        }
    }

    /// Whether other devices are let in for game night.
    pub fn is_open(&self) -> bool {
        self.for_game_night.as_ref().is_some_and(Opening::is_open)
    }

    /// Whether other devices are let in for anything.
    pub fn has_visitors(&self) -> bool {
        self.public_url.is_some() || self.for_friends.as_ref().is_some_and(Opening::is_listening)
    }

    /// Whether game night is on, with this game on its table.
    pub fn is_at_game_night(&self, id: &GameId) -> bool {
        self.is_open() && self.room.is_playing(id)
    }

    /// A public server never shows what the host or the terminal stored.
    pub fn serves(&self, owner: OwnerId) -> bool {
        self.public_url.is_none() || owner != OwnerId::HOST
    }

    /// Whose a game is, for a request whose right to it lies in a link or a token.
    pub(super) fn owner_of(&self, id: &GameId) -> Result<OwnerId, StoreError> {
        let owner = self.hosts_tables.owner_of(id)?;
        self.serves(owner)
            .then_some(owner)
            .ok_or(StoreError::NoSuchGame)
    }

    pub(super) fn tables_of(&self, owner: OwnerId) -> Tables {
        self.hosts_tables.of(owner)
    }

    /// Frees the memory of tables that have lain idle.
    pub fn sweep(&self) {
        self.hosts_tables.sweep(Instant::now());
    }
}

impl Deref for Parlor {
    type Target = ParlorParts;

    fn deref(&self) -> &ParlorParts {
        &self.0
    }
}
