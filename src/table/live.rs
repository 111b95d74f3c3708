//! A table that requests share, sockets watch and computers move at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use parlor_rules::{Refusal, Seat, Viewer};
use tokio::sync::watch;

use super::{Advice, ComputerTurn, Reactions, Requester, Table, TableError};
use crate::platform::{SearchPool, Stopwatch, blocking, sleep, spawn, spawn_blocking, timeout};
use crate::record::QuestionId;

const USUAL_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// How often a running timer is looked at.
const TICK: Duration = Duration::from_millis(200);

/// A table behind a lock. Its methods block on the lock and the disk, so call them in [`blocking`].
pub struct LiveTable {
    table: Mutex<Table>,
    changed: watch::Sender<()>,
    thinking_about: Mutex<Option<QuestionId>>,
    hint: Mutex<Option<GivenHint>>,
    /// How long a computer waits so that people can read what is about to be hidden again.
    pause: Mutex<Duration>,
    /// `Some` while a task is running the table's timer.
    stopwatch: Mutex<Option<Stopwatch>>,
    searches: SearchPool,
    pub reactions: Reactions,
    is_abandoned: AtomicBool,
}

/// The last hint given at a table.
#[derive(Clone)]
pub struct GivenHint {
    pub question: QuestionId,
    pub advice: Advice,
    /// How many times it has been asked for, from 1.
    pub times: usize,
}

impl LiveTable {
    pub(super) fn new(table: Table, searches: SearchPool) -> Self {
        Self {
            table: Mutex::new(table),
            changed: watch::Sender::new(()),
            thinking_about: Mutex::default(),
            hint: Mutex::default(),
            pause: Mutex::new(USUAL_PAUSE),
            stopwatch: Mutex::default(),
            searches,
            reactions: Reactions::default(),
            is_abandoned: AtomicBool::new(false),
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&self.table.lock())
    }

