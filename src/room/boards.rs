//! The tables of the round being played. They are ordinary saved games, which the room holds
//! itself, so that they move only when its time does.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use parlor_rules::{Action, Event, Kind, Refusal, Seat, View, Viewer};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::error::RoomResult;
use crate::games;
use crate::record::{Level, Name, Player};
use crate::store::{Store, StoreError};
use crate::table::{DareRequest, GameRequest, SeatRequest, Seeds, Table, TableError};
use crate::token::GameId;

pub struct Boards {
    pub store: Store,
    seeds: Seeds,
    tables: BTreeMap<GameId, Table>,
    changes: u64,
}

impl Boards {
    /// One of the `games` that was deleted or cannot be read is left out, and counts as called off.
    pub fn open(store: &Store, seeds: &Seeds, games: Vec<GameId>) -> Self {
        let open = |id| {
            Table::open(store, &id, games::for_table)
                .ok()
                .map(|table| (id, table))
        };
        Self {
            store: store.clone(),
            seeds: seeds.clone(),
            tables: games.into_iter().filter_map(open).collect(),
            changes: 0,
        }
    }

    pub fn keep_only(&mut self, games: &[GameId]) {
        if games.len() != self.tables.len() {
            self.tables.retain(|id, _| games.contains(id));
        }
    }

    /// A count that grows with every move.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::from_seed(self.seeds.fresh())
    }

    pub fn start(
        &mut self,
        kind: Kind,
        seats: Vec<SeatRequest>,
        settings: &[(&str, String)],
        dares: Vec<String>,
    ) -> RoomResult<GameId> {
        let mut request = GameRequest {
            seats,
            dares: DareRequest::Same(dares),
            ..GameRequest::new(games::for_table(kind))
        };
        settings
            .iter()
            .for_each(|(name, value)| request.set(name, value));
        let new = request.check(&self.store).map_err(TableError::from)?;
        let mut table = Table::start(&self.store, self.seeds.fresh(), new)?;
        table.keep()?;
        let id = table.id().clone();
        self.tables.insert(id.clone(), table);
        Ok(id)
    }

    pub fn get(&self, id: &GameId) -> Option<&Table> {
        self.tables.get(id)
    }

    /// What anyone may see of a game.
    pub fn view(&self, id: &GameId) -> Option<View> {
        Some(self.get(id)?.view(Viewer::Spectator))
    }

    pub fn events(&self, id: &GameId) -> &[Event] {
        self.get(id).map_or(&[], Table::events)
    }

    pub fn is_running(&self, id: &GameId) -> bool {
        self.get(id).is_some_and(|table| !table.status().is_over())
    }

    /// Names the seat's open question among those of every game.
    pub fn question(&self, id: &GameId, seat: Seat) -> Option<String> {
        let question = self.get(id)?.progress().question(seat)?;
        Some(format!("{id}{question}"))
    }

    pub fn play(&mut self, id: &GameId, seat: Seat, action: Action) -> RoomResult<()> {
        self.change(id, |table| {
            table
                .play(seat, table.progress().question(seat), action)
                .map(drop)
        })
    }

    /// Plays a move of the room's own. A game that refuses it has been taken somewhere that the
    /// round cannot follow, as from a terminal, and is called off.
    pub fn insist(&mut self, id: &GameId, seat: Seat, action: Action) -> RoomResult<()> {
        let mut is_refused = false;
        self.change(id, |table| {
            match table.play(seat, table.progress().question(seat), action) {
                Err(TableError::Refused(_)) => {
                    is_refused = true;
                    Ok(())
                }
                played => played.map(drop),
            }
        })?;
        if is_refused {
            self.tables.remove(id);
        }
        Ok(())
    }

    /// Plays what a computer of this level would. It must be one that answers at once.
    pub fn play_as(&mut self, level: Level, id: &GameId, seat: Seat) -> RoomResult<()> {
        let Some(table) = self.get(id) else {
            return Ok(());
        };
        let (view, never) = (table.view(Viewer::Seat(seat)), AtomicBool::new(false));
        let computer = table.game().opponent(level, seat);
        let action = computer.and_then(|computer| computer.choose(view, &mut self.rng(), &never));
        self.insist(id, seat, action.ok_or(Refusal::NotNow)?)
    }

    pub fn seat_newcomer(&mut self, id: &GameId, name: Name) -> RoomResult<()> {
        self.change(id, |table| {
            table.seat_newcomer(Player::person(name)).map(drop)
        })
    }

    fn change(
        &mut self,
        id: &GameId,
        change: impl FnOnce(&mut Table) -> Result<(), TableError>,
    ) -> RoomResult<()> {
        self.changes += 1;
        match self.tables.get_mut(id).map_or(Ok(()), change) {
            Err(TableError::Store(StoreError::NoSuchGame)) => drop(self.tables.remove(id)),
            changed => changed?,
        }
        Ok(())
    }
}
