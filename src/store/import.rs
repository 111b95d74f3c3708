//! Adding a record to the history without counting any game twice.

use rusqlite::{Connection, TransactionBehavior, params};

use super::changes::Change;
use super::games::load;
use super::{SavedGame, Store, StoreError};
use crate::record::Reading;
use crate::token;

/// What became of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    Added,
    /// The game was there, and the record took it further.
    Extended,
    /// The game was there, at least as far as the record goes.
    Known,
}

impl Store {
    /// Saves a record, and gives its game's ID. Any luck still to come is drawn from `seed`.
    ///
    /// A saved game is the same game if it has the same start, settings and players, and one log
    /// begins with the other. With no start to go by, the logs must be equal.
    pub fn import(
        &self,
        reading: Reading,
        seed: [u8; 32],
    ) -> Result<(String, Imported), StoreError> {
        self.write(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (id, mut change, imported) = match same_game(&transaction, &reading)? {
                Some((id, length)) if length >= reading.record.entries.len() => {
                    return Ok((id, Imported::Known));
                }
                Some((id, length)) => {
                    let more = &reading.record.entries[length..];
                    let change = Change::adding(&id, more, &reading.end);
                    (id, change, Imported::Extended)
                }
                None => {
                    let game = SavedGame {
                        id: token::fresh(),
                        record: reading.record,
                        seed,
                        notes: "{}".into(),
                    };
                    let change = Change::creating(&game, &[], &[], &reading.end);
                    (game.id, change, Imported::Added)
                }
            };
            // It was asked for, so it is listed even if no person has moved in it.
            change.begun = true;
            if let Some(new) = &mut change.new {
                new.undated = !reading.dated;
            }
            change.apply(&transaction)?;
            transaction.commit()?;
            Ok((id, imported))
        })
    }
}

/// The ID of the saved game that the record tells of, and the length of its log.
fn same_game(
    connection: &Connection,
    reading: &Reading,
) -> Result<Option<(String, usize)>, StoreError> {
    let record = &reading.record;
    let mut select = connection.prepare(match reading.dated {
        true => "SELECT id FROM games WHERE begun AND kind = ?1 AND started = ?2",
        false => "SELECT id FROM games WHERE undated AND kind = ?1 AND entries = ?2",
    })?;
    let key = match reading.dated {
        true => record.started.as_millisecond(),
        false => record.entries.len() as i64,
    };
    let kind = record.setup.kind().id();
    for id in select.query_map(params![kind, key], |row| row.get::<_, String>(0))? {
        let saved = match load(connection, &id?) {
            Err(StoreError::BadGame(_)) => continue,
            saved => saved?,
        };
        let mut pairs = saved.record.entries.iter().zip(&record.entries);
        if saved.record.setup == record.setup && pairs.all(|(ours, theirs)| ours == theirs) {
            return Ok(Some((saved.id, saved.record.entries.len())));
        }
    }
    Ok(None)
}
