//! A game as it is kept, and reading one from its rows.

use std::fmt::Display;

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{Connection, OptionalExtension, params};

use super::StoreError;
use crate::record::{Entry, Ladder, Record, Setup};
use crate::token::{GameId, OwnerId};
use crate::words::{Text, t};

/// A game's record, and what it needs to go on being played.
pub struct SavedGame {
    pub id: GameId,
    pub record: Record,
    /// The secret seed for its chance outcomes.
    pub seed: [u8; 32],
    /// JSON that the store keeps and does not read.
    pub notes: String,
}

fn bad_game(why: impl Display) -> StoreError {
    StoreError::BadGame(Text::plain(why))
}

/// A value of the wrong type means that one game is damaged. An SQLite error concerns the whole file.
fn game_or_file_error(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(_) => error.into(),
        None => StoreError::BadGame(t!(store_game_unreadable)),
    }
}

/// To be called inside a transaction, so that the row and the log agree.
pub(super) fn load(
    connection: &Connection,
    holder: OwnerId,
    id: &GameId,
) -> Result<SavedGame, StoreError> {
    type Row = (i64, String, String, [u8; 32], String, i64, u32);
    let (number, kind, setup, seed, notes, started, length): Row = connection
        .prepare_cached(
            "SELECT number, kind, setup, seed, notes, started, entries FROM held_games
             WHERE id = ?1 AND holder = ?2",
        )?
        .query_row(params![id.as_str(), holder], |row| row.try_into())
        .optional()
        .map_err(game_or_file_error)?
        .ok_or(StoreError::NoSuchGame)?;
    let kind: Kind = kind.parse().map_err(bad_game)?;
    let mut select =
        connection.prepare_cached("SELECT line FROM entries WHERE game = ?1 ORDER BY place")?;
    let entries: Vec<Entry> = select
        .query_map([number], |row| row.get::<_, String>(0))?
        .map(|line| {
            Entry::read(Ladder::any(kind), &line.map_err(game_or_file_error)?).map_err(bad_game)
        })
        .collect::<Result<_, _>>()?;
    if entries.len() != length as usize {
        return Err(StoreError::BadGame(t!(store_game_incomplete)));
    }
    Ok(SavedGame {
        id: id.clone(),
        record: Record {
            started: Timestamp::from_millisecond(started).unwrap_or_default(),
            setup: Setup::read(kind, &setup).map_err(bad_game)?,
            entries,
        },
        seed,
        notes,
    })
}
