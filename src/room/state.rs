//! A party with its boards, and the one way that it changes: check, save, adopt.

use std::time::Duration;

use super::boards::Boards;
use super::error::{RoomError, RoomResult};
use super::history::PastEvening;
use super::member_id::MemberId;
use super::party::Party;
use super::view::{GuestQuestion, PhoneView, ShowView};
use crate::store::Store;
use crate::table::Seeds;

/// When nothing else changes, the clocks are saved this often. A crash gives back no more time.
const SAVE_CLOCKS_EVERY: Duration = Duration::from_secs(2);

pub(super) fn saved_as(store: &Store) -> String {
    store.name_for_this_server("room")
}

pub struct RoomState {
    pub party: Party,
    boards: Boards,
    /// How far the saved clocks are behind.
    unsaved: Duration,
    has_news: bool,
}

impl RoomState {
    /// It is saved at its first change.
    pub(super) fn new(mut party: Party, store: &Store, seeds: &Seeds) -> Self {
        party.roster.share_out_pieces();
        Self {
            boards: Boards::open(store, seeds, party.evening.games()),
            party,
            unsaved: SAVE_CLOCKS_EVERY,
            has_news: false,
        }
    }

    pub fn show_view(&self) -> ShowView {
        self.party.show_view(&self.boards)
    }

    pub fn phone_view(&self, id: MemberId) -> RoomResult<PhoneView> {
        self.party.phone_view(id, &self.boards)
    }

    /// The one thing that a guest has to do, if there is any.
    pub fn question(&self, id: MemberId) -> Option<GuestQuestion> {
        self.party
            .evening
            .question(id, &self.party.roster, &self.boards)
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.party.evening.pass_time(time);
        self.unsaved += time;
    }

    /// Whether anything has changed since this was last asked.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Changes a copy of the party, does all that then falls due, saves the copy and adopts it.
    pub(super) fn update<T, E: From<RoomError>>(
        &mut self,
        change: impl FnOnce(&mut Party, &mut Boards) -> Result<T, E>,
    ) -> Result<T, E> {
        let (mut changed, moves) = (self.party.clone(), self.boards.changes());
        let result = change(&mut changed, &mut self.boards).and_then(|result| {
            changed
                .evening
                .advance(&mut changed.roster, &mut self.boards)?;
            self.adopt(changed)?;
            Ok(result)
        });
        self.boards.keep_only(&self.party.evening.games());
        self.has_news |= moves != self.boards.changes();
        result
    }

    fn adopt(&mut self, changed: Party) -> RoomResult<()> {
        let differs = changed != self.party;
        if self.party.evening.is_running() && !changed.evening.is_running() {
            PastEvening::keep(&self.boards.store, &changed)?;
        }
        if differs || self.unsaved >= SAVE_CLOCKS_EVERY {
            self.boards
                .store
                .remember(&saved_as(&self.boards.store), &changed)?;
            self.unsaved = Duration::ZERO;
        }
        self.party = changed;
        self.has_news |= differs;
        Ok(())
    }
}
