//! The room as it is now: the saved party, and who is connected.
//!
//! Its lock is taken before a table's, never after.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use tokio::runtime::Handle;
use tokio::sync::watch;

use super::network::{self, Address, Invitation};
use super::party::{Member, MemberId, Party};
use crate::store::Store;
use crate::web::error::{WebError, WebResult};

const SAVED_AS: &str = "room";
/// A guest is not away until their socket has been closed this long, so a reload goes unremarked.
const GRACE: Duration = Duration::from_secs(2);

pub struct Hall {
    store: Store,
    party: Mutex<Option<Party>>,
    /// From `--address`, until the host chooses another.
    asked_address: Mutex<Option<Address>>,
    sockets: Arc<Mutex<HashMap<MemberId, usize>>>,
    revision: watch::Sender<usize>,
}

/// One of a guest's open sockets. They are away when they have none.
pub struct Presence {
    member: MemberId,
    sockets: Arc<Mutex<HashMap<MemberId, usize>>>,
    revision: watch::Sender<usize>,
}

impl Hall {
    pub fn load(store: &Store, address: Option<Address>) -> Self {
        Self {
            store: store.clone(),
            party: Mutex::new(store.recall(SAVED_AS)),
            asked_address: Mutex::new(address),
            sockets: Arc::default(),
            revision: watch::Sender::new(0),
        }
    }

    pub fn saved_port(&self) -> Option<u16> {
        self.party.lock().as_ref().map(|party| party.port)
    }

    pub fn is_playing(&self, table: &str) -> bool {
        self.party().is_ok_and(|party| {
            party
                .round
                .as_ref()
                .is_some_and(|round| round.table == table)
        })
    }

    pub fn party(&self) -> WebResult<MappedMutexGuard<'_, Party>> {
        MutexGuard::try_map(self.party.lock(), Option::as_mut).map_err(|_| {
            WebError::not_found("This game night is over. Ask the host for a new code.")
        })
    }

    /// Changes a copy of the party, saves it, adopts it and tells everyone.
    pub fn change<T>(&self, change: impl FnOnce(&mut Party) -> WebResult<T>) -> WebResult<T> {
        let mut party = self.party()?;
        let mut changed = party.clone();
        let result = change(&mut changed)?;
        self.store.remember(SAVED_AS, &changed)?;
        *party = changed;
        self.notify();
        Ok(result)
    }

    /// Takes up the saved party, or starts one.
    pub fn gather(&self, port: u16) -> WebResult<()> {
        self.party.lock().get_or_insert_with(|| Party::new(port));
        let asked = self.asked_address.lock().take();
        let is_ours =
            |address: &Address| network::interfaces().iter().any(|(_, own)| own == address);
        self.change(|party| {
            party.port = port;
            // An address chosen on another network is no use on this one.
            party.address = asked.or(party
                .address
                .take()
                .filter(|address| !address.is_numeric() || is_ours(address)));
            Ok(())
        })
    }

    /// Forgets the party, so that its link and tokens stop working.
    pub fn disband(&self) -> WebResult<()> {
        let mut party = self.party.lock();
        self.store.remember(SAVED_AS, &None::<Party>)?;
        *self.asked_address.lock() = party.take().and_then(|party| party.address);
        self.notify();
        Ok(())
    }

    pub fn notify(&self) {
        self.revision.send_modify(|revision| *revision += 1);
    }

    pub fn revision(&self) -> usize {
        *self.revision.borrow()
    }

    pub fn watch(&self) -> watch::Receiver<usize> {
        self.revision.subscribe()
    }

    pub fn arrive(&self, member: MemberId) -> Presence {
        *self.sockets.lock().entry(member).or_default() += 1;
        self.notify();
        Presence {
            member,
            sockets: self.sockets.clone(),
            revision: self.revision.clone(),
        }
    }

    pub fn is_away(&self, member: &Member) -> bool {
        member.token.is_some()
            && self
                .sockets
                .lock()
                .get(&member.id)
                .is_none_or(|&open| open == 0)
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let (member, sockets, revision) =
            (self.member, self.sockets.clone(), self.revision.clone());
        // With no runtime left, there is nobody to tell.
        if let Ok(runtime) = Handle::try_current() {
            runtime.spawn(async move {
                tokio::time::sleep(GRACE).await;
                sockets.lock().entry(member).and_modify(|open| *open -= 1);
                revision.send_modify(|revision| *revision += 1);
            });
        }
    }
}

impl Party {
    pub fn invitation(&self) -> Invitation {
        let address = self.address.clone().or_else(|| {
            network::interfaces()
                .into_iter()
                .next()
                .map(|(_, address)| address)
        });
        Invitation::new(address, self.port, &self.path())
    }
}
