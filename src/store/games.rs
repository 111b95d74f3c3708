//! Finding and loading one saved game.

use rusqlite::{OptionalExtension, params};

use super::database::Database;
use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::token::{GameId, OwnerId};

impl Store {
    /// The ID of the one game in the history whose ID is `prefix`, or starts with it.
    pub fn resolve_id(&self, prefix: &str) -> Result<GameId, StoreError> {
        let prefix = prefix.trim().to_ascii_lowercase();
        let mut ids: Vec<String> = self.read(|connection| {
            // Every character of an ID sorts before a tilde.
            let mut select = connection.prepare(
                "SELECT id FROM held_games
                 WHERE holder = ?2 AND id >= ?1 AND id < ?1 || '~' AND (begun OR id = ?1) LIMIT 2",
            )?;
            let ids = select.query_map(params![prefix, self.owner], |row| row.get(0))?;
            Ok(ids.collect::<Result<_, _>>()?)
        })?;
        match ids.pop().filter(|_| !prefix.is_empty()) {
            None => Err(StoreError::NoSuchGame),
            Some(id) if ids.is_empty() => Ok(id.as_str().into()),
            Some(_) => Err(StoreError::AmbiguousId),
        }
    }

    /// How long the game's log is on disk, and its notes there.
    pub fn length_and_notes(&self, id: &GameId) -> Result<(usize, String), StoreError> {
        let found: Option<(u32, String)> = self.read(|connection| {
            let select = "SELECT entries, notes FROM held_games WHERE id = ?1 AND holder = ?2";
            let mut select = connection.prepare_cached(select)?;
            let found = select.query_row(params![id.as_str(), self.owner], |row| row.try_into());
            Ok(found.optional()?)
        })?;
        let (length, notes) = found.ok_or_else(|| self.database.missing())?;
        Ok((length as usize, notes))
    }

    /// Replaces the notes `old` with `new`, unless another process has changed them first.
    pub fn replace_notes(&self, id: &GameId, old: &str, new: &str) -> Result<(), StoreError> {
        let save = "UPDATE games SET notes = ?4 WHERE id = ?1 AND owner = ?2 AND notes = ?3";
        match self.execute(save, params![id.as_str(), self.owner, old, new])? {
            0 if self.holds(id)? => Err(StoreError::MovedOn),
            0 => Err(self.database.missing()),
            _ => Ok(()),
        }
    }

    /// Whether the game is this owner's, or shared with them.
    pub fn holds(&self, id: &GameId) -> Result<bool, StoreError> {
        match self.length_and_notes(id) {
            Err(StoreError::NoSuchGame | StoreError::Damaged) => Ok(false),
            length => length.map(|_| true),
        }
    }

    /// The game as it was saved. Its lines are parsed, but not yet checked against the rules.
    pub fn game(&self, id: &GameId) -> Result<SavedGame, StoreError> {
        self.read(|connection| load(&*connection.transaction()?, self.owner, id))
    }

    /// A game's stored text, even if it is not a valid record.
    pub fn raw_text_of(&self, id: &GameId) -> Result<String, StoreError> {
        let select = "SELECT CAST(concat_ws(char(10), 'game ' || kind, setup,
                          (SELECT group_concat(line, char(10) ORDER BY place) FROM entries WHERE game = number)) AS BLOB)
                      FROM held_games WHERE id = ?1 AND holder = ?2";
        let bytes: Vec<u8> = self.read(|connection| {
            Ok(connection.query_row(select, params![id.as_str(), self.owner], |row| row.get(0))?)
        })?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The dares that the game was started with.
    pub fn dares_of(&self, id: &GameId) -> Result<Vec<String>, StoreError> {
        let select = "SELECT dares FROM held_games JOIN decks ON decks.number = deck
                      WHERE id = ?1 AND holder = ?2";
        let text: Option<String> = self.read(|connection| {
            let text =
                connection.query_row(select, params![id.as_str(), self.owner], |row| row.get(0));
            Ok(text.optional()?)
        })?;
        Ok(text.unwrap_or_default().lines().map(String::from).collect())
    }

    /// Lists a game among the unfinished ones before anyone has moved in it.
    pub fn list_on_home_page(&self, id: &GameId) -> Result<(), StoreError> {
        let mark = "UPDATE games SET awaited = 1 WHERE id = ?1 AND owner = ?2";
        self.execute(mark, params![id.as_str(), self.owner])
            .map(drop)
    }
}

impl Database {
    /// The game's owner, for a request that is authorized by a link or a token.
    pub fn owner_of(&self, id: &GameId) -> Result<OwnerId, StoreError> {
        let owner = self.read(|connection| {
            let mut select = connection.prepare_cached("SELECT owner FROM games WHERE id = ?1")?;
            Ok(select
                .query_row([id.as_str()], |row| row.get(0))
                .optional()?)
        })?;
        owner.ok_or(StoreError::NoSuchGame)
    }
}
