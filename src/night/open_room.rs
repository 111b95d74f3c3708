//! A room shared between requests: its state behind a lock, and the screens waiting for updates.
//!
//! Always take the room's lock before a table's, never after.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use maud::Markup;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use tokio::sync::watch;

use super::address::Address;
use super::avatar::Avatar;
use super::catalog::Catalog;
use super::code::ShortCode;
use super::commands::Command;
use super::error::{RoomError, RoomResult};
use super::question::Reply;
use super::room::{Room, RoomContext};
use super::state::RoomState;
use super::views::{PhoneView, PhoneViews};
use crate::platform::{sleep, spawn, spawn_blocking};
use crate::record::Name;
use crate::store::StoreError;
use crate::table::{Reactions, TableError, Tables};
use crate::token::{GuestId, OwnerId, RoomToken};
use crate::words::Language;

/// A guest counts as away only after their page has been closed this long, so a reload does not
/// show.
const AWAY_AFTER: Duration = Duration::from_secs(2);

/// One owner's room, if they have one. Clones share it.
#[derive(Clone)]
pub struct OpenRoom(pub(super) Arc<RoomParts>);

pub(super) struct RoomParts {
    tables: Tables,
    catalog: &'static Catalog,
    /// Loaded from the store on first use.
    pub state: Mutex<Option<RoomState>>,
    revision: watch::Sender<usize>,
    /// Lock this after `state`, never before.
    phones: Mutex<HashMap<GuestId, PhoneUpdates>>,
    /// Markup that many screens share, cached for the current revision, each with its version.
    markup_cache: Mutex<HashMap<NameAndLanguage, (usize, Markup)>>,
    pub has_driver: AtomicBool,
    reactions: Reactions,
}

type NameAndLanguage = (&'static str, &'static str);

/// Most moves affect only two phones out of sixty, so a phone is notified only when its view
/// changes.
struct PhoneUpdates {
    last: Option<PhoneView>,
    /// The room's revision when the view last changed.
    revision: watch::Sender<usize>,
}

/// One of a guest's open pages. They are away when they have none.
pub struct Presence {
    room: OpenRoom,
    token: RoomToken,
    pub guest: GuestId,
    /// Changes whenever the page needs redrawing.
    pub news: watch::Receiver<usize>,
}

impl OpenRoom {
    /// The room of the owner of these `tables`.
    pub fn new(tables: Tables, catalog: &'static Catalog) -> Self {
        Self(Arc::new(RoomParts {
            tables,
            catalog,
            state: Mutex::default(),
            revision: watch::Sender::new(0),
            phones: Mutex::default(),
            markup_cache: Mutex::default(),
            has_driver: AtomicBool::new(false),
            reactions: Reactions::default(),
        }))
    }

