//! Saving moves. Those that arrive while the disk is busy are committed together, so that many
//! tables share one sync.

use std::sync::mpsc;

use rusqlite::{Connection, TransactionBehavior};

use super::change::{Change, QueuedChange};
use super::{SavedGame, Store, StoreError};
use crate::record::{Entry, Progress};
use crate::token::GameId;
use crate::words::t;

impl Store {
    /// Saves a new game whose log is its record's entries and then `more`.
    pub fn create_game(
        &self,
        game: &SavedGame,
        dares: &[String],
        more: &[Entry],
        after: &Progress,
        tally: &str,
    ) -> Result<(), StoreError> {
        let save = || {
            self.commit(Change::creating(
                self.allowance(),
                game,
                dares,
                more,
                after,
                tally,
            ))
        };
        match save() {
            // The store has switched to memory, so save the game there.
            Err(StoreError::Damaged) => save(),
            saved => saved,
        }
    }

    /// Adds entries, with any new `notes`, all or none, unless another process has added some first.
    pub fn append(
        &self,
        id: &GameId,
        entries: &[Entry],
        after: &Progress,
        tally: &str,
        notes: Option<&str>,
    ) -> Result<(), StoreError> {
        let mut change = Change::adding(self.allowance().for_a_move(), id, entries, after, tally);
        change.notes = notes.map(String::from);
        match self.commit(change) {
            Err(StoreError::NoSuchGame) => Err(self.database.missing()),
            saved => saved,
        }
    }

    /// Returns once the change is on disk. The first caller in the queue commits for everyone in
    /// it. The others wait for their result, not for the writer's lock, which the next group may
    /// already hold.
    fn commit(&self, change: Change) -> Result<(), StoreError> {
        let (sender, outcome) = mpsc::channel();
        let mut queue = self.database.0.queue.lock();
        let is_first = queue.is_empty();
        queue.push((change, sender));
        drop(queue);
        if is_first {
            let mut writer = self.database.0.writer.lock();
            let group = std::mem::take(&mut *self.database.0.queue.lock());
            let outcomes = commit(&mut writer, &group);
            self.database.finish_writing(writer);
            let outcomes = outcomes.unwrap_or_else(|error| vec![Err(error); group.len()]);
            for ((_, sender), saved) in group.into_iter().zip(outcomes) {
                let _ = sender.send(saved);
            }
        }
        let lost = || StoreError::Database(t!(store_interrupted).to_string());
        self.database
            .check_for_damage(outcome.recv().unwrap_or_else(|_| Err(lost())))
    }
}

/// A change that fails by itself is left out; a fault of the disk or the file fails them all.
fn commit(
    connection: &mut Connection,
    group: &[QueuedChange],
) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::new();
    for (change, _) in group {
        let savepoint = transaction.savepoint()?;
        let outcome = change.apply(&savepoint);
        match outcome {
            Ok(()) => savepoint.commit()?,
            // After some errors SQLite has already rolled the whole transaction back.
            Err(error) if error == StoreError::Damaged || savepoint.is_autocommit() => {
                return Err(error);
            }
            Err(_) => savepoint.finish()?,
        }
        outcomes.push(outcome);
    }
    transaction.commit()?;
    Ok(outcomes)
}
