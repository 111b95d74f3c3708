//! The room as requests share it: its state behind a lock, and the screens that wait for news.
//!
//! Its lock is taken before a table's, never after.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use tokio::sync::watch;

use super::address::Address;
use super::boards::Boards;
use super::error::{RoomError, RoomResult};
use super::history::PastEvening;
use super::member_id::MemberId;
use super::orders::Order;
use super::party::Party;
use super::piece::Piece;
use super::reply::Reply;
use super::seating::Seating;
use super::state::{RoomState, saved_as};
use super::view::PhoneView;
use crate::platform::{aside, sleep, spawn};
use crate::record::Name;
use crate::store::Store;
use crate::table::Seeds;
use crate::token::{GameId, GuestToken, RoomToken};

/// A guest is not away until their page has been closed this long, so a reload goes unremarked.
const GRACE: Duration = Duration::from_secs(2);

/// Clones share one room.
#[derive(Clone)]
pub struct OpenRoom(pub(super) Arc<RoomParts>);

pub(super) struct RoomParts {
    store: Store,
    seeds: Seeds,
    state: Mutex<Option<RoomState>>,
    /// From `--address`, until the host chooses another.
    asked_address: Mutex<Option<Address>>,
    revision: watch::Sender<usize>,
    /// Taken after `state`.
    phones: Mutex<HashMap<MemberId, PhoneNews>>,
    pub has_driver: AtomicBool,
}

/// Most moves in a round concern two phones of sixty, so each is told only when its view changes.
struct PhoneNews {
    last: Option<PhoneView>,
    /// The room's revision when it did.
    revision: watch::Sender<usize>,
}

/// One of a guest's open pages. They are away when they have none.
pub struct Presence {
    room: OpenRoom,
    evening: RoomToken,
    member: MemberId,
    /// Changes when that page should.
    pub news: watch::Receiver<usize>,
}

impl OpenRoom {
    pub fn load(store: &Store, seeds: &Seeds, address: Option<Address>) -> Self {
        let state = store
            .recall(&saved_as(store))
            .map(|party| RoomState::new(party, store, seeds));
        Self(Arc::new(RoomParts {
            store: store.clone(),
            seeds: seeds.clone(),
            state: Mutex::new(state),
            asked_address: Mutex::new(address),
            revision: watch::Sender::new(0),
            phones: Mutex::default(),
            has_driver: AtomicBool::new(false),
        }))
    }

    pub fn saved_port(&self) -> Option<u16> {
        self.party().ok().map(|party| party.port)
    }

    pub fn is_playing(&self, id: &GameId) -> bool {
        self.party().is_ok_and(|party| party.is_playing(id))
    }

