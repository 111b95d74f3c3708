//! One game in progress. This is the only code that changes a game, for both front ends.
//!
//! Every change is checked on a copy, then saved, and only then adopted, so nobody is shown a
//! result that is not on disk.

use std::sync::Arc;
use std::time::Duration;

use parlor_rules::{Action, Chance, Config, Event, Kind, Refusal, Seat, Status, View, Viewer};
use rand_chacha::ChaCha8Rng;

use super::deck::{TableDeck, all_hidden};
use super::{
    ComputerTurn, GameLookup, GameNotes, GameTimer, Holder, Look, NewGame, Opponent, Seating,
    TableError, TableGame, seeds,
};
use crate::platform::CancelOnDrop;
use crate::record::{Entry, Player, Progress, QuestionId, Record, refusal_text};
use crate::stats::Tally;
use crate::store::{SavedGame, Store, StoreError};
use crate::token::GameId;

/// The most thinking time that a player gets back after a crash.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(3);

pub struct Table {
    store: Store,
    game: &'static dyn TableGame,
    saved: SavedGame,
    /// A new game is not saved until a person moves in it.
    on_disk: bool,
    notes: GameNotes,
    /// The running timer. The copy in `notes` is as it was when last saved.
    timer: Option<GameTimer>,
    progress: Progress,
    tally: Tally,
    events: Vec<Event>,
    /// Where in `events` the latest change begins.
    news: usize,
    dares: Vec<String>,
    deck: TableDeck,
    /// By seat.
    opponents: Vec<Option<Arc<dyn Opponent>>>,
    thinking: CancelOnDrop,
}

impl Table {
    /// A new game, dealt and ready for its first move.
    pub fn start(store: &Store, seed: [u8; 32], new: NewGame) -> Result<Self, TableError> {
        let saved = SavedGame {
            id: GameId::fresh(),
            record: Record {
                started: jiff::Timestamp::now(),
                setup: new.setup,
                entries: Vec::new(),
            },
            seed,
            notes: new.notes.json()?,
        };
        Self::replay(store, new.game, saved, new.dares, false)
    }

    /// A saved game, where it was left.
    pub fn open(store: &Store, id: &GameId, games: GameLookup) -> Result<Self, TableError> {
        let saved = store.game(id)?;
        Self::replay(
            store,
            games(saved.record.setup.kind()),
            saved,
            store.dares_of(id)?,
            true,
        )
    }

    fn replay(
        store: &Store,
        game: &'static dyn TableGame,
        mut saved: SavedGame,
        dares: Vec<String>,
        on_disk: bool,
    ) -> Result<Self, TableError> {
        let entries = std::mem::take(&mut saved.record.entries);
        let setup = &saved.record.setup;
        let notes = GameNotes::read(&saved.notes)?;
        let mut table = Self {
            store: store.clone(),
            game,
            on_disk,
            progress: Progress::new(setup),
            tally: Tally::new(setup, &notes.unnamed, game.counts()),
            timer: notes.timer.clone(),
            notes,
            events: Vec::new(),
            news: 0,
            deck: TableDeck::default(),
            dares,
            opponents: Vec::new(),
            thinking: CancelOnDrop::default(),
            saved,
        };
        for entry in entries {
            let events = table
                .progress
                .apply(&entry)
                .map_err(|refusal| StoreError::BadGame(refusal_text(refusal)))?;
            table.tally.note(&entry, &events, &table.progress.status());
            table.adopt(entry, events);
        }
        table.seat_opponents();
        if table.status() == Status::Chance {
            table.commit(None, None)?;
        }
        Ok(table)
    }

    /// Plays `action` in answer to `question`, which was the seat's open question when the player
    /// chose (`None` out of turn). Returns the events, including any roll or draw that followed.
    pub fn play(
        &mut self,
        seat: Seat,
        question: Option<QuestionId>,
        action: Action,
    ) -> Result<&[Event], TableError> {
        if question != self.progress.question(seat) {
            return Err(TableError::MovedOn);
        }
        self.commit(Some(Entry::Act(seat, action)), None)
    }

    /// The seat's open question, if `seen` is its ID. `seen` must be `None` exactly when it is out
    /// of turn.
    pub fn question_seen(
        &self,
        seat: Seat,
        seen: Option<&str>,
    ) -> Result<Option<QuestionId>, TableError> {
        let question = self.progress.question(seat);
        let is_same = question.map(|question| question.to_string()).as_deref() == seen;
        is_same.then_some(question).ok_or(TableError::MovedOn)
    }

    /// Records that `seat` was given a hint, which marks the game as assisted.
    pub fn note_hint(&mut self, seat: Seat) -> Result<(), TableError> {
        self.commit(Some(Entry::Hint(seat)), None).map(drop)
    }

    /// Hands `seat` to `player`, who is played by `holder`. The seat after the last lets a
    /// newcomer join.
    pub fn sit(&mut self, seat: Seat, player: Player, holder: Holder) -> Result<(), TableError> {
        let notes = (self.seating().place(seat).holder != holder).then(|| {
            let mut notes = self.notes.clone();
            *notes.seating.place_mut(seat) = holder.into();
            notes
        });
        self.commit(Some(Entry::Sit(seat, player)), notes)?;
        self.seat_opponents();
        Ok(())
    }

