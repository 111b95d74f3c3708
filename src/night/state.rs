//! A room with its tables. Every change is checked on a copy, saved, and only then made current.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalog::Catalog;
use super::error::{RoomError, RoomResult};
use super::guest_dares::UsedDares;
use super::history::PastNight;
use super::line_up::{RecentNights, Wishes};
use super::question::Question;
use super::room::{Room, RoomContext};
use super::round::Round;
use super::round_in_play::{Answers, RoundInPlay};
use super::single_game::SingleGame;
use super::tables::RoundTables;
use super::upgrade;
use super::views::{PhoneView, PhoneViews, ScreenView};
use crate::store::{RoomLock, Store, StoreError, Stored};
use crate::table::Tables;
use crate::token::GuestId;

/// When nothing else changes, the time is saved this often, so a crash rewinds the timers by no
/// more than this.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(2);

/// This holds the guests' keys, so it is never included in a download.
#[derive(Serialize, Deserialize)]
struct SavedRoom {
    room: Room,
    /// The current round, as JSON that only its own type can read.
    play: Option<(Value, Answers)>,
}

impl Stored for SavedRoom {
    const NAME: &'static str = "room";
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, json: Value) -> Option<Value> {
        upgrade::room(json)
    }
}

/// The port that the owner's room was last open on, so that its link goes on working.
pub fn saved_port(store: &Store) -> Result<Option<u16>, StoreError> {
    Ok(store.load::<SavedRoom>()?.map(|saved| saved.room.port))
}

/// The owner's room as it was last saved, for a process that does not run it.
pub fn saved_room(store: &Store) -> Result<Option<Room>, StoreError> {
    Ok(store.load::<SavedRoom>()?.map(|saved| saved.room))
}

pub struct RoomState {
    pub room: Room,
    pub context: RoomContext,
    /// The play time that has passed since the last save.
    unsaved: Duration,
    has_changed: bool,
    /// The error, if the game night is paused because saving failed.
    pause_reason: Option<StoreError>,
    _lock: RoomLock,
}

impl RoomState {
    /// Loads the owner's saved room, or else creates one for `port`. A new room is not saved until
    /// its first change.
    pub(super) fn open(
        tables: &Tables,
        catalog: &'static Catalog,
        port: Option<u16>,
    ) -> RoomResult<Self> {
        let saved = tables.store().load::<SavedRoom>()?;
        let port = saved.as_ref().map(|saved| saved.room.port).or(port);
        let port = port.ok_or(RoomError::Over)?;
        let _lock = tables
            .store()
            .lock_room()?
            .ok_or(RoomError::Elsewhere(port))?;
        let room = match saved {
            Some(saved) => saved.into_room(catalog)?,
            None => {
                let recent = tables.store().load::<RecentNights>()?.unwrap_or_default();
                let seed = ChaCha8Rng::from_seed(tables.seeds().fresh()).random();
                let mut room = Room::new(port, Wishes::new(recent, seed));
                room.dares.used = tables.store().load::<UsedDares>()?.unwrap_or_default();
                room
            }
        };
        Ok(Self {
            context: RoomContext {
                tables: RoundTables::open(tables.clone(), room.token.night(), room.games())?,
                catalog,
            },
            room,
            unsaved: SAVE_TIME_EVERY,
            has_changed: false,
            pause_reason: None,
            _lock,
        })
    }

    /// Saves the game night to the history, then deletes the saved room.
    pub(super) fn close(&self) -> RoomResult<()> {
        let store = self.context.tables.store();
        self.context.tables.keep_only(&[]);
        PastNight::save(store, &self.room, self.context.catalog)?;
        Ok(store.remove::<SavedRoom>()?)
    }

    pub fn screen_view(&self) -> ScreenView {
        ScreenView {
            pause_reason: self.pause_reason.clone(),
            ..self.room.screen_view(&self.context)
        }
    }

