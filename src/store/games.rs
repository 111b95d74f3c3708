//! Finding, loading and deleting one saved game.

use rusqlite::OptionalExtension;

use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::token::GameId;

impl Store {
    /// The ID of the one game in the history whose ID is `prefix`, or starts with it.
    pub fn resolve_id(&self, prefix: &str) -> Result<GameId, StoreError> {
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
            Some(id) if ids.is_empty() => Ok(id.as_str().into()),
            Some(_) => Err(StoreError::AmbiguousId),
        }
    }

    /// How long the game's log is on disk.
    pub fn log_length(&self, id: &GameId) -> Result<usize, StoreError> {
        let length: Option<u32> = self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT entries FROM games WHERE id = ?1")?;
            Ok(select
                .query_row([id.as_str()], |row| row.get(0))
                .optional()?)
        })?;
        Ok(length.ok_or_else(|| self.missing())? as usize)
    }

    /// The game as it was saved. Its lines have been read, but not yet judged by the rules.
    pub fn game(&self, id: &GameId) -> Result<SavedGame, StoreError> {
        self.read(|connection| load(&*connection.transaction()?, id))
    }

    /// The dares that the game was started with.
    pub fn dares_of(&self, id: &GameId) -> Result<Vec<String>, StoreError> {
        let select =
            "SELECT dares FROM games JOIN decks ON decks.number = games.deck WHERE id = ?1";
        let text: Option<String> = self.read(|connection| {
            let text = connection.query_row(select, [id.as_str()], |row| row.get(0));
            Ok(text.optional()?)
        })?;
        Ok(text.unwrap_or_default().lines().map(String::from).collect())
    }

    /// Removes a game, damaged or not, from the history and so from the statistics.
    pub fn delete_game(&self, id: &GameId) -> Result<(), StoreError> {
        match self.execute("DELETE FROM games WHERE id = ?1", [id.as_str()])? {
            0 => Err(StoreError::NoSuchGame),
            _ => Ok(()),
        }
    }
}
