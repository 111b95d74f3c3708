//! The tables in play: shared between requests, watched by sockets, and moved by computers.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_rules::{Event, Kind};
use tokio::sync::watch;

use super::error::{WebError, WebResult};
use super::pool::{Pool, blocking};
use crate::coach::connect4::Hint;
use crate::record::Ask;
use crate::store::Store;
use crate::table::{Table, TableError, Thought};

/// A table that nobody has watched or asked for in this long leaves memory. It is still on disk.
const IDLE_AFTER: Duration = Duration::from_secs(30);
const USUAL_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

pub struct Tables {
    store: Store,
    pool: Pool,
    most: usize,
    in_play: Mutex<HashMap<String, (Arc<LiveTable>, Instant)>>,
}

impl Tables {
    pub fn new(store: Store, pool: Pool, most: usize) -> Self {
        Self {
            store,
            pool,
            most,
            in_play: Mutex::default(),
        }
    }

    /// Saves a new table and puts it in play.
    pub fn add(&self, mut table: Table) -> WebResult<Arc<LiveTable>> {
        self.make_room()?;
        table.keep()?;
        Ok(self.insert(table))
    }

    /// The table with this ID, from memory or else from disk.
    pub fn get(&self, id: &str) -> WebResult<Arc<LiveTable>> {
        if let Some((live, used)) = self.in_play.lock().get_mut(id) {
            *used = Instant::now();
            return Ok(live.clone());
        }
        let table = Table::open(&self.store, id)?;
        self.make_room()?;
        Ok(self.insert(table))
    }

    /// Drops a table whose game was deleted.
    pub fn forget(&self, id: &str) {
        let removed = self.in_play.lock().remove(id);
        if let Some((live, _)) = removed {
            live.stop_thinking();
            live.changed.send_replace(());
        }
    }

    /// Drops the tables that have been idle for long enough by `now`.
    pub fn sweep(&self, now: Instant) {
        self.in_play
            .lock()
            .retain(|_, (live, used)| Arc::strong_count(live) > 1 || now < *used + IDLE_AFTER);
    }

    fn make_room(&self) -> WebResult<()> {
        let is_full = || self.in_play.lock().len() >= self.most;
        if is_full() {
            self.sweep(Instant::now());
            self.in_play.lock().retain(|_, (live, _)| {
                Arc::strong_count(live) > 1 || !live.read(|table| table.status().is_over())
            });
        }
        match is_full() {
            true => Err(WebError::busy(format!(
                "All {} tables are in use. Try again in a minute.",
                self.most
            ))),
            false => Ok(()),
        }
    }

    fn insert(&self, table: Table) -> Arc<LiveTable> {
        let mut in_play = self.in_play.lock();
        // Two requests may have read the same game from disk; the first one's copy is used.
        let (live, _) = in_play.entry(table.id().into()).or_insert_with(|| {
            let live = LiveTable {
                table: Mutex::new(table),
                changed: watch::Sender::new(()),
                thinking_about: Mutex::default(),
                hint: Mutex::default(),
                pause: Mutex::new(USUAL_PAUSE),
                pool: self.pool.clone(),
            };
            (Arc::new(live), Instant::now())
        });
        live.clone()
    }
}

/// A table behind its lock. Its methods wait on the lock and the disk, so call them in [`blocking`].
pub struct LiveTable {
    table: Mutex<Table>,
    changed: watch::Sender<()>,
    thinking_about: Mutex<Option<Ask>>,
    /// The last hint given, and the question that it answers.
    pub hint: Mutex<Option<(Ask, Hint)>>,
    /// How long a computer leaves a miss in Memory to be read.
    pause: Mutex<Duration>,
    pool: Pool,
}

