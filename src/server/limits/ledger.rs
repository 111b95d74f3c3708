//! The accounts of recent visitors and addresses. They are kept only in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::account::{Account, Accounts, ConnectionPermit, Slots};
use super::forwarded::{ClientAddress, Proxies};
use super::numbers::{CONNECTION_SHARE, HOST_SHARE, Limits, UPLOAD_BYTES};
use crate::platform::SearchMeter;
use crate::store::StorageMeter;
use crate::table::{OwnerLimits, TablePermit};
use crate::token::OwnerId;

const KNOWN_AFTER_A_REQUEST: Duration = Duration::from_secs(60);
/// Long, so that a table which is reopened by its token still counts against the owner's address.
const KNOWN_AFTER_A_TABLE: Duration = Duration::from_secs(24 * 60 * 60);
const NOTE_VISITS_EVERY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AccountKey {
    Host,
    /// All others on the host's machine.
    Local,
    /// A device on the home network.
    Nearby(IpAddr),
    /// Someone who comes through a proxy or a tunnel.
    Visitor(OwnerId),
    /// Everyone at one address who comes through a proxy or a tunnel with no cookie.
    Cookieless(ClientAddress),
    Address(ClientAddress),
}

/// Whom an owner's tables and searches are charged to.
struct LastRequest {
    visitor: AccountKey,
    address: ClientAddress,
    known_until: Instant,
    visit_noted: Option<Instant>,
}

pub struct Ledger {
    limits: Limits,
    pub proxies: Proxies,
    /// At home, only owners who came through a tunnel are charged for tables and searches.
    is_at_home: bool,
    connections: Slots,
    pub upload_bytes: Semaphore,
    accounts: Mutex<HashMap<AccountKey, Arc<Account>>>,
    owners: Mutex<HashMap<OwnerId, LastRequest>>,
}

impl Ledger {
    pub fn new(limits: Limits, proxies: Proxies, is_at_home: bool) -> Self {
        Self {
            limits,
            proxies,
            is_at_home,
            connections: Slots::new(limits.connections),
            upload_bytes: Semaphore::new(UPLOAD_BYTES),
            accounts: Mutex::default(),
            owners: Mutex::default(),
        }
    }

    fn account(&self, holder: AccountKey) -> Arc<Account> {
        let home = Limits {
            requests_a_second: self.limits.requests_a_second,
            ..Limits::HOME
        };
        let (limits, visitors) = match holder {
            AccountKey::Host | AccountKey::Local => (home, HOST_SHARE),
            AccountKey::Nearby(_) => (home, 1),
            AccountKey::Visitor(_) | AccountKey::Cookieless(_) => (self.limits, 1),
            AccountKey::Address(_) => (self.limits, self.limits.address_share),
        };
        let new = || Arc::new(Account::new(limits, visitors));
        self.accounts
            .lock()
            .entry(holder)
            .or_insert_with(new)
            .clone()
    }

    /// Counts a socket that was just accepted. Some connections are reserved for this machine and
    /// the proxies, whose visitors are counted per request instead.
    pub fn connect(&self, peer: IpAddr) -> Option<ConnectionPermit> {
        let mut held = vec![self.connections.take()?];
        if !peer.is_loopback() && !self.proxies.contains(peer) {
            let own = self.account(AccountKey::Address(ClientAddress(peer)));
            let most = self.limits.connections;
            let share = most.div_ceil(CONNECTION_SHARE);
            held.push(own.connections.take()?);
            if own.connections.taken() > share || self.connections.taken() + share > most {
                return None;
            }
        }
        Some(ConnectionPermit::new(held))
    }

    /// Counts a request, or returns how long to wait. A refused request costs nothing, so one
    /// visitor's flood does not block others at the same address.
    pub fn count_request(
        &self,
        visitor: AccountKey,
        address: Option<ClientAddress>,
    ) -> Result<Accounts, Duration> {
        // Check the address first, so that a flood of made-up visitors creates no accounts.
        let address = address.map(|it| self.account(AccountKey::Address(it)));
        if let Some(address) = &address {
            address.requests.wait().map_or(Ok(()), Err)?;
            if !self.accounts.lock().contains_key(&visitor) {
                address.newcomers.wait().map_or(Ok(()), Err)?;
                address.newcomers.spend(1.0);
            }
        }
        let visitor = self.account(visitor);
        let accounts = Accounts { visitor, address };
        accounts.visitor.requests.wait().map_or(Ok(()), Err)?;
        accounts.spend(|it| &it.requests, 1.0);
        Ok(accounts)
    }