    /// Changes what is saved beside the log.
    pub fn change_notes(&mut self, change: impl FnOnce(&mut GameNotes)) -> Result<(), TableError> {
        let mut notes = self.notes.clone();
        change(&mut notes);
        let json = notes.json()?;
        match self
            .store
            .replace_notes(self.id(), &self.saved.notes, &json)
        {
            Err(StoreError::MovedOn) => return self.refresh().and(Err(TableError::MovedOn)),
            saved => saved?,
        }
        self.saved.notes = json;
        self.notes = notes;
        Ok(())
    }

    /// Charges `time` to those whose timer is running.
    pub fn spend_time(&mut self, time: Duration) {
        let awaited = self.timed_seats();
        if let Some(timer) = &mut self.timer {
            timer.spend(time, &awaited);
        }
    }

    pub(super) fn save_timer_if_due(&mut self) -> Result<(), TableError> {
        match (self.timer.clone(), &self.notes.timer) {
            (Some(now), Some(saved)) if now.elapsed() >= saved.elapsed() + SAVE_TIME_EVERY => {
                self.change_notes(|notes| notes.timer = Some(now))
            }
            _ => Ok(()),
        }
    }

    /// Hides the current dare from this game and every other. Returns the action to play next: a
    /// pass, or a stop if that was the game's last dare.
    pub fn hide_dare(&mut self) -> Result<Action, TableError> {
        let dare = self
            .saved
            .record
            .entries
            .iter()
            .rev()
            .find_map(|entry| match entry {
                Entry::Chance(Chance::Dare(dare)) => Some(dare),
                _ => None,
            });
        let dare = dare.ok_or(Refusal::NotNow)?;
        self.deck.refresh(
            self.game,
            &self.store,
            &self.dares,
            &self.saved.record.entries,
        )?;
        Ok(if self.deck.hide(&self.store, dare)? {
            Action::Pass
        } else {
            Action::Stop
        })
    }

    /// Saves a game that nobody has moved in yet, so that its page outlives the server. It stays
    /// out of the history until someone does.
    pub fn keep(&mut self) -> Result<(), TableError> {
        if !self.on_disk {
            self.store.create_game(
                &self.saved,
                &self.dares,
                &[],
                &self.progress,
                &self.tally.json(),
            )?;
            self.on_disk = true;
        }
        Ok(())
    }

    /// Loads any moves that another process has made. Returns whether there were any.
    pub fn refresh(&mut self) -> Result<bool, TableError> {
        let behind = self.on_disk
            && match self.store.length_and_notes(self.id()) {
                // The next move saves the whole game again.
                Err(StoreError::Damaged) => false,
                saved => saved.map(|(length, notes)| {
                    length != self.progress.entries() || notes != self.saved.notes
                })?,
            };
        if behind {
            self.reload()?;
        }
        Ok(behind)
    }

    /// Reads the game from the store again.
    pub fn reload(&mut self) -> Result<(), TableError> {
        if self.on_disk {
            let saved = self.store.game(self.id())?;
            *self = Self::replay(&self.store, self.game, saved, self.dares.clone(), true)?;
        }
        Ok(())
    }

