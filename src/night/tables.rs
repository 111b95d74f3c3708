//! The current round's tables. They are in the same registry as all other tables, and the room
//! holds references to keep them in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_rules::{Action, Event, Kind, Refusal, Seat, Status, View, Viewer};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::error::RoomResult;
use crate::record::Level;
use crate::store::{Store, StoreError};
use crate::table::{
    Access, GameRequest, Holder, LiveTable, Requester, SeatRequest, Seating, Table, TableError,
    Tables,
};
use crate::token::{GameId, GuestId, NightId};

pub struct RoundTables {
    registry: Tables,
    night: NightId,
    held: RefCell<BTreeMap<GameId, Arc<LiveTable>>>,
    changes: Cell<u64>,
}

impl RoundTables {
    /// Any of the `games` that is deleted or damaged is left out, and counts as canceled.
    pub(super) fn open(registry: Tables, night: NightId, games: Vec<GameId>) -> RoomResult<Self> {
        let mut held = BTreeMap::new();
        for id in games {
            match registry.get(&id) {
                Err(TableError::Store(StoreError::NoSuchGame | StoreError::BadGame(_))) => {}
                live => drop(held.insert(id, live?)),
            }
        }
        Ok(Self {
            registry,
            night,
            held: RefCell::new(held),
            changes: Cell::new(0),
        })
    }

    pub(super) fn keep_only(&self, games: &[GameId]) {
        let mut held = self.held.borrow_mut();
        if games.len() != held.len() {
            let done = held.extract_if(.., |id, _| !games.contains(id));
            done.for_each(|(_, live)| live.stop_thinking());
        }
    }

    /// A count that grows with every move.
    pub(super) fn changes(&self) -> u64 {
        self.changes.get()
    }

    pub fn store(&self) -> &Store {
        self.registry.store()
    }

    pub fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::from_seed(self.registry.seeds().fresh())
    }

    /// A request for a game that uses the game night's timers. Settings with no value are left out.
    pub fn request(
        &self,
        kind: Kind,
        seats: Vec<(SeatRequest, Holder)>,
        settings: &[(&str, Option<String>)],
    ) -> GameRequest {
        let mut request = GameRequest::new(self.registry.game(kind));
        (request.seats, request.notes.seating) = split(seats);
        request.notes.is_timed = true;
        for (name, value) in settings {
            if let Some(value) = value {
                request.set(name, value);
            }
        }
        request
    }

    pub fn start(&self, mut request: GameRequest) -> RoomResult<GameId> {
        request.notes.night = Some(self.night.clone());
        let id = self.registry.start(request)?;
        self.held
            .borrow_mut()
            .insert(id.clone(), self.registry.get(&id)?);
        Ok(id)
    }

    pub fn live(&self, id: &GameId) -> Option<Arc<LiveTable>> {
        self.held.borrow().get(id).cloned()
    }

    /// The table is locked while `look` runs, so `look` must not access it again.
    pub fn read<T>(&self, id: &GameId, look: impl FnOnce(&Table) -> T) -> Option<T> {
        self.held.borrow().get(id).map(|live| live.read(look))
    }

    /// What anyone may see of a game.
    pub fn view(&self, id: &GameId) -> Option<View> {
        self.read(id, |table| table.view(Viewer::Spectator))
    }

    /// What `pick` finds in each event of a game.
    pub fn events<T>(&self, id: &GameId, pick: impl FnMut(&Event) -> Option<T>) -> Vec<T> {
        let found = self.read(id, |table| table.events().iter().filter_map(pick).collect());
        found.unwrap_or_default()
    }

    pub fn status(&self, id: &GameId) -> Option<Status> {
        self.read(id, Table::status)
    }

    pub fn is_running(&self, id: &GameId) -> bool {
        self.status(id).is_some_and(|status| !status.is_over())
    }

    /// The winner of a two-player game.
    pub fn winner(&self, id: &GameId) -> Option<Seat> {
        match self.status(id)? {
            Status::Over { winners } => winners.first().copied(),
            _ => None,
        }
    }

    /// A key for the seat's open question that is unique across all games.
    pub fn question(&self, id: &GameId, seat: Seat) -> Option<String> {
        let question = self.read(id, |table| table.progress().question(seat))??;
        Some(format!("{id}{question}"))
    }

    /// Has a game draw from these `dares` from now on.
    pub fn draw_from(&self, id: &GameId, dares: Vec<String>) -> RoomResult<()> {
        if self.read(id, |table| table.dares() == dares) != Some(false) {
            return Ok(());
        }
        self.change(id, |table| {
            table.draw_from(dares);
            Ok(())
        })
    }

    /// Marks a game as assisted, since `seat` is shown more than its rules show.
    pub fn note_hint(&self, id: &GameId, seat: Seat) -> RoomResult<()> {
        self.change(id, |table| table.note_hint(seat))
    }

    /// Plays a guest's move in their own seat.
    pub fn play(&self, id: &GameId, guest: GuestId, action: Action) -> RoomResult<()> {
        self.change(id, |table| {
            let access = Requester::player(Holder::Guest(guest)).access(table);
            let seat = *access.seats.first().ok_or(TableError::NotYourSeat)?;
            access.play_now(table, seat, action)
        })
    }

    /// Plays a move on behalf of the room. If the game refuses it, something else (such as the
    /// terminal) has changed the game in a way the round cannot follow, so the game is canceled.
    pub fn play_or_close(&self, id: &GameId, seat: Seat, action: Action) -> RoomResult<()> {
        let access = Access {
            seats: vec![seat],
            is_host: true,
        };
        let mut is_refused = false;
        self.change(id, |table| match access.play_now(table, seat, action) {
            Err(TableError::Refused(_)) => {
                is_refused = true;
                Ok(())
            }
            played => played,
        })?;
        if is_refused {
            self.held.borrow_mut().remove(id);
        }
        Ok(())
    }

    /// Plays the move that a computer of this level would. The level must be one that answers
    /// instantly.
    pub fn play_as(&self, level: Level, id: &GameId, seat: Seat) -> RoomResult<()> {
        let choose = |table: &Table| table.instant_move(level, seat, &mut self.rng());
        match self.read(id, choose) {
            Some(action) => self.play_or_close(id, seat, action.ok_or(Refusal::NotNow)?),
            None => Ok(()),
        }
    }

    pub(super) fn change(
        &self,
        id: &GameId,
        change: impl FnOnce(&mut Table) -> Result<(), TableError>,
    ) -> RoomResult<()> {
        self.changes.set(self.changes.get() + 1);
        match self.live(id).map_or(Ok(()), |live| live.change(change)) {
            Err(TableError::Store(StoreError::NoSuchGame)) => {
                drop(self.held.borrow_mut().remove(id))
            }
            changed => changed?,
        }
        Ok(())
    }
}

pub(super) fn split(seats: Vec<(SeatRequest, Holder)>) -> (Vec<SeatRequest>, Seating) {
    let (seats, holders): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
    (seats, holders.into_iter().collect())
}