    /// Changes the table, notifies its watchers if anything changed, and starts any computer or timer.
    pub fn change<T, E>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut table = self.table.lock();
        let before = table.progress().entries();
        let notes = table.notes().clone();
        if let Some(stopwatch) = &mut *self.stopwatch.lock() {
            table.spend_time(stopwatch.lap());
        }
        let result = change(&mut table);
        if !table.timed_seats().is_empty() {
            self.stopwatch.lock().get_or_insert_with(|| {
                spawn(self.clone().run_timer());
                Stopwatch::start()
            });
        }
        let moved = table.progress().entries() != before;
        if moved {
            // Any entry cancels a search, even one that leaves the computer's question open.
            *self.thinking_about.lock() = None;
        }
        if let Some(turn) = table.computer_turn()
            && self.thinking_about.lock().replace(turn.question) != Some(turn.question)
        {
            spawn(self.clone().reply(turn, self.pace(&table)));
        }
        let has_changed = moved || *table.notes() != notes;
        drop(table);
        if has_changed {
            self.changed.send_replace(());
        }
        result
    }

    async fn run_timer(self: Arc<Self>) {
        loop {
            sleep(TICK).await;
            let live = self.clone();
            if !spawn_blocking(move || live.tick()).await {
                break;
            }
        }
    }

    /// Returns whether to keep ticking. If saving fails, the next request for the table restarts
    /// the timer.
    fn tick(self: &Arc<Self>) -> bool {
        let is_saved = self.change(Table::enforce_timer).is_ok();
        // Remove the stopwatch while holding the table's lock, so that a later move starts a new one.
        let table = self.table.lock();
        let is_running = is_saved && !table.timed_seats().is_empty();
        self.stopwatch.lock().take_if(|_| !is_running);
        is_running
    }

    /// Picks up moves made in a terminal, and a computer's turn that was left waiting.
    pub fn catch_up(self: &Arc<Self>) -> Result<(), TableError> {
        self.change(|table| table.refresh().map(drop))
    }

    pub fn watch(self: &Arc<Self>) -> TableWatcher {
        TableWatcher {
            changes: self.changed.subscribe(),
            live: self.clone(),
        }
    }

    /// Waits for a computer that answers at once, so that a quick next click finds its turn open.
    pub async fn wait_for_instant_reply(&self) {
        let mut changes = self.changed.subscribe();
        if blocking(|| {
            self.read(|table| table.computer_turn().is_some() && self.pace(table).is_zero())
        }) {
            let _ = timeout(Duration::from_secs(2), changes.changed()).await;
        }
    }

    pub fn set_pause(&self, seconds: Option<u8>) {
        let asked = Duration::from_secs(seconds.unwrap_or(0).into());
        *self.pause.lock() = asked.clamp(USUAL_PAUSE, LONGEST_PAUSE);
    }

    /// The minimum delay before a computer moves, so that people can follow the previous move.
    fn pace(&self, table: &Table) -> Duration {
        if table.seating().has_tokens() {
            return Duration::ZERO;
        }
        table.game().pace(table.news(), *self.pause.lock())
    }

    pub fn hint(&self) -> Option<GivenHint> {
        self.hint.lock().clone()
    }

    /// Copies the hint from an earlier copy of this table, unless that copy has unsaved entries.
    /// The hint's entry may be one of those, and the hint is then requested again.
    pub(super) fn take_hint_from(&self, earlier: &Self) {
        let entries = |live: &Self| live.read(|table| table.progress().entries());
        if entries(earlier) <= entries(self) {
            *self.hint.lock() = earlier.hint();
        }
    }

    /// Works out a hint for the question that a seat `saw`, and marks the game as assisted.
    pub async fn give_hint(
        self: &Arc<Self>,
        requester: &Requester,
        seat: Seat,
        saw: Option<&str>,
    ) -> Result<(), TableError> {
        let question = |table: &Table| {
            if !table.allows_hints() {
                return Err(TableError::NoHints);
            }
            requester
                .access(table)
                .question(table, seat, saw)?
                .ok_or(TableError::from(Refusal::NotYourTurn))
        };
        let search = blocking(|| {
            self.read(|table| {
                question(table)?;
                table
                    .game()
                    .hint(table.view(Viewer::Seat(seat)))
                    .ok_or(TableError::from(Refusal::NotNow))
            })
        })?;
        let advice = self
            .searches
            .run(move |cancel| search(cancel))
            .await?
            .ok_or(TableError::MovedOn)?;
        blocking(|| {
            self.change(|table| {
                let question = question(table)?;
                table.note_hint(seat)?;
                let before = self.hint().filter(|hint| hint.question == question);
                let times = before.map_or(1, |hint| hint.times + 1);
                *self.hint.lock() = Some(GivenHint {
                    question,
                    advice,
                    times,
                });
                Ok(())
            })
        })
    }

    /// Marks the game as deleted, and wakes its watchers.
    pub(super) fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::SeqCst);
        self.stop_thinking();
        self.changed.send_replace(());
    }

    /// Whether its game was deleted, or has passed to another owner.
    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned.load(Ordering::SeqCst)
    }

    pub fn stop_thinking(&self) {
        let mut table = self.table.lock();
        table.stop_thinking();
        *self.thinking_about.lock() = None;
    }

    async fn reply(self: Arc<Self>, turn: ComputerTurn, pace: Duration) {
        let seat = turn.seat;
        let question = turn.question;
        let think = async {
            if turn.opponent.searches() {
                self.searches.run_move(|_| turn.think()).await
            } else {
                Ok(blocking(|| turn.think()))
            }
        };
        let (action, ()) = tokio::join!(think, sleep(pace));
        let still_wanted = || *self.thinking_about.lock() == Some(question);
        let played = match action {
            Ok(Some(action)) if still_wanted() => {
                blocking(|| self.change(|table| table.play(seat, Some(question), action).map(drop)))
                    .is_ok()
            }
            Ok(_) => return,
            Err(_) => false,
        };
        // If the move failed, as on a full disk, the next request for the table tries again.
        if !played {
            self.thinking_about
                .lock()
                .take_if(|about| *about == question);
        }
    }
}

/// Wakes when its table changes. When the last watcher is dropped, the computer stops thinking.
pub struct TableWatcher {
    changes: watch::Receiver<()>,
    pub live: Arc<LiveTable>,
}

impl TableWatcher {
    pub async fn changed(&mut self) {
        // The sender lives in `live`, so this cannot fail.
        let _ = self.changes.changed().await;
    }
}

impl Drop for TableWatcher {
    fn drop(&mut self) {
        if self.live.changed.receiver_count() == 1 && self.live.thinking_about.lock().is_some() {
            self.live.stop_thinking();
        }
    }
}