    /// The next computer's turn. Computers wait for people, so the log never holds a computer's
    /// secret throw while a person is choosing theirs.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        if self.is_endless() || self.notes.is_timed {
            return None;
        }
        let status = self.status();
        let opponent = |seat: &Seat| self.opponents.get(seat.index())?.clone();
        let seat = *status
            .waiting()
            .first()
            .filter(|_| status.waiting().iter().all(|seat| opponent(seat).is_some()))?;
        Some(ComputerTurn {
            seat,
            question: self.progress.question(seat)?,
            opponent: opponent(&seat)?,
            view: self.view(Viewer::Seat(seat)),
            rng: self.rng(),
            cancel: self.thinking.flag(),
        })
    }

    /// For choosing the next move.
    pub(super) fn rng(&self) -> ChaCha8Rng {
        seeds::rng_at(self.saved.seed, self.progress.entries())
    }

    /// Whether computers would play each other forever, which can happen with an imported record.
    pub fn is_endless(&self) -> bool {
        self.game.is_open_ended(self.config()) && self.progress.people().is_empty()
    }

    /// Cancels any computer's search, as when everyone has left. It can be restarted.
    pub fn stop_thinking(&mut self) {
        self.thinking = CancelOnDrop::default();
    }

    /// Applies `first` and any automatic entries after it to a copy, saves them with any new
    /// `notes`, and then updates the table.
    fn commit(
        &mut self,
        first: Option<Entry>,
        mut notes: Option<GameNotes>,
    ) -> Result<&[Event], TableError> {
        if self.game.draws_dares() {
            self.deck.refresh(
                self.game,
                &self.store,
                &self.dares,
                &self.saved.record.entries,
            )?;
        }
        let mut progress = self.progress.clone();
        let mut tally = self.tally.clone();
        let mut entries = Vec::new();
        let mut events = Vec::new();
        let mut next = first;
        while let Some(entry) = next.take().or_else(|| self.follow_up(&progress)) {
            let caused = progress.apply(&entry)?;
            tally.note(&entry, &caused, &progress.status());
            events.push(caused);
            entries.push(entry);
        }
        if progress.status() == Status::Chance {
            return Err(all_hidden());
        }
        if let Some(timer) = &self.timer {
            notes.get_or_insert_with(|| self.notes.clone()).timer =
                Some(timer.after(entries.first(), &self.progress, &progress));
        }
        let json = notes.as_ref().map(GameNotes::json).transpose()?;
        self.save(&entries, &progress, &tally.json(), json.as_deref())?;
        if let Some((notes, json)) = notes.zip(json) {
            self.timer.clone_from(&notes.timer);
            self.notes = notes;
            self.saved.notes = json;
        }
        self.progress = progress;
        self.tally = tally;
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

    /// The next automatic entry, if any: a chance outcome or an automatic move.
    fn follow_up(&self, progress: &Progress) -> Option<Entry> {
        if let Some((seat, action)) = self.game.automatic_move(progress) {
            return Some(Entry::Act(seat, action));
        }
        let mut rng = seeds::rng_at(self.saved.seed, progress.entries());
        progress
            .game()
            .sample(&mut rng, &self.deck.deck)
            .map(Entry::Chance)
    }

    fn save(
        &mut self,
        entries: &[Entry],
        after: &Progress,
        tally: &str,
        notes: Option<&str>,
    ) -> Result<(), TableError> {
        if self.on_disk {
            match self.store.append(self.id(), entries, after, tally, notes) {
                Err(StoreError::MovedOn) => return self.refresh().and(Err(TableError::MovedOn)),
                // The store has switched to memory, so the whole game must be saved again.
                Err(StoreError::Damaged) => self.on_disk = false,
                saved => return Ok(saved?),
            }
        }
        if after.is_begun() {
            self.store
                .create_game(&self.saved, &self.dares, entries, after, tally)?;
            self.on_disk = true;
            if let Some(notes) = notes {
                self.store
                    .replace_notes(self.id(), &self.saved.notes, notes)?;
            }
        }
        Ok(())
    }

    fn adopt(&mut self, entry: Entry, events: Vec<Event>) {
        if let Entry::Chance(Chance::Dare(dare)) = &entry {
            self.deck.deck.note(dare);
        }
        for opponent in self.opponents.iter_mut().flatten() {
            events
                .iter()
                .for_each(|event| dyn_clone::arc_make_mut(opponent).see(event));
        }
        if !events.is_empty() {
            self.news = self.events.len();
        }
        self.events.extend(events);
        self.saved.record.entries.push(entry);
    }

    /// Creates a computer player for each computer's seat, and shows it all the events so far.
    fn seat_opponents(&mut self) {
        let opponent = |(seat, player): (Seat, &Player)| {
            let level = player.level.filter(|_| !self.status().is_over())?;
            let mut opponent = self.game.opponent(level, seat)?;
            if let Some(tuning) = &self.notes().tuning {
                opponent.tune(tuning);
            }
            self.events.iter().for_each(|event| opponent.see(event));
            Some(Arc::from(opponent))
        };
        self.opponents = self.progress.seats().map(opponent).collect();
    }

    pub fn id(&self) -> &GameId {
        &self.saved.id
    }

    pub fn game(&self) -> &'static dyn TableGame {
        self.game
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn config(&self) -> &Config {
        self.saved.record.setup.config()
    }

    pub fn kind(&self) -> Kind {
        self.config().kind()
    }

    pub fn notes(&self) -> &GameNotes {
        &self.notes
    }

    pub fn timer(&self) -> Option<&GameTimer> {
        self.timer.as_ref()
    }

    pub fn seating(&self) -> &Seating {
        &self.notes.seating
    }

    /// Game nights have no hints, and people on their own devices must all agree to them.
    pub fn allows_hints(&self) -> bool {
        let mut devices = self.seating().devices();
        self.notes.night.is_none()
            && devices.all(|(seat, _)| self.seating().place(seat).allows_hints)
    }

    /// Replaces the dares that the table draws from, until it leaves memory. This is not saved.
    pub fn draw_from(&mut self, dares: Vec<String>) {
        self.dares = dares;
        self.deck = TableDeck::default();
    }

    /// The dares that it draws from.
    pub fn dares(&self) -> &[String] {
        &self.dares
    }

    pub fn look(&self) -> Option<Look> {
        let saved = self.notes.look.as_ref()?;
        self.game.look(saved, &self.events, &self.store)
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

    /// All the public events so far. They include things that have since been hidden again, so a
    /// running game must not show them.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What happened in the latest change.
    pub fn news(&self) -> &[Event] {
        &self.events[self.news..]
    }
}
