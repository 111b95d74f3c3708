//! One game in progress. This is the only code that changes a game, for both front ends.
//!
//! Every change is checked on a copy, then saved, and only then adopted, so nobody is shown a
//! result that is not on disk.

mod notes;
mod seating;
mod seeds;
mod thought;

use std::collections::HashSet;
use std::sync::Arc;

use parlor_rules::odds::Deck;
use parlor_rules::{Action, Chance, Config, Event, Kind, Refusal, Seat, Status, View, Viewer};

pub use notes::{Notes, Series};
pub use seeds::Seeds;
pub use thought::{CancelOnDrop, Thought};

use crate::opponents::Opponent;
use crate::record::{Ask, Entry, Name, Player, Progress, Record, Setup};
use crate::store::{SavedGame, Store, StoreError};
use crate::{dares, token};

/// Why a table did not take a change. It is as it was, or as another process left it.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("The game has moved on since that move was chosen. This is where it stands now.")]
    MovedOn,
    #[error("{0} is already at the table.")]
    AlreadySeated(Name),
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub struct Table {
    store: Store,
    game: SavedGame,
    /// A new game is not saved until a person moves in it.
    on_disk: bool,
    notes: Notes,
    progress: Progress,
    events: Vec<Event>,
    /// Where in `events` the latest change begins.
    news: usize,
    dares: Vec<String>,
    deck: Deck,
    /// By seat.
    opponents: Vec<Option<Arc<Opponent>>>,
    thinking: CancelOnDrop,
}

impl Table {
    /// A new game, dealt and ready for its first move. `dares` is for What Are the Odds.
    pub fn start(
        store: &Store,
        seed: [u8; 32],
        setup: Setup,
        dares: Vec<String>,
        notes: &Notes,
    ) -> Result<Self, TableError> {
        let game = SavedGame {
            id: token::fresh(),
            record: Record {
                started: jiff::Timestamp::now(),
                setup: setup.with_distinct_names(),
                entries: Vec::new(),
            },
            seed,
            notes: serde_json::to_string(notes).unwrap_or_default(),
        };
        Self::replay(store, game, dares, false)
    }

    /// A saved game, where it was left.
    pub fn open(store: &Store, id: &str) -> Result<Self, TableError> {
        Self::replay(store, store.game(id)?, store.dares_of(id)?, true)
    }

    fn replay(
        store: &Store,
        mut game: SavedGame,
        dares: Vec<String>,
        on_disk: bool,
    ) -> Result<Self, TableError> {
        let entries = std::mem::take(&mut game.record.entries);
        let setup = &game.record.setup;
        let mut table = Self {
            store: store.clone(),
            on_disk,
            notes: serde_json::from_str(&game.notes).unwrap_or_default(),
            progress: Progress::new(setup),
            events: Vec::new(),
            news: 0,
            deck: if setup.kind() == Kind::Odds {
                deck_of(store, &dares)?
            } else {
                Deck::default()
            },
            dares,
            opponents: Vec::new(),
            thinking: CancelOnDrop::default(),
            game,
        };
        for entry in entries {
            let events = table
                .progress
                .apply(&entry)
                .map_err(|refusal| StoreError::BadGame(refusal.to_string()))?;
            table.adopt(entry, events);
        }
        table.seat_opponents();
        if table.status() == Status::Chance {
            table.commit(None)?;
        }
        Ok(table)
    }

    /// Plays `action` in answer to `ask`, the question that the seat had open when it chose
    /// (`None` out of turn). Gives what happened, including any roll or draw that followed.
    pub fn play(
        &mut self,
        seat: Seat,
        ask: Option<Ask>,
        action: Action,
    ) -> Result<&[Event], TableError> {
        if ask != self.progress.ask(seat) {
            return Err(TableError::MovedOn);
        }
        self.commit(Some(Entry::Act(seat, action)))
    }

    /// Records that `seat` was given a hint, which marks the game as assisted.
    pub fn note_hint(&mut self, seat: Seat) -> Result<(), TableError> {
        self.commit(Some(Entry::Hint(seat))).map(drop)
    }

    /// Hands `seat` to `player`. The seat after the last lets a newcomer join.
    pub fn sit(&mut self, seat: Seat, player: Player) -> Result<(), TableError> {
        self.commit(Some(Entry::Sit(seat, player)))?;
        self.seat_opponents();
        Ok(())
    }

    /// Keeps the dare on the table out of this game and every other. Gives the action that should
    /// follow: a pass, or the end of the game if that was its last dare.
    pub fn hide_dare(&mut self) -> Result<Action, TableError> {
        let View::Odds(view) = self.view(Viewer::Spectator) else {
            return Err(Refusal::NotNow.into());
        };
        self.store.hide_dare(&view.dare)?;
        self.deck.remove(&view.dare);
        Ok(match self.deck.has_other_than(&view.dare) {
            true => Action::Pass,
            false => Action::Stop,
        })
    }

    /// Saves a game that nobody has moved in yet, so that its page outlives the server. It stays
    /// out of the history until someone does.
    pub fn keep(&mut self) -> Result<(), TableError> {
        if !self.on_disk {
            self.store
                .create_game(&self.game, &self.dares, &[], &self.progress)?;
            self.on_disk = true;
        }
        Ok(())
    }

    /// Catches up with moves that another process has made. Says whether there were any.
    pub fn refresh(&mut self) -> Result<bool, TableError> {
        let behind = self.on_disk
            && match self.store.log_length(self.id()) {
                // The next move deals with that.
                Err(StoreError::Damaged) => false,
                length => length? != self.progress.entries(),
            };
        if behind {
            *self = Self::open(&self.store, self.id())?;
        }
        Ok(behind)
    }