    pub fn state(&self) -> RoomResult<MappedMutexGuard<'_, RoomState>> {
        MutexGuard::try_map(self.0.state.lock(), Option::as_mut).map_err(|_| RoomError::Over)
    }

    pub fn party(&self) -> RoomResult<MappedMutexGuard<'_, Party>> {
        Ok(MappedMutexGuard::map(self.state()?, |state| {
            &mut state.party
        }))
    }

    fn update<T, E: From<RoomError>>(
        &self,
        change: impl FnOnce(&mut Party, &mut Boards) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut state = self.state()?;
        let result = state.update(change);
        if state.take_news() {
            self.tell(&state);
        }
        result
    }

    /// Changes a copy of the party, saves it, adopts it and tells everyone.
    pub fn change<T, E: From<RoomError>>(
        &self,
        change: impl FnOnce(&mut Party) -> Result<T, E>,
    ) -> Result<T, E> {
        self.update(|party, _| change(party))
    }

    /// Takes a guest's answer to the question with this `key`.
    pub fn answer(&self, id: MemberId, key: &str, reply: Reply) -> RoomResult<()> {
        self.update(|party, boards| {
            party
                .evening
                .answer(id, key, reply, &mut party.roster, boards)
        })
    }

    pub fn obey(&self, order: Order, seating: Seating) -> RoomResult<()> {
        self.update(|party, boards| party.obey(order, seating, boards))
    }

    /// Lets `time` pass, unless the programme is paused, and does all that falls due.
    pub fn tick(&self, time: Duration) -> RoomResult<()> {
        self.state()?.pass_time(time);
        self.update(|_, _| Ok(()))
    }

    /// Takes up the saved party, or starts one, on a machine that has these `addresses`.
    pub fn gather(&self, port: u16, addresses: &[Address]) -> RoomResult<()> {
        let new = || RoomState::new(Party::new(port), &self.0.store, &self.0.seeds);
        self.0.state.lock().get_or_insert_with(new);
        let asked = self.0.asked_address.lock().take();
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

    /// Puts the evening in the history and forgets the party, so that its link and tokens stop
    /// working. They do even if that cannot be saved.
    pub fn disband(&self, seating: Seating) -> RoomResult<()> {
        // With no programme running there is nothing to finish.
        let _ = self.obey(Order::Finish, seating);
        let mut state = self.0.state.lock();
        let Some(RoomState { mut party, .. }) = state.take() else {
            return Ok(self
                .0
                .store
                .remember(&saved_as(&self.0.store), &None::<Party>)?);
        };
        seating.clear(&mut party);
        let forgotten = self
            .0
            .store
            .remember(&saved_as(&self.0.store), &None::<Party>);
        let kept = PastEvening::keep(&self.0.store, &party);
        *self.0.asked_address.lock() = party.address;
        self.0.revision.send_modify(|revision| *revision += 1);
        self.0.phones.lock().clear();
        Ok(forgotten.and(kept)?)
    }

    /// Has every screen look again.
    pub fn notify(&self) {
        if let Ok(state) = self.state() {
            self.0
                .phones
                .lock()
                .values_mut()
                .for_each(|phone| phone.last = None);
            self.tell(&state);
        }
    }

    fn tell(&self, state: &RoomState) {
        self.0.revision.send_modify(|revision| *revision += 1);
        for (&id, phone) in self.0.phones.lock().iter_mut() {
            // The lobby and the remote show more than the view holds.
            let is_view_all = state.party.evening.is_on() && state.party.remote != Some(id);
            let view = is_view_all.then(|| state.phone_view(id).ok()).flatten();
            if view.is_none() || view != phone.last {
                phone.last = view;
                phone.revision.send_replace(self.revision());
            }
        }
    }

    /// Whether any screen or phone has it open.
    pub(super) fn is_watched(&self) -> bool {
        // The phones are locked only while they are being told something.
        self.0.revision.receiver_count() > 0
            || self.0.phones.try_lock().is_none_or(|it| !it.is_empty())
    }

    pub fn revision(&self) -> usize {
        *self.0.revision.borrow()
    }

    pub fn watch(&self) -> watch::Receiver<usize> {
        self.0.revision.subscribe()
    }

    /// Admits a guest, who counts as here from the start. Asking again changes nothing.
    pub fn let_in(
        &self,
        name: Name,
        piece: Option<Piece>,
        token: GuestToken,
    ) -> RoomResult<Presence> {
        let (evening, member) = self.change(|party| -> RoomResult<_> {
            let id = match party.roster.guest_with(&token) {
                Some(member) => member.id,
                None => party.roster.admit(name, piece, Some(token))?,
            };
            party.roster.member_mut(id)?.open_pages += 1;
            Ok((party.token.clone(), id))
        })?;
        Ok(self.presence(evening, member))
    }

    pub fn arrive(&self, id: MemberId) -> RoomResult<Presence> {
        let mut state = self.state()?;
        let member = state.party.roster.member_mut(id)?;
        member.open_pages += 1;
        if member.open_pages == 1 {
            self.tell(&state);
        }
        Ok(self.presence(state.party.token.clone(), id))
    }

    fn presence(&self, evening: RoomToken, member: MemberId) -> Presence {
        let new = || PhoneNews {
            last: None,
            revision: watch::Sender::new(self.revision()),
        };
        let news = self
            .0
            .phones
            .lock()
            .entry(member)
            .or_insert_with(new)
            .revision
            .subscribe();
        Presence {
            room: self.clone(),
            evening,
            member,
            news,
        }
    }

    fn depart(&self, evening: &RoomToken, id: MemberId) {
        if let Ok(mut state) = self.state()
            && state.party.token == *evening
        {
            let pages = state.party.roster.open_pages(id).map_or(0, |pages| {
                *pages = pages.saturating_sub(1);
                *pages
            });
            if pages == 0 {
                self.0.phones.lock().remove(&id);
                self.tell(&state);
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