    /// Records the owner's address. Returns whether it is time to save the visit in the store.
    pub fn note_request(
        &self,
        owner: OwnerId,
        visitor: AccountKey,
        address: ClientAddress,
    ) -> bool {
        let now = Instant::now();
        let mut owners = self.owners.lock();
        let last = owners.entry(owner).or_insert(LastRequest {
            visitor,
            address,
            known_until: now,
            visit_noted: None,
        });
        last.visitor = visitor;
        last.address = address;
        last.known_until = last.known_until.max(now + KNOWN_AFTER_A_REQUEST);
        let is_due = last
            .visit_noted
            .is_none_or(|at| now > at + NOTE_VISITS_EVERY);
        if is_due {
            last.visit_noted = Some(now);
        }
        is_due
    }

    fn accounts_of(&self, owner: OwnerId) -> Accounts {
        let last = self
            .owners
            .lock()
            .get(&owner)
            .map(|it| (it.visitor, it.address));
        let (visitor, address) = last.unzip();
        Accounts {
            visitor: self.account(visitor.unwrap_or(AccountKey::Visitor(owner))),
            address: address.map(|it| self.account(AccountKey::Address(it))),
        }
    }

    fn is_charged(&self, owner: OwnerId) -> bool {
        !self.is_at_home || self.owners.lock().contains_key(&owner)
    }

    fn remember_address(&self, owner: OwnerId) {
        if let Some(last) = self.owners.lock().get_mut(&owner) {
            last.known_until = Instant::now() + KNOWN_AFTER_A_TABLE;
        }
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.owners.lock().retain(|_, last| now < last.known_until);
        let is_needed =
            |account: &Arc<Account>| Arc::strong_count(account) > 1 || !account.is_unused();
        self.accounts.lock().retain(|_, account| is_needed(account));
    }
}

impl OwnerLimits for Ledger {
    fn table_permit(&self, owner: OwnerId) -> Option<TablePermit> {
        if !self.is_charged(owner) {
            return Some(TablePermit::default());
        }
        let place = self.accounts_of(owner).take(|it| &it.tables)?;
        self.remember_address(owner);
        Some(place)
    }

    fn search_meter(&self, owner: OwnerId) -> Option<Arc<dyn SearchMeter>> {
        self.is_charged(owner)
            .then(|| Arc::new(self.accounts_of(owner)) as _)
    }
}

impl StorageMeter for Ledger {
    /// Moves are refused last, so that games under way can be finished.
    fn add(&self, owner: OwnerId, bytes: u64, is_a_move: bool) -> Result<(), Duration> {
        let accounts = self.accounts_of(owner);
        let waits = accounts.each().filter_map(|account| {
            if is_a_move {
                account.new_bytes.wait_allowing_debt()
            } else {
                account.new_bytes.wait()
            }
        });
        waits.max().map_or(Ok(()), Err)?;
        accounts.spend(|it| &it.new_bytes, bytes as f64);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_cannot_take_the_hosts_connections() {
        let limits = Limits {
            connections: 16,
            ..Limits::HOME
        };
        let ledger = Ledger::new(limits, Proxies::default(), true);
        let phone = |number| ledger.connect([192, 0, 2, number].into());
        let greedy: Vec<_> = (0..9).filter_map(|_| phone(0)).collect();
        let crowd: Vec<_> = (1..40).filter_map(phone).collect();
        assert_eq!((greedy.len(), crowd.len()), (2, 12));
        assert!(ledger.connect([127, 0, 0, 1].into()).is_some());
        drop(greedy);
        assert!(phone(0).is_some());
    }

    #[test]
    fn a_proxy_in_another_container_may_hold_every_connection() {
        let limits = Limits {
            connections: 16,
            ..Limits::PUBLIC
        };
        let proxies = Proxies(vec!["192.0.2.0/24".parse().unwrap()]);
        let ledger = Ledger::new(limits, proxies, false);
        let connect = |_| ledger.connect([192, 0, 2, 7].into());
        let held: Vec<_> = (0..20).filter_map(connect).collect();
        assert_eq!(held.len(), 16);
    }
}