    /// The next computer's turn. Computers wait for people, so the log never holds a computer's
    /// secret throw while a person is choosing theirs.
    pub fn thought(&self) -> Option<Thought> {
        if self.is_endless() {
            return None;
        }
        let status = self.status();
        let opponent = |seat: &Seat| self.opponents.get(seat.index())?.clone();
        let seat = *status
            .waiting()
            .first()
            .filter(|_| status.waiting().iter().all(|seat| opponent(seat).is_some()))?;
        Some(Thought {
            seat,
            ask: self.progress.ask(seat)?,
            opponent: opponent(&seat)?,
            view: self.view(Viewer::Seat(seat)),
            rng: seeds::rng_at(self.game.seed, self.progress.entries()),
            cancel: self.thinking.flag(),
        })
    }

    /// Whether computers would play each other here for ever, as an imported record can ask.
    pub fn is_endless(&self) -> bool {
        self.kind() == Kind::Rps
            && self.config().first_to().is_none()
            && !self.progress.players().iter().any(Player::is_person)
    }

    /// Cancels any thinking, when the people have gone. It can be started again.
    pub fn stop_thinking(&mut self) {
        self.thinking = CancelOnDrop::default();
    }

    /// Checks `first` and all that follows by itself, saves them together, and adopts them.
    fn commit(&mut self, first: Option<Entry>) -> Result<&[Event], TableError> {
        let mut progress = self.progress.clone();
        let (mut entries, mut events) = (Vec::new(), Vec::new());
        let mut next = first;
        while let Some(entry) = next.take().or_else(|| self.follow_up(&progress)) {
            events.push(progress.apply(&entry)?);
            entries.push(entry);
        }
        self.save(&entries, &progress)?;

        self.progress = progress;
        self.stop_thinking();
        let start = self.events.len();
        for (entry, events) in entries.into_iter().zip(events) {
            self.adopt(entry, events);
        }
        if self.events.len() > start {
            self.news = start;
        }
        Ok(&self.events[start..])
    }

    /// The entry that needs no thought: luck, or a computer's consent to a take-back.
    fn follow_up(&self, progress: &Progress) -> Option<Entry> {
        if let View::Connect4(view) = progress.view(Viewer::Spectator) {
            let asked = view.undo_asked?.other();
            return (!progress.players()[asked.index()].is_person())
                .then_some(Entry::Act(asked, Action::Allow));
        }
        let mut rng = seeds::rng_at(self.game.seed, progress.entries());
        progress
            .game()
            .sample(&mut rng, &self.deck)
            .map(Entry::Chance)
    }

    fn save(&mut self, entries: &[Entry], after: &Progress) -> Result<(), TableError> {
        if self.on_disk {
            match self.store.append(self.id(), entries, after) {
                Err(StoreError::MovedOn) => return self.refresh().and(Err(TableError::MovedOn)),
                // The store has gone on in memory, and needs the whole game again.
                Err(StoreError::Damaged) => self.on_disk = false,
                saved => return Ok(saved?),
            }
        }
        if after.is_begun() {
            self.store
                .create_game(&self.game, &self.dares, entries, after)?;
            self.on_disk = true;
        }
        Ok(())
    }

    fn adopt(&mut self, entry: Entry, events: Vec<Event>) {
        if let Entry::Chance(Chance::Dare(dare)) = &entry {
            self.deck.note(dare);
        }
        for opponent in self.opponents.iter_mut().flatten() {
            events
                .iter()
                .for_each(|event| Arc::make_mut(opponent).see(event));
        }
        if !events.is_empty() {
            self.news = self.events.len();
        }
        self.events.extend(events);
        self.game.record.entries.push(entry);
    }

    /// Gives each computer's seat a player that has watched the game from its start.
    fn seat_opponents(&mut self) {
        let opponent = |(seat, player): (Seat, &Player)| {
            let level = player.level.filter(|_| !self.status().is_over())?;
            let mut opponent = Opponent::new(self.kind(), level, seat)?;
            self.events.iter().for_each(|event| opponent.see(event));
            Some(Arc::new(opponent))
        };
        self.opponents = self.progress.seats().map(opponent).collect();
    }

    pub fn id(&self) -> &str {
        &self.game.id
    }

    #[cfg(test)]
    pub fn record(&self) -> &Record {
        &self.game.record
    }

    pub fn config(&self) -> &Config {
        self.game.record.setup.config()
    }

    pub fn kind(&self) -> Kind {
        self.config().kind()
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The dares that the game was started with.
    pub fn dares(&self) -> &[String] {
        &self.dares
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn status(&self) -> Status {
        self.progress.status()
    }

    pub fn view(&self, viewer: Viewer) -> View {
        self.progress.view(viewer)
    }

    /// Everything that has happened, as everyone saw it. In Memory that includes faces which have
    /// been turned back, so a running game must not show it.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What happened in the latest change.
    pub fn news(&self) -> &[Event] {
        &self.events[self.news..]
    }
}

/// The game's dares without the hidden ones. If that leaves none, as it does in an imported game,
/// the built-in ones stand in.
fn deck_of(store: &Store, dares: &[String]) -> Result<Deck, StoreError> {
    let hidden: HashSet<String> = store.hidden_dares()?.into_iter().collect();
    let is_shown = |dare: &&String| !hidden.contains(*dare);
    if dares.iter().any(|dare| is_shown(&dare)) {
        return Ok(Deck::new(dares.iter().filter(is_shown)));
    }
    let built_in: Vec<String> = dares::built_in().flat_map(|pack| pack.dares).collect();
    Ok(match built_in.iter().any(|dare| is_shown(&dare)) {
        true => Deck::new(built_in.iter().filter(is_shown)),
        false => Deck::new(built_in),
    })
}
