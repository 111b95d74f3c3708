//! Saved games: a row each, and a row for every entry of their logs.

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{OptionalExtension, Transaction, TransactionBehavior, params};

use super::{Store, StoreError};
use crate::record::{Entry, Progress, Record, Setup};

/// A game's record, and what it needs to go on being played.
pub struct SavedGame {
    pub id: String,
    pub record: Record,
    /// The secret that its chance outcomes come from.
    pub seed: [u8; 32],
    /// JSON that the store keeps and does not read.
    pub notes: String,
}

/// A game in a list.
pub struct Summary {
    pub id: String,
    pub kind: Kind,
    pub names: Vec<String>,
    pub updated: Timestamp,
}

impl Store {
    /// Saves a new game whose log is its record's entries and then `more`.
    pub fn create_game(
        &self,
        game: &SavedGame,
        dares: &[String],
        more: &[Entry],
        after: &Progress,
    ) -> Result<(), StoreError> {
        let mut connection = self.connection.lock();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let Record {
            started,
            setup,
            entries,
        } = &game.record;
        transaction.execute(
            "INSERT INTO games (id, kind, setup, seed, deck, notes, started, updated, entries, begun, over)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, 0, 0, 0)",
            params![
                game.id, setup.kind().id(), setup.to_string(), game.seed,
                deck_number(&transaction, dares)?, game.notes, started.as_millisecond()
            ],
        )?;
        append(&transaction, &game.id, 0, entries.iter().chain(more), after)?;
        Ok(transaction.commit()?)
    }

    /// Adds entries, all or none, unless another process has added some first.
    pub fn append(&self, id: &str, entries: &[Entry], after: &Progress) -> Result<(), StoreError> {
        let mut connection = self.connection.lock();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        append(
            &transaction,
            id,
            after.entries() - entries.len(),
            entries.iter(),
            after,
        )?;
        Ok(transaction.commit()?)
    }

    /// The ID of the one game in the history whose ID is `prefix`, or starts with it.
    pub fn resolve_id(&self, prefix: &str) -> Result<String, StoreError> {
        let prefix = prefix.trim().to_ascii_lowercase();
        let connection = self.connection.lock();
        // Every character of an ID sorts before a tilde.
        let mut select = connection.prepare(
            "SELECT id FROM games WHERE id >= ?1 AND id < ?1 || '~' AND (begun OR id = ?1) LIMIT 2",
        )?;
        let ids = select.query_map([&prefix], |row| row.get(0))?;
        let mut ids: Vec<String> = ids.collect::<Result<_, _>>()?;
        match ids.pop().filter(|_| !prefix.is_empty()) {
            None => Err(StoreError::NoSuchGame),
            Some(id) if ids.is_empty() => Ok(id),
            Some(_) => Err(StoreError::AmbiguousId),
        }
    }

    /// How long the game's log is on disk.
    pub fn log_length(&self, id: &str) -> Result<usize, StoreError> {
        let connection = self.connection.lock();
        let mut select = connection.prepare_cached("SELECT entries FROM games WHERE id = ?1")?;
        let length: Option<u32> = select.query_row([id], |row| row.get(0)).optional()?;
        length
            .map(|length| length as usize)
            .ok_or(StoreError::NoSuchGame)
    }

    pub fn game(&self, id: &str) -> Result<SavedGame, StoreError> {
        let mut connection = self.connection.lock();
        let transaction = connection.transaction()?;
        let (number, kind, setup, seed, notes, started): (i64, String, String, _, _, i64) =
            transaction
                .query_row(
                    "SELECT number, kind, setup, seed, notes, started FROM games WHERE id = ?1",
                    [id],
                    |row| row.try_into(),
                )
                .optional()?
                .ok_or(StoreError::NoSuchGame)?;
        let kind = kind
            .parse::<Kind>()
            .map_err(|error| StoreError::BadGame(error.to_string()))?;
        let mut select = transaction
            .prepare_cached("SELECT line FROM entries WHERE game = ?1 ORDER BY place")?;
        let entries = select
            .query_map([number], |row| row.get::<_, String>(0))?
            .map(|line| Entry::read(kind, &line?).map_err(StoreError::BadGame))
            .collect::<Result<_, _>>()?;
        let record = Record {
            started: Timestamp::from_millisecond(started).unwrap_or_default(),
            setup: Setup::read(kind, &setup).map_err(StoreError::BadGame)?,
            entries,
        };
        Ok(SavedGame {
            id: id.into(),
            record,
            seed,
            notes,
        })
    }

    /// The dares that the game was started with.
    pub fn dares_of(&self, id: &str) -> Result<Vec<String>, StoreError> {
        let select =
            "SELECT dares FROM games JOIN decks ON decks.number = games.deck WHERE id = ?1";
        let text: Option<String> = self
            .connection
            .lock()
            .query_row(select, [id], |row| row.get(0))
            .optional()?;
        Ok(text.unwrap_or_default().lines().map(String::from).collect())
    }

    /// The games that can be resumed, latest first.
    pub fn unfinished(&self, most: u32) -> Result<Vec<Summary>, StoreError> {
        let connection = self.connection.lock();
        let mut select = connection.prepare_cached(
            "SELECT id, kind, setup, updated FROM games WHERE begun AND NOT over ORDER BY updated DESC LIMIT ?1",
        )?;
        let rows =
            select.query_map([most], |row| <(String, String, String, i64)>::try_from(row))?;
        let summary = |(id, kind, setup, updated): (String, String, String, i64)| {
            let kind = kind.parse().ok()?;
            let names = Setup::read(kind, &setup)
                .ok()?
                .players()
                .iter()
                .map(|player| player.name.to_string())
                .collect();
            Some(Summary {
                id,
                kind,
                names,
                updated: Timestamp::from_millisecond(updated).ok()?,
            })
        };
        Ok(rows.filter_map(|row| summary(row.ok()?)).collect())
    }
}

fn append<'a>(
    transaction: &Transaction,
    id: &str,
    from: usize,
    entries: impl Iterator<Item = &'a Entry>,
    after: &Progress,
) -> Result<(), StoreError> {
    let number: i64 = transaction
        .prepare_cached(
            "UPDATE games SET entries = ?3, begun = ?4, over = ?5, updated = ?6
             WHERE id = ?1 AND entries = ?2 RETURNING number",
        )?
        .query_row(
            params![
                id,
                from as i64,
                after.entries() as i64,
                after.is_begun(),
                after.status().is_over(),
                Timestamp::now().as_millisecond()
            ],
            |row| row.get(0),
        )
        .optional()?
        .ok_or(StoreError::MovedOn)?;
    let mut insert = transaction
        .prepare_cached("INSERT INTO entries (game, place, line) VALUES (?1, ?2, ?3)")?;
    for (place, entry) in (from as i64..).zip(entries) {
        insert.execute(params![number, place, entry.to_string()])?;
    }
    Ok(())
}

fn deck_number(transaction: &Transaction, dares: &[String]) -> rusqlite::Result<Option<i64>> {
    if dares.is_empty() {
        return Ok(None);
    }
    let text = dares.join("\n");
    let deck = params![text.len() as i64, text];
    let known = transaction.query_row(
        "SELECT number FROM decks WHERE size = ?1 AND dares = ?2",
        deck,
        |row| row.get(0),
    );
    match known.optional()? {
        Some(number) => Ok(Some(number)),
        None => transaction.query_row(
            "INSERT INTO decks (size, dares) VALUES (?1, ?2) RETURNING number",
            deck,
            |row| row.get(0),
        ),
    }
}