    pub fn phone_view(&self, id: GuestId) -> RoomResult<PhoneView> {
        let views = PhoneViews::of(&self.room, &self.context);
        let line = views.standings.iter().find(|line| line.guest.id == id);
        Ok(views.view(line.ok_or(RoomError::NoSuchGuest)?))
    }

    /// The one thing that a guest has to do, if there is any.
    pub fn question(&self, id: GuestId) -> Option<Question> {
        self.room.question(id, &self.context)
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        if self.room.is_running_line_up() && !self.room.is_paused {
            self.room.time = self.room.time + time;
            self.unsaved += time;
        }
    }

    /// Stops the timers until the host resumes, so that nobody loses a turn while moves cannot be
    /// saved. Returns whether there was a line-up to pause.
    pub(super) fn pause_for(&mut self, reason: StoreError) -> bool {
        let is_running = self.room.is_running_line_up();
        if is_running {
            self.room.is_paused = true;
            self.pause_reason = Some(reason);
        }
        is_running
    }

    /// Returns whether anything has changed since the last call.
    pub(super) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Changes a copy of the room, does whatever is then due, saves the copy and makes it current.
    pub(super) fn update<T, E: From<RoomError>>(
        &mut self,
        change: impl FnOnce(&mut Room, &RoomContext) -> Result<T, E>,
    ) -> Result<T, E> {
        let moves = self.context.tables.changes();
        let result = self.try_update(change);
        self.context.tables.keep_only(&self.room.games());
        self.has_changed |= moves != self.context.tables.changes();
        result
    }

    fn try_update<T, E: From<RoomError>>(
        &mut self,
        change: impl FnOnce(&mut Room, &RoomContext) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut room = self.room.clone();
        // A single game's moves do not go through the room, so it may have ended since the last
        // check.
        if room.single_game().is_some() {
            room.advance(&self.context)?;
        }
        let result = change(&mut room, &self.context)?;
        room.advance(&self.context)?;
        room.commentate(&self.context);
        self.save_and_replace(room)?;
        Ok(result)
    }

    fn save_and_replace(&mut self, mut room: Room) -> RoomResult<()> {
        let store = self.context.tables.store();
        let differs = room != self.room;
        if room.podiums_before != self.room.podiums_before {
            PastNight::save(store, &self.room, self.context.catalog)?;
        }
        if room.wishes.recent != self.room.wishes.recent {
            store.save(&room.wishes.recent)?;
        }
        if room.dares.used != self.room.dares.used {
            store.save(&room.dares.used)?;
        }
        if self.room.is_running() && !room.is_running() {
            PastNight::save(store, &room, self.context.catalog)?;
        }
        if differs || self.unsaved >= SAVE_TIME_EVERY {
            let saved = SavedRoom::of(room)?;
            store.save(&saved)?;
            room = saved.room;
            self.unsaved = Duration::ZERO;
        }
        self.pause_reason.take_if(|_| !room.is_paused);
        self.room = room;
        self.has_changed |= differs;
        Ok(())
    }
}

impl SavedRoom {
    fn of(room: Room) -> Result<Self, StoreError> {
        let save = |play: &RoundInPlay| Ok(((*play.round).to_json()?, play.answers.clone()));
        let play: serde_json::Result<_> = room.play.as_ref().map(save).transpose();
        let play = play.map_err(|error| StoreError::Database(error.to_string()))?;
        Ok(Self { room, play })
    }

    fn into_room(self, catalog: &'static Catalog) -> Result<Room, StoreError> {
        let mut room = self.room;
        if let Some((json, answers)) = self.play {
            let round = match room.line_up.current(catalog) {
                Some(round) => (round.kind.load)(json),
                None => serde_json::from_value(json)
                    .map(|game: SingleGame| Box::new(game) as Box<dyn Round>),
            };
            let round = round.map_err(|_| StoreError::Unreadable(Self::NAME))?;
            room.play = Some(RoundInPlay { round, answers });
        }
        Ok(room)
    }
}
