//! The accounts of the visitors and addresses that have been here lately. It is only in memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::account::{Account, Payers};
use super::forwarded::ClientAddress;
use super::options::VisitorLimits;
use crate::platform::SearchMeter;
use crate::store::StorageMeter;
use crate::table::{OwnerLimits, TablePlace};
use crate::token::OwnerId;

const KNOWN_AFTER_A_REQUEST: Duration = Duration::from_secs(60);
/// So that tables which are taken up again by their tokens still count against the address.
const KNOWN_AFTER_A_TABLE: Duration = Duration::from_secs(24 * 60 * 60);
const NOTE_VISITS_EVERY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AccountHolder {
    Visitor(OwnerId),
    /// First visits, and programs that keep no cookie: at one address they count as one visitor.
    Cookieless(ClientAddress),
    Address(ClientAddress),
}

/// Whom an owner's tables and searches are charged to.
struct LastRequest {
    visitor: AccountHolder,
    address: ClientAddress,
    known_until: Instant,
    visit_noted: Option<Instant>,
}

pub struct Ledger {
    limits: VisitorLimits,
    accounts: Mutex<HashMap<AccountHolder, Arc<Account>>>,
    owners: Mutex<HashMap<OwnerId, LastRequest>>,
}

impl Ledger {
    pub fn new(limits: VisitorLimits) -> Self {
        Self {
            limits,
            accounts: Mutex::default(),
            owners: Mutex::default(),
        }
    }

    fn account(&self, holder: AccountHolder) -> Arc<Account> {
        let visitors = match holder {
            AccountHolder::Address(_) => self.limits.address_share,
            _ => 1,
        };
        let new = || Arc::new(Account::new(self.limits, visitors));
        self.accounts
            .lock()
            .entry(holder)
            .or_insert_with(new)
            .clone()
    }

    /// Counts a request, or says how long to wait. A refused one costs nothing, so one visitor's
    /// flood leaves the others at their address alone.
    pub fn count_request(
        &self,
        visitor: AccountHolder,
        address: ClientAddress,
    ) -> Result<Payers, Duration> {
        // The address comes first, so that a flood of made-up visitors takes no memory.
        let address = self.account(AccountHolder::Address(address));
        address.requests.wait().map_or(Ok(()), Err)?;
        if !self.accounts.lock().contains_key(&visitor) {
            address.newcomers.wait().map_or(Ok(()), Err)?;
            address.newcomers.spend(1.0);
        }
        let payers = Payers {
            visitor: self.account(visitor),
            address: Some(address),
        };
        payers.visitor.requests.wait().map_or(Ok(()), Err)?;
        payers.spend(|it| &it.requests, 1.0);
        Ok(payers)
    }

    /// Remembers where an owner is, and says whether the store is due to hear that they came.
    pub fn place(&self, owner: OwnerId, visitor: AccountHolder, address: ClientAddress) -> bool {
        let (now, mut owners) = (Instant::now(), self.owners.lock());
        let last = owners.entry(owner).or_insert(LastRequest {
            visitor,
            address,
            known_until: now,
            visit_noted: None,
        });
        (last.visitor, last.address) = (visitor, address);
        last.known_until = last.known_until.max(now + KNOWN_AFTER_A_REQUEST);
        let is_due = last
            .visit_noted
            .is_none_or(|at| now > at + NOTE_VISITS_EVERY);
        if is_due {
            last.visit_noted = Some(now);
        }
        is_due
    }

    fn payers(&self, owner: OwnerId) -> Payers {
        let last = self
            .owners
            .lock()
            .get(&owner)
            .map(|it| (it.visitor, it.address));
        let (visitor, address) = last.unzip();
        Payers {
            visitor: self.account(visitor.unwrap_or(AccountHolder::Visitor(owner))),
            address: address.map(|it| self.account(AccountHolder::Address(it))),
        }
    }

    fn keep_in_mind(&self, owner: OwnerId) {
        if let Some(last) = self.owners.lock().get_mut(&owner) {
            last.known_until = Instant::now() + KNOWN_AFTER_A_TABLE;
        }
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.owners.lock().retain(|_, last| now < last.known_until);
        let is_needed =
            |account: &Arc<Account>| Arc::strong_count(account) > 1 || !account.is_as_new();
        self.accounts.lock().retain(|_, account| is_needed(account));
    }
}

impl OwnerLimits for Ledger {
    fn place_for_table(&self, owner: OwnerId) -> Option<TablePlace> {
        let place = self.payers(owner).take(|it| &it.tables)?;
        self.keep_in_mind(owner);
        Some(place)
    }

    fn search_meter(&self, owner: OwnerId) -> Arc<dyn SearchMeter> {
        Arc::new(self.payers(owner))
    }
}

impl StorageMeter for Ledger {
    /// Moves are refused last, so that games under way can be finished.
    fn add(&self, owner: OwnerId, bytes: u64, is_a_move: bool) -> Result<(), Duration> {
        let payers = self.payers(owner);
        let waits = payers.each().filter_map(|account| match is_a_move {
            true => account.new_bytes.wait_on_credit(),
            false => account.new_bytes.wait(),
        });
        waits.max().map_or(Ok(()), Err)?;
        payers.spend(|it| &it.new_bytes, bytes as f64);
        Ok(())
    }
}
