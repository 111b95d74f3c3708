//! The room as it is now: the saved party, and who is connected.
//!
//! Its lock is taken before a table's, never after.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use tokio::sync::watch;

use super::address::Address;
use super::error::{RoomError, RoomResult};
use super::party::{MemberId, Party};
use crate::platform::{aside, sleep, spawn};
use crate::record::Name;
use crate::store::Store;
use crate::token::{GameId, GuestToken, RoomToken};

const SAVED_AS: &str = "room";
/// A guest is not away until their page has been closed this long, so a reload goes unremarked.
const GRACE: Duration = Duration::from_secs(2);

/// Clones share one room.
#[derive(Clone)]
pub struct OpenRoom {
    store: Store,
    party: Arc<Mutex<Option<Party>>>,
    /// From `--address`, until the host chooses another.
    asked_address: Arc<Mutex<Option<Address>>>,
    revision: watch::Sender<usize>,
}

/// One of a guest's open pages. They are away when they have none.
pub struct Presence {
    room: OpenRoom,
    evening: RoomToken,
    member: MemberId,
}

impl OpenRoom {
    pub fn load(store: &Store, address: Option<Address>) -> Self {
        Self {
            store: store.clone(),
            party: Arc::new(Mutex::new(store.recall(SAVED_AS))),
            asked_address: Arc::new(Mutex::new(address)),
            revision: watch::Sender::new(0),
        }
    }

    pub fn saved_port(&self) -> Option<u16> {
        self.party().ok().map(|party| party.port)
    }

    pub fn is_playing(&self, id: &GameId) -> bool {
        self.party().is_ok_and(|party| party.is_playing(id))
    }

    pub fn party(&self) -> RoomResult<MappedMutexGuard<'_, Party>> {
        MutexGuard::try_map(self.party.lock(), Option::as_mut).map_err(|_| RoomError::Over)
    }

    /// Changes a copy of the party, saves it, adopts it and tells everyone.
    pub fn change<T, E: From<RoomError>>(
        &self,
        change: impl FnOnce(&mut Party) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut party = self.party()?;
        let mut changed = party.clone();
        let result = change(&mut changed)?;
        self.store
            .remember(SAVED_AS, &changed)
            .map_err(RoomError::from)?;
        *party = changed;
        self.notify();
        Ok(result)
    }

    /// Takes up the saved party, or starts one, on a machine that has these `addresses`.
    pub fn gather(&self, port: u16, addresses: &[Address]) -> RoomResult<()> {
        self.party.lock().get_or_insert_with(|| Party::new(port));
        let asked = self.asked_address.lock().take();
        self.change(|party| {
            // An address chosen on another network is no use on this one.
            let chosen = party
                .address
                .take()
                .filter(|it| !it.is_numeric() || addresses.contains(it));
            (party.port, party.address) = (port, asked.or(chosen));
            Ok(())
        })
    }

    /// Forgets the party, so that its link and tokens stop working. They do even if that cannot
    /// be saved.
    pub fn disband(&self) -> RoomResult<()> {
        let mut party = self.party.lock();
        *self.asked_address.lock() = party.take().and_then(|party| party.address);
        self.notify();
        Ok(self.store.remember(SAVED_AS, &None::<Party>)?)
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

    /// Admits a guest, who counts as here from the start.
    pub fn let_in(&self, name: Name, token: GuestToken) -> RoomResult<Presence> {
        self.change(|party| {
            let member = party.admit(name, Some(token))?;
            party.member_mut(member)?.open_pages = 1;
            Ok(self.presence(party, member))
        })
    }

    pub fn arrive(&self, id: MemberId) -> RoomResult<Presence> {
        let mut party = self.party()?;
        let member = party.member_mut(id)?;
        member.open_pages += 1;
        if member.open_pages == 1 {
            self.notify();
        }
        Ok(self.presence(&party, id))
    }

    fn presence(&self, party: &Party, member: MemberId) -> Presence {
        Presence {
            room: self.clone(),
            evening: party.token.clone(),
            member,
        }
    }

    fn depart(&self, evening: &RoomToken, id: MemberId) {
        if let Ok(mut party) = self.party()
            && party.token == *evening
            && let Ok(member) = party.member_mut(id)
        {
            member.open_pages = member.open_pages.saturating_sub(1);
            if member.is_away() {
                self.notify();
            }
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let (room, evening, member) = (self.room.clone(), self.evening.clone(), self.member);
        spawn(async move {
            sleep(GRACE).await;
            aside(move || room.depart(&evening, member)).await;
        });
    }
}
