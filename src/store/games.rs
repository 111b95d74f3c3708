//! Finding, loading and deleting one saved game.

use std::fmt::Display;

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError};
use crate::record::{Entry, Record, Setup};

/// A game's record, and what it needs to go on being played.
pub struct SavedGame {
    pub id: String,
    pub record: Record,
    /// The secret that its chance outcomes come from.
    pub seed: [u8; 32],
    /// JSON that the store keeps and does not read.
    pub notes: String,
}

impl Store {
    /// The ID of the one game in the history whose ID is `prefix`, or starts with it.
    pub fn resolve_id(&self, prefix: &str) -> Result<String, StoreError> {
        let prefix = prefix.trim().to_ascii_lowercase();
        let mut ids: Vec<String> = self.read(|connection| {
            // Every character of an ID sorts before a tilde.
            let mut select = connection.prepare(
                "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || '~' AND (begun OR id = ?1) LIMIT 2",
            )?;
            let ids = select.query_map([&prefix], |row| row.get(0))?;
            Ok(ids.collect::<Result<_, _>>()?)
        })?;
        match ids.pop().filter(|_| !prefix.is_empty()) {
            None => Err(StoreError::NoSuchGame),
            Some(id) if ids.is_empty() => Ok(id),
            Some(_) => Err(StoreError::AmbiguousId),
        }
    }

    /// How long the game's log is on disk.
    pub fn log_length(&self, id: &str) -> Result<usize, StoreError> {
        let length: Option<u32> = self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT entries FROM games WHERE id = ?1")?;
            Ok(select.query_row([id], |row| row.get(0)).optional()?)
        })?;
        Ok(length.ok_or_else(|| self.missing())? as usize)
    }

    /// The game as it was saved. Its lines have been read, but not yet judged by the rules.
    pub fn game(&self, id: &str) -> Result<SavedGame, StoreError> {
        self.read(|connection| load(&*connection.transaction()?, id))
    }

    /// The dares that the game was started with.
    pub fn dares_of(&self, id: &str) -> Result<Vec<String>, StoreError> {
        let select =
            "SELECT dares FROM games JOIN decks ON decks.number = games.deck WHERE id = ?1";
        let text: Option<String> = self.read(|connection| {
            let text = connection.query_row(select, [id], |row| row.get(0));
            Ok(text.optional()?)
        })?;
        Ok(text.unwrap_or_default().lines().map(String::from).collect())
    }

    /// Removes a game, damaged or not, from the history and so from the statistics.
    pub fn delete_game(&self, id: &str) -> Result<(), StoreError> {
        match self.execute("DELETE FROM games WHERE id = ?1", [id])? {
            0 => Err(StoreError::NoSuchGame),
            _ => Ok(()),
        }
    }
}

pub(super) fn bad_game(why: impl Display) -> StoreError {
    StoreError::BadGame(why.to_string())
}

/// A value of the wrong shape spoils one game; an error of SQLite's own is the whole file's.
fn blame(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(_) => error.into(),
        None => bad_game("Part of it is unreadable."),
    }
}

/// To be called inside a transaction, so that the row and the log agree.
pub(super) fn load(connection: &Connection, id: &str) -> Result<SavedGame, StoreError> {
    type Row = (i64, String, String, [u8; 32], String, i64, u32);
    let (number, kind, setup, seed, notes, started, length): Row = connection
        .prepare_cached(
            "SELECT number, kind, setup, seed, notes, started, entries FROM games WHERE id = ?1",
        )?
        .query_row([id], |row| row.try_into())
        .optional()
        .map_err(blame)?
        .ok_or(StoreError::NoSuchGame)?;
    let kind: Kind = kind.parse().map_err(bad_game)?;
    let mut select =
        connection.prepare_cached("SELECT line FROM entries WHERE game = ?1 ORDER BY place")?;
    let entries: Vec<Entry> = select
        .query_map([number], |row| row.get::<_, String>(0))?
        .map(|line| Entry::read(kind, &line.map_err(blame)?).map_err(bad_game))
        .collect::<Result<_, _>>()?;
    if entries.len() != length as usize {
        return Err(bad_game("Some of its moves are missing."));
    }
    Ok(SavedGame {
        id: id.into(),
        record: Record {
            started: Timestamp::from_millisecond(started).unwrap_or_default(),
            setup: Setup::read(kind, &setup).map_err(bad_game)?,
            entries,
        },
        seed,
        notes,
    })
}
