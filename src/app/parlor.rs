//! What every request shares, whoever it comes from.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::coming_back::Requests;
use super::device_links::DeviceLinks;
use super::network::{Network, Opening, Tunnel};
use super::signals::InvitationSignals;
use crate::games;
use crate::html::{PageError, PageResult};
use crate::night::{Address, Rooms};
use crate::platform::{Instant, SearchPool};
use crate::store::{Database, Store, StoreError};
use crate::table::{OwnerLimits, Seeds, Tables};
use crate::token::{GameId, OwnerId};
use crate::words::t;

/// The Router's state. It holds no owner's store: a handler gets one from an [`App`](super::App).
#[derive(Clone)]
pub struct Parlor(Arc<ParlorParts>);

pub struct ParlorParts {
    pub database: Database,
    pub seeds: Seeds,
    pub(super) rooms: Rooms,
    pub public: Option<PublicSite>,
    pub(super) address: Option<Address>,
    /// The address that the next room to open should use, instead of the one that it has saved.
    pub(super) next_room_address: Mutex<Option<Address>>,
    /// For invitations and the family's devices.
    pub(super) for_friends: Option<Opening>,
    pub(super) device_links: DeviceLinks,
    pub(super) requests: Requests,
    pub(super) invitations: InvitationSignals,
    for_game_night: Option<Opening>,
    host_tables: Tables,
}

pub struct ParlorOptions {
    /// `None` in a site that cannot host.
    pub network: Option<Arc<dyn Network>>,
    /// What other devices should call this machine, if not its likeliest address.
    pub address: Option<Address>,
    pub public: Option<PublicSite>,
    pub most_tables: usize,
}

/// A server that is open to anyone, and has no host.
pub struct PublicSite {
    /// The address that people use, with no slash at its end.
    pub url: String,
    /// How long a visitor may stay away before their data is deleted.
    pub absence: Duration,
    pub limits: Arc<dyn OwnerLimits>,
    /// How visitors can reach the operator.
    pub contact: Option<String>,
}

impl PublicSite {
    pub fn days_kept(&self) -> u64 {
        self.absence.as_secs() / (24 * 60 * 60)
    }
}

impl Parlor {
    /// With the host's `store`.
    pub fn new(store: Store, seeds: Seeds, options: ParlorOptions) -> Self {
        let database = store.database().clone();
        let tunnel = options.network.as_ref().and_then(|it| it.tunnel());
        let limits = options.public.as_ref().map(|site| &site.limits);
        let host_tables = Tables::new(
            store,
            match options.public {
                Some(_) => SearchPool::for_a_public_server(),
                None => SearchPool::default(),
            },
            seeds.clone(),
            games::for_table,
            options.most_tables,
        )
        .limited_by(limits.or(tunnel.map(|it| &it.limits)).cloned());
        let (for_game_night, for_friends) = options.network.map(Opening::pair).unzip();
        Self(Arc::new(ParlorParts {
            database,
            rooms: Rooms::new(host_tables.clone(), games::catalog()),
            seeds,
            public: options.public,
            next_room_address: Mutex::new(options.address.clone()),
            address: options.address,
            for_friends,
            device_links: DeviceLinks::default(),
            requests: Requests::default(),
            invitations: InvitationSignals::default(),
            for_game_night,
            host_tables,
        }))
    }

    /// The network for game night, or an error that says how to get one.
    pub fn network(&self) -> PageResult<&dyn Network> {
        match &self.for_game_night {
            Some(network) => Ok(network),
            None => Err(PageError::not_found(t!(app_needs_a_server))),
        }
    }

    pub fn is_public(&self) -> bool {
        self.public.is_some()
    }

    pub fn tunnel(&self) -> Option<&Tunnel> {
        self.for_friends.as_ref()?.tunnel()
    }

    /// What links start with, if they work beyond the home network.
    pub(super) fn outside_url(&self) -> Option<&str> {
        let public = self.public.as_ref().map(|site| site.url.as_str());
        let tunnel = self.tunnel().map(|tunnel| tunnel.url.as_str());
        let site = self.site().map(|site| site.link_start.as_str());
        public.or(tunnel).or(site)
    }

    /// Whether `name` is the address that Parlor was configured to use.
    pub fn is_called(&self, name: &str) -> bool {
        self.address
            .as_ref()
            .is_some_and(|it| it.to_string() == name)
    }

    pub fn games_in_memory(&self) -> usize {
        self.host_tables.count()
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.rooms.count()
    }

    /// Whether other devices are let in for game night.
    pub fn is_open(&self) -> bool {
        self.is_public() || self.for_game_night.as_ref().is_some_and(Opening::is_open)
    }

    /// Whether other devices are let in for anything.
    pub fn has_visitors(&self) -> bool {
        self.is_public() || self.for_friends.as_ref().is_some_and(Opening::is_listening)
    }

    /// A public server never shows what the host or the terminal stored.
    pub fn serves(&self, owner: OwnerId) -> bool {
        !self.is_public() || owner != OwnerId::HOST
    }

    /// The game's owner, for a request that is authorized by a link or a token.
    pub(super) fn owner_of(&self, id: &GameId) -> Result<OwnerId, StoreError> {
        let owner = self.host_tables.owner_of(id)?;
        self.serves(owner)
            .then_some(owner)
            .ok_or(StoreError::NoSuchGame)
    }

    pub(super) fn tables_of(&self, owner: OwnerId) -> Tables {
        self.host_tables.of(owner)
    }

    /// For the site, which starts a new Parlor whenever another tab has saved.
    pub fn take_hints_from(&self, earlier: &Self) {
        self.host_tables.take_hints_from(&earlier.host_tables);
    }

    /// Removes one batch of the visitors who have stayed away too long, and returns how many.
    pub fn expire_visitors(&self) -> Result<usize, StoreError> {
        let Some(site) = &self.public else {
            return Ok(0);
        };
        let gone = self.database.expire_visitors(site.absence)?;
        self.host_tables.forget_all_of(&gone);
        gone.iter().for_each(|&owner| self.rooms.forget(owner));
        Ok(gone.len())
    }

    /// Frees the memory of idle tables and rooms.
    pub fn sweep(&self) {
        self.rooms.sweep(Instant::now());
        self.host_tables.sweep(Instant::now());
        self.device_links.sweep(Instant::now());
        self.requests.sweep(Instant::now());
    }
}

impl Deref for Parlor {
    type Target = ParlorParts;

    fn deref(&self) -> &ParlorParts {
        &self.0
    }
}
