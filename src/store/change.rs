//! One change to a saved game, as SQL.

use std::sync::mpsc;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension, params};

use super::quota::Allowance;
use super::{SavedGame, StoreError};
use crate::record::{Entry, MOST_BYTES, MOST_ENTRIES, Progress};
use crate::token::{GameId, OwnerId};

/// How long a game with no moves is kept, in case its page is still open.
pub(super) const UNSTARTED_LIFETIME: SignedDuration = SignedDuration::from_hours(7 * 24);
/// Room for a record's lines before its settings.
const HEADING_BYTES: usize = 100;
/// About what the database adds to a game, with its tally and indexes, and to each line of its log.
const GAME_BYTES: usize = 600;
const ENTRY_BYTES: usize = 12;

/// A change, and the channel for its result.
pub(super) type QueuedChange = (Change, mpsc::Sender<Result<(), StoreError>>);

/// Lines to add to a game's log, and the columns that change with them.
pub(super) struct Change {
    allowance: Allowance,
    id: String,
    pub new: Option<GameRow>,
    lines: Vec<String>,
    /// The log's length with these lines.
    length: usize,
    pub begun: bool,
    over: bool,
    tally: String,
    /// What replaces the game's notes.
    pub notes: Option<String>,
}

pub(super) struct GameRow {
    kind: &'static str,
    setup: String,
    seed: [u8; 32],
    dares: String,
    notes: String,
    started: i64,
    pub undated: bool,
}

impl Change {
    pub fn adding<'a>(
        allowance: Allowance,
        id: &GameId,
        entries: impl IntoIterator<Item = &'a Entry>,
        after: &Progress,
        tally: &str,
    ) -> Self {
        Self {
            allowance,
            id: id.to_string(),
            new: None,
            lines: entries.into_iter().map(|it| format!("{it:#}")).collect(),
            length: after.entries(),
            begun: after.is_begun(),
            over: after.status().is_over(),
            tally: tally.into(),
            notes: None,
        }
    }

    pub fn creating(
        allowance: Allowance,
        game: &SavedGame,
        dares: &[String],
        more: &[Entry],
        after: &Progress,
        tally: &str,
    ) -> Self {
        let record = &game.record;
        let new = GameRow {
            kind: record.setup.kind().id(),
            setup: format!("{:#}", record.setup),
            seed: game.seed,
            dares: dares.join("\n"),
            notes: game.notes.clone(),
            started: record.started.as_millisecond(),
            undated: false,
        };
        Self {
            new: Some(new),
            ..Self::adding(
                allowance,
                &game.id,
                record.entries.iter().chain(more),
                after,
                tally,
            )
        }
    }

    pub fn apply(&self, connection: &Connection) -> Result<(), StoreError> {
        self.allowance
            .spend(connection, |connection| self.write(connection))
    }

    fn write(&self, connection: &Connection) -> Result<(), StoreError> {
        let owner = self.allowance.owner;
        if let Some(new) = &self.new {
            purge_unstarted(connection)?;
            new.insert(connection, owner, &self.id)?;
        }
        let (number, length, bytes, begun, over): (i64, i64, i64, bool, bool) = connection
            .prepare_cached(
                "SELECT number, entries, log_bytes + octet_length(setup), begun, over
                 FROM held_games WHERE id = ?1 AND holder = ?2",
            )?
            .query_row(params![self.id, owner], |row| row.try_into())
            .optional()?
            .ok_or(StoreError::NoSuchGame)?;
        if length != (self.length - self.lines.len()) as i64 {
            return Err(StoreError::MovedOn);
        }
        let added: usize = self.lines.iter().map(|line| line.len() + 1).sum();
        // Keep every saved game small enough that its record can be imported again.
        if self.length > MOST_ENTRIES || bytes as usize + added + HEADING_BYTES > MOST_BYTES {
            return Err(StoreError::GameTooLong);
        }
        let now = Timestamp::now().as_millisecond();
        let beside_the_log = self.lines.len() * ENTRY_BYTES;
        connection
            .prepare_cached(
                "UPDATE games SET entries = ?2, updated = ?3, tally = ?4,
                     log_bytes = log_bytes + ?5, other_bytes = other_bytes + ?6,
                     played = max(?3, 1 + (
                         SELECT coalesce(max(played), 0) FROM games
                         WHERE owner = ?7 AND (begun OR awaited) AND NOT over))
                 WHERE number = ?1",
            )?
            .execute(params![
                number,
                self.length as i64,
                now,
                self.tally,
                added as i64,
                beside_the_log as i64,
                owner
            ])?;
        // Set these only if they change, since setting them rewrites several indexes regardless.
        if (self.begun && !begun) || self.over != over {
            connection
                .prepare_cached("UPDATE games SET begun = ?2, over = ?3 WHERE number = ?1")?
                .execute(params![number, self.begun || begun, self.over])?;
        }
        if let Some(notes) = &self.notes {
            connection.execute(
                "UPDATE games SET notes = ?2 WHERE number = ?1",
                params![number, notes],
            )?;
        }
        let mut insert = connection
            .prepare_cached("INSERT INTO entries (game, place, line) VALUES (?1, ?2, ?3)")?;
        for (place, line) in (length..).zip(&self.lines) {
            insert.execute(params![number, place, line])?;
        }
        Ok(())
    }
}

impl GameRow {
    fn insert(&self, connection: &Connection, owner: OwnerId, id: &str) -> rusqlite::Result<()> {
        let mut insert = connection.prepare_cached(
            "INSERT INTO games
                 (id, kind, setup, seed, deck, notes, started, updated, undated, entries, begun, over,
                  owner, other_bytes)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, 0, 0, 0, ?9, ?10)",
        )?;
        let deck = deck_number(connection, &self.dares)?;
        insert.execute(params![
            id,
            self.kind,
            self.setup,
            self.seed,
            deck,
            self.notes,
            self.started,
            self.undated,
            owner,
            (GAME_BYTES + self.setup.len() + self.notes.len() + self.dares.len()) as i64
        ])?;
        Ok(())
    }
}

/// Deletes a few old games that have no moves. Only a few, so that no move waits long.
fn purge_unstarted(connection: &Connection) -> rusqlite::Result<()> {
    let mut purge = connection.prepare_cached(
        "DELETE FROM games WHERE number IN
             (SELECT number FROM games WHERE NOT begun AND started < ?1 LIMIT 20)",
    )?;
    let oldest = Timestamp::now() - UNSTARTED_LIFETIME;
    purge.execute([oldest.as_millisecond()]).map(drop)
}

fn deck_number(connection: &Connection, dares: &str) -> rusqlite::Result<Option<i64>> {
    if dares.is_empty() {
        return Ok(None);
    }
    let deck = params![dares.len() as i64, dares];
    let select = "SELECT number FROM decks WHERE size = ?1 AND dares = ?2";
    let known = connection.query_row(select, deck, |row| row.get(0));
    if let Some(number) = known.optional()? {
        return Ok(Some(number));
    }
    connection.execute("INSERT INTO decks (size, dares) VALUES (?1, ?2)", deck)?;
    Ok(Some(connection.last_insert_rowid()))
}