impl LiveTable {
    pub fn read<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&self.table.lock())
    }

    /// Changes the table, tells its watchers if it moved, and sets a computer thinking if one is next.
    pub fn change<T, E>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut table = self.table.lock();
        let before = table.progress().entries();
        let result = change(&mut table);
        let moved = table.progress().entries() != before;
        if moved {
            // Any entry cancels a search, even one that leaves the computer's question open.
            *self.thinking_about.lock() = None;
        }
        if let Some(thought) = table.thought()
            && self.thinking_about.lock().replace(thought.ask) != Some(thought.ask)
        {
            tokio::spawn(self.clone().reply(thought, self.pace(&table)));
        }
        drop(table);
        if moved {
            self.changed.send_replace(());
        }
        result
    }

    /// Picks up moves made in a terminal, and a computer's turn that was left waiting.
    pub fn catch_up(self: &Arc<Self>) -> Result<(), TableError> {
        self.change(|table| table.refresh().map(drop))
    }

    pub fn watch(self: &Arc<Self>) -> Watcher {
        Watcher {
            changes: self.changed.subscribe(),
            live: self.clone(),
        }
    }

    /// Waits for a computer that answers at once, so that a quick next click finds its turn open.
    pub async fn quick_reply(&self) {
        let mut changes = self.changed.subscribe();
        if blocking(|| self.read(|table| table.thought().is_some() && self.pace(table).is_zero())) {
            let _ = tokio::time::timeout(Duration::from_secs(2), changes.changed()).await;
        }
    }

    pub fn set_pause(&self, seconds: Option<u8>) {
        let asked = Duration::from_secs(seconds.unwrap_or(0).into());
        *self.pause.lock() = asked.clamp(USUAL_PAUSE, LONGEST_PAUSE);
    }

    /// The least time before a computer moves, so that people can follow what came before.
    fn pace(&self, table: &Table) -> Duration {
        match (table.kind(), table.news().last()) {
            _ if !table.notes().tokens.is_empty() => Duration::ZERO,
            (Kind::Connect4, _) => Duration::from_millis(600),
            (Kind::Memory, Some(Event::Missed(_))) => *self.pause.lock(),
            (Kind::Memory, _) => Duration::from_millis(900),
            _ => Duration::ZERO,
        }
    }

    pub fn stop_thinking(&self) {
        let mut table = self.table.lock();
        table.stop_thinking();
        *self.thinking_about.lock() = None;
    }

    async fn reply(self: Arc<Self>, thought: Thought, pace: Duration) {
        let (seat, ask) = (thought.seat, thought.ask);
        let think = async {
            match blocking(|| self.read(Table::kind)) {
                Kind::Connect4 => self.pool.run(|_| thought.think()).await,
                // The other opponents do not search, and need not queue behind those who do.
                _ => Ok(blocking(|| thought.think())),
            }
        };
        let (action, ()) = tokio::join!(think, tokio::time::sleep(pace));
        let still_wanted = || *self.thinking_about.lock() == Some(ask);
        let played = match action {
            Ok(Some(action)) if still_wanted() => {
                blocking(|| self.change(|table| table.play(seat, Some(ask), action).map(drop)))
                    .is_ok()
            }
            Ok(_) => return,
            Err(_) => false,
        };
        // After a full disk or a full pool, the next look at the table tries again.
        if !played {
            self.thinking_about.lock().take_if(|about| *about == ask);
        }
    }
}

/// Wakes when its table changes. When the last one goes, the computer stops thinking.
pub struct Watcher {
    changes: watch::Receiver<()>,
    pub live: Arc<LiveTable>,
}

impl Watcher {
    pub async fn changed(&mut self) {
        // The sender lives in `live`, so this cannot fail.
        let _ = self.changes.changed().await;
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if self.live.changed.receiver_count() == 1 && self.live.thinking_about.lock().is_some() {
            self.live.stop_thinking();
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::{Action, Config, Seat};

    use super::*;
    use crate::opponents::Level;
    use crate::record::{Player, Setup};
    use crate::table::Notes;

    fn person(name: &str) -> Player {
        Player::person(name.parse().unwrap())
    }

    fn connect4(folder: &tempfile::TempDir, black: Player) -> (Tables, Arc<LiveTable>) {
        let store = Store::open(Some(folder.path())).unwrap();
        let setup = Setup::new(Config::new(Kind::Connect4), vec![person("Ada"), black]).unwrap();
        let table = Table::start(&store, [0; 32], setup, Vec::new(), &Notes::default()).unwrap();
        let tables = Tables::new(store, Pool::new(), 1);
        let live = tables.add(table).unwrap();
        (tables, live)
    }

    fn open_in_the_middle(table: &mut Table) -> Result<(), TableError> {
        let ask = table.progress().ask(Seat::FIRST);
        table.play(Seat::FIRST, ask, Action::Drop(4)).map(drop)
    }

    #[test]
    fn a_table_leaves_memory_once_idle_and_comes_back_from_disk() {
        let folder = tempfile::tempdir().unwrap();
        let (tables, live) = connect4(&folder, person("Bo"));
        live.change(open_in_the_middle).unwrap();
        let id = live.read(|table| table.id().to_owned());
        let (watcher, in_memory) = (live.watch(), Arc::downgrade(&live));
        drop(live);

        tables.sweep(Instant::now() + IDLE_AFTER);
        drop(watcher);
        tables.sweep(Instant::now());
        assert!(in_memory.upgrade().is_some());
        tables.sweep(Instant::now() + IDLE_AFTER);
        assert!(in_memory.upgrade().is_none());
        let back = tables.get(&id).unwrap();
        assert_eq!(back.read(|table| table.progress().entries()), 1);
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_computer_still_moves_when_the_other_seat_changes_hands_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let hard = Level::named(Kind::Connect4, "hard").unwrap();
        let (_tables, live) = connect4(&folder, Player::computer(hard));
        live.change(open_in_the_middle).unwrap();
        live.change(|table| table.sit(Seat::FIRST, person("Cy")))
            .unwrap();
        let mut watcher = live.watch();
        let moved = tokio::time::timeout(Duration::from_secs(30), watcher.changed()).await;
        assert!(moved.is_ok());
    }
}
