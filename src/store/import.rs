//! Adding a record to the history without counting any game twice.

use rusqlite::{Connection, TransactionBehavior, params};

use super::change::Change;
use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::record::CheckedRecord;
use crate::token::GameId;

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
        checked: CheckedRecord,
        seed: [u8; 32],
        tally: &str,
    ) -> Result<(GameId, Imported), StoreError> {
        self.write(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (id, mut change, imported) = match same_game(&transaction, &checked)? {
                Some((id, length)) if length >= checked.record.entries.len() => {
                    return Ok((id, Imported::Known));
                }
                Some((id, length)) => {
                    let more = &checked.record.entries[length..];
                    let change = Change::adding(&id, more, &checked.end, tally);
                    (id, change, Imported::Extended)
                }
                None => {
                    let game = SavedGame {
                        id: GameId::fresh(),
                        record: checked.record,
                        seed,
                        notes: "{}".into(),
                    };
                    let change = Change::creating(&game, &[], &[], &checked.end, tally);
                    (game.id, change, Imported::Added)
                }
            };
            // It was asked for, so it is listed even if no person has moved in it.
            change.begun = true;
            if let Some(new) = &mut change.new {
                new.undated = !checked.dated;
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
    checked: &CheckedRecord,
) -> Result<Option<(GameId, usize)>, StoreError> {
    let record = &checked.record;
    let mut select = connection.prepare(match checked.dated {
        true => "SELECT id FROM games WHERE begun AND kind = ?1 AND started = ?2",
        false => "SELECT id FROM games WHERE undated AND kind = ?1 AND entries = ?2",
    })?;
    let key = match checked.dated {
        true => record.started.as_millisecond(),
        false => record.entries.len() as i64,
    };
    let kind = record.setup.kind().id();
    for id in select.query_map(params![kind, key], |row| row.get::<_, String>(0))? {
        let saved = match load(connection, &id?.as_str().into()) {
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