    /// Fails with [`RoomError::Over`] if there is no room.
    pub fn state(&self) -> RoomResult<MappedMutexGuard<'_, RoomState>> {
        self.state_or_new(None)
    }

    fn state_or_new(&self, port: Option<u16>) -> RoomResult<MappedMutexGuard<'_, RoomState>> {
        let mut state = self.0.state.lock();
        if state.is_none() {
            *state = Some(RoomState::open(&self.0.tables, self.0.catalog, port)?);
        }
        MutexGuard::try_map(state, Option::as_mut).map_err(|_| RoomError::Over)
    }

    pub fn room(&self) -> RoomResult<MappedMutexGuard<'_, Room>> {
        Ok(MappedMutexGuard::map(self.state()?, |state| {
            &mut state.room
        }))
    }

    /// Changes a copy of the room, saves it, makes it current and notifies every screen.
    pub fn change<T, E: From<RoomError>>(
        &self,
        change: impl FnOnce(&mut Room, &RoomContext) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut state = self.state()?;
        let result = state.update(change);
        if state.take_changed() {
            self.notify_screens(&state);
        }
        result
    }

    /// Takes a guest's answer to the question with this `key`.
    pub fn answer(&self, id: GuestId, key: &str, reply: Reply) -> RoomResult<()> {
        self.pause_if_unsaved(self.change(|room, context| room.answer(id, key, reply, context)))
    }

    /// Takes the words that a guest has typed for the question with this `key`.
    pub fn write(&self, id: GuestId, key: &str, words: &str) -> RoomResult<()> {
        self.pause_if_unsaved(self.change(|room, context| room.write(id, key, words, context)))
    }

    pub fn run_command(&self, command: Command) -> RoomResult<()> {
        self.change(|room, context| room.run_command(command, context))
    }

    /// Advances the timers by `time`, unless the game night is paused, and does whatever is then
    /// due.
    pub fn tick(&self, time: Duration) -> RoomResult<()> {
        self.state()?.pass_time(time);
        self.pause_if_unsaved(self.change(|_, _| Ok(())))
    }

    /// Pauses the line-up if saving failed. Only the host is shown the reason, since only they can
    /// fix it.
    fn pause_if_unsaved(&self, result: RoomResult<()>) -> RoomResult<()> {
        use StoreError::{Database, DiskFull, OverQuota, StoringTooFast};
        let Err(RoomError::Table(TableError::Store(
            reason @ (DiskFull | OverQuota(_) | StoringTooFast(_) | Database(_)),
        ))) = &result
        else {
            return result;
        };
        let mut state = self.state()?;
        if !state.pause_for(reason.clone()) {
            return result;
        }
        self.notify_screens(&state);
        Err(RoomError::Unsaved)
    }

    /// Loads the saved room, or starts a new one. `addresses` are this machine's current addresses.
    pub fn open(&self, port: u16, addresses: &[Address]) -> RoomResult<()> {
        drop(self.state_or_new(Some(port))?);
        self.change(|room, _| {
            room.port = port;
            // An address chosen on another network does not work on this one.
            room.address
                .take_if(|it| it.is_numeric() && !addresses.contains(it));
            Ok(())
        })
    }

    /// Registers the room's links and code so that it can be found among many rooms. Picks a new
    /// code if this one is taken.
    pub fn publish(&self) -> RoomResult<()> {
        self.change(|room, context| {
            let keys = |room: &Room| {
                [
                    room.token.to_string(),
                    room.watch_token.to_string(),
                    room.code.to_string(),
                ]
            };
            while !context.tables.store().claim_room_keys(&keys(room))? {
                room.code = ShortCode::fresh();
            }
            Ok(())
        })
    }

    /// Saves the game night to the history and deletes the room, so that its links stop working.
    pub fn close(&self) -> RoomResult<()> {
        match self.change(|room, context| {
            if room.is_running_line_up() {
                room.run_command(Command::Finish, context)?;
            }
            Ok(())
        }) {
            Err(RoomError::Over) => return Ok(()),
            finished => finished?,
        }
        self.end(|state| state.map_or(Ok(()), RoomState::close))
    }

    /// Runs `clean_up` to deal with the stored data, then drops the room and notifies its screens.
    pub fn end(
        &self,
        clean_up: impl FnOnce(Option<&RoomState>) -> RoomResult<()>,
    ) -> RoomResult<()> {
        let mut state = self.0.state.lock();
        clean_up(state.as_ref())?;
        *state = None;
        self.0.markup_cache.lock().clear();
        self.0.revision.send_modify(|revision| *revision += 1);
        for (_, phone) in self.0.phones.lock().drain() {
            phone.revision.send_replace(self.revision());
        }
        Ok(())
    }

    /// Makes every screen redraw.
    pub fn notify(&self) {
        if let Ok(state) = self.state() {
            for phone in self.0.phones.lock().values_mut() {
                phone.last = None;
            }
            self.notify_screens(&state);
        }
    }

    fn notify_screens(&self, state: &RoomState) {
        self.0.markup_cache.lock().clear();
        self.0.revision.send_modify(|revision| *revision += 1);
        let mut phones = self.0.phones.lock();
        if phones.is_empty() {
            return;
        }
        let room = &state.room;
        let views = PhoneViews::of(room, &state.context);
        for (&id, phone) in phones.iter_mut() {
            // The lobby, a single game and the remote show more than the view holds.
            let is_view_complete =
                !room.is_in_lobby() && room.single_game().is_none() && room.remote != Some(id);
            let line = views
                .standings
                .iter()
                .find(|line| is_view_complete && line.guest.id == id);
            let view = line.map(|line| views.view(line));
            if view.is_none() || view != phone.last {
                phone.last = view;
                phone.revision.send_replace(self.revision());
            }
        }
    }

    /// Draws markup that many screens share, and caches it per language until the room or `version`
    /// changes. The caller must hold the room's `state`, which it is drawn from.
    pub fn draw_cached(
        &self,
        _state: &RoomState,
        name: &'static str,
        version: usize,
        draw: impl FnOnce() -> Markup,
    ) -> Markup {
        let mut markup_cache = self.0.markup_cache.lock();
        let key = (name, Language::current().tag());
        match markup_cache.get(&key) {
            Some((kept, markup)) if *kept == version => markup.clone(),
            _ => markup_cache
                .entry(key)
                .insert_entry((version, draw()))
                .get()
                .1
                .clone(),
        }
    }

    /// Whether any screen or phone has it open.
    pub(super) fn is_watched(&self) -> bool {
        // `phones` is locked only while phones are being notified, so a held lock counts as
        // watched.
        self.0.revision.receiver_count() > 0
            || self.0.phones.try_lock().is_none_or(|it| !it.is_empty())
    }

    pub fn reactions(&self) -> &Reactions {
        &self.0.reactions
    }

    pub fn revision(&self) -> usize {
        *self.0.revision.borrow()
    }

    pub fn watch(&self) -> watch::Receiver<usize> {
        self.0.revision.subscribe()
    }

    /// Admits a guest, who counts as present right away. Calling it again for the same device adds
    /// no second guest.
    pub fn let_in(
        &self,
        name: Name,
        avatar: Option<Avatar>,
        device: OwnerId,
    ) -> RoomResult<Presence> {
        let (token, id) = self.change(|room, _| -> RoomResult<_> {
            let id = match room.guests.on_device(device) {
                Some(guest) => guest.id,
                None if room.is_locked => return Err(RoomError::Locked),
                None => {
                    room.check_name(&name)?;
                    room.guests.admit(name, avatar, Some(device))?
                }
            };
            room.guests.guest_mut(id)?.open_pages += 1;
            Ok((room.token.clone(), id))
        })?;
        Ok(self.presence(token, id))
    }

    pub fn arrive(&self, id: GuestId) -> RoomResult<Presence> {
        let mut state = self.state()?;
        let guest = state.room.guests.guest_mut(id)?;
        guest.open_pages += 1;
        if guest.open_pages == 1 {
            self.notify_screens(&state);
        }
        Ok(self.presence(state.room.token.clone(), id))
    }

    fn presence(&self, token: RoomToken, guest: GuestId) -> Presence {
        let new = || PhoneUpdates {
            last: None,
            revision: watch::Sender::new(self.revision()),
        };
        let news = self
            .0
            .phones
            .lock()
            .entry(guest)
            .or_insert_with(new)
            .revision
            .subscribe();
        Presence {
            room: self.clone(),
            token,
            guest,
            news,
        }
    }

    fn close_page(&self, token: &RoomToken, id: GuestId) {
        let mut state = self.0.state.lock();
        let Some(state) = state.as_mut().filter(|state| state.room.token == *token) else {
            return;
        };
        let pages = state.room.guests.open_pages(id).map_or(0, |pages| {
            *pages = pages.saturating_sub(1);
            *pages
        });
        if pages == 0 {
            self.0.phones.lock().remove(&id);
            self.notify_screens(state);
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let room = self.room.clone();
        let token = self.token.clone();
        let guest = self.guest;
        spawn(async move {
            sleep(AWAY_AFTER).await;
            spawn_blocking(move || room.close_page(&token, guest)).await;
        });
    }
}
