//! Adding records to the history without counting any game twice.

use rusqlite::{Connection, params};

use super::change::Change;
use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::record::CheckedRecord;
use crate::token::GameId;

/// The result of importing a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    Added,
    /// The game was already saved, and the record added moves to it.
    Extended,
    /// The game was already saved, with at least as many moves.
    Known,
}

/// A record, and what is saved with it if its game is new here.
pub struct IncomingGame {
    pub checked: CheckedRecord,
    /// The seed for any future chance outcomes.
    pub seed: [u8; 32],
    pub tally: String,
    pub notes: String,
    pub dares: std::sync::Arc<[String]>,
}

impl Store {
    /// Saves a record, and returns its game's ID.
    ///
    /// A saved game is the same game if it has the same start time, settings and players, and one
    /// log is a prefix of the other. Without a start time, the logs must be equal.
    pub fn import(&self, game: IncomingGame) -> Result<(GameId, Imported), StoreError> {
        self.transact(|connection| self.import_within(connection, game))
    }

    pub(super) fn import_within(
        &self,
        connection: &Connection,
        game: IncomingGame,
    ) -> Result<(GameId, Imported), StoreError> {
        let checked = game.checked;
        let allowance = self.allowance();
        let (id, mut change, imported) = match self.same_game(connection, &checked)? {
            Some((id, length)) if length >= checked.record.entries.len() => {
                return Ok((id, Imported::Known));
            }
            Some((id, length)) => {
                let more = &checked.record.entries[length..];
                let change =
                    Change::adding(allowance.clone(), &id, more, &checked.end, &game.tally);
                (id, change, Imported::Extended)
            }
            None => {
                let saved = SavedGame {
                    id: GameId::fresh(),
                    record: checked.record,
                    seed: game.seed,
                    notes: game.notes,
                };
                let change = Change::creating(
                    allowance,
                    &saved,
                    &game.dares,
                    &[],
                    &checked.end,
                    &game.tally,
                );
                (saved.id, change, Imported::Added)
            }
        };
        // An imported game is listed even if no person has moved in it.
        change.begun = true;
        if let Some(new) = &mut change.new {
            new.undated = !checked.dated;
        }
        change.apply(connection)?;
        Ok((id, imported))
    }

    /// The ID of the saved game that matches the record, and the length of its log.
    pub(super) fn same_game(
        &self,
        connection: &Connection,
        checked: &CheckedRecord,
    ) -> Result<Option<(GameId, usize)>, StoreError> {
        let record = &checked.record;
        let (select, key) = if checked.dated {
            (
                "SELECT id FROM held_games WHERE holder = ?1 AND begun AND kind = ?2 AND started = ?3",
                record.started.as_millisecond(),
            )
        } else {
            (
                "SELECT id FROM games WHERE owner = ?1 AND undated AND kind = ?2 AND entries = ?3",
                record.entries.len() as i64,
            )
        };
        let mut select = connection.prepare_cached(select)?;
        let values = params![self.owner, record.setup.kind().id(), key];
        for id in select.query_map(values, |row| row.get::<_, String>(0))? {
            let saved = match load(connection, self.owner, &id?.as_str().into()) {
                Err(StoreError::BadGame(_)) => continue,
                saved => saved?,
            };
            let mut pairs = saved.record.entries.iter().zip(&record.entries);
            if saved.record.setup != record.setup {
                continue;
            }
            // Ignore the log, so that a file cannot make other players' moves or test a guess at
            // their secrets.
            if is_played_by_others(connection, &saved.id)? {
                return Ok(Some((saved.id, usize::MAX)));
            }
            if pairs.all(|(ours, theirs)| ours == theirs) {
                return Ok(Some((saved.id, saved.record.entries.len())));
            }
        }
        Ok(None)
    }
}

fn is_played_by_others(connection: &Connection, id: &GameId) -> rusqlite::Result<bool> {
    let select = "SELECT 1 FROM games LEFT JOIN invitations ON game = number
                  WHERE id = ?1 AND NOT over AND (token IS NOT NULL OR night IS NOT NULL)";
    connection.prepare_cached(select)?.exists([id.as_str()])
}
