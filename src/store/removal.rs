//! The store's part in removing a visitor: the operator's request, and the visitor's traces in
//! others' data.

use parlor_rules::Chance;
use rusqlite::{Params, params};

use super::database::Database;
use super::saved_game::load;
use super::{Store, StoreError};
use crate::record::{Entry, Record};
use crate::token::{GameId, InviteToken, NightId, OwnerId};

impl Database {
    /// The visitors that the operator has asked to remove.
    pub fn removals(&self) -> Result<Vec<OwnerId>, StoreError> {
        self.column("SELECT owner FROM removals", [])
    }

    fn column<T: rusqlite::types::FromSql>(
        &self,
        select: &str,
        values: impl Params,
    ) -> Result<Vec<T>, StoreError> {
        self.read(|connection| {
            let mut select = connection.prepare_cached(select)?;
            let rows = select.query_map(values, |row| row.get(0))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }
}

impl Store {
    pub fn ask_for_removal(&self) -> Result<(), StoreError> {
        let ask = "INSERT INTO removals VALUES (?1) ON CONFLICT DO NOTHING";
        self.execute(ask, [self.owner]).map(drop)
    }

    pub fn finish_removal(&self) -> Result<(), StoreError> {
        self.execute("DELETE FROM removals WHERE owner = ?1", [self.owner])
            .map(drop)
    }

    /// The owners of the rooms in which this one is or was a guest.
    pub fn hosts_visited(&self) -> Result<Vec<OwnerId>, StoreError> {
        let select = "SELECT owner FROM settings WHERE name = 'room' AND instr(value, ?1)";
        self.database.column(select, [self.owner_as_json()])
    }

    /// The invitations with no game yet that this owner has sent, or has sat down at.
    pub fn pending_invitations(&self) -> Result<Vec<InviteToken>, StoreError> {
        let select =
            "SELECT token FROM invitations WHERE game IS NULL AND (owner = ?1 OR instr(terms, ?2))";
        let tokens: Vec<String> = self
            .database
            .column(select, params![self.owner, self.owner_as_json()])?;
        Ok(tokens.iter().map(|it| it.as_str().into()).collect())
    }

    /// The games that are in this owner's history and in another's.
    pub fn shared_games(&self) -> Result<Vec<GameId>, StoreError> {
        let select = "SELECT id FROM held_games WHERE holder = ?1 AND EXISTS (SELECT 1 FROM shares WHERE game = number)";
        let ids: Vec<String> = self.database.column(select, [self.owner])?;
        Ok(ids.iter().map(|it| it.as_str().into()).collect())
    }

    /// The games of this owner's game night.
    pub fn games_of_night(&self, night: &NightId) -> Result<Vec<GameId>, StoreError> {
        let select = "SELECT id FROM games WHERE owner = ?1 AND night = ?2";
        let ids: Vec<String> = self
            .database
            .column(select, params![self.owner, night.as_str()])?;
        Ok(ids.iter().map(|it| it.as_str().into()).collect())
    }

    fn owner_as_json(&self) -> String {
        serde_json::json!(self.owner).to_string()
    }

    /// Changes the words in a game's record, given its notes. The moves must stay as they are.
    pub fn reword_game(
        &self,
        id: &GameId,
        reword: impl FnOnce(&mut Record, &str) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        // Use the host's store, so that no quota can block this.
        self.database.store_of(OwnerId::HOST).transact(|connection| {
            let mut game = load(connection, self.owner, id)?;
            let before = game.record.entries.clone();
            reword(&mut game.record, &game.notes)?;
            let mut grown = 0;
            for (place, (old, new)) in before.iter().zip(&game.record.entries).enumerate() {
                if old != new {
                    let line = format!("{new:#}");
                    grown += line.len() as i64 - format!("{old:#}").len() as i64;
                    let save = "UPDATE entries SET line = ?3 WHERE place = ?2 AND game = (SELECT number FROM games WHERE id = ?1)";
                    connection.execute(save, params![id.as_str(), place as i64, line])?;
                    // Each dare of a game night is played at a table whose deck is that one dare.
                    if let Entry::Chance(Chance::Dare(dare)) = old {
                        let drop_deck = "UPDATE games SET deck = NULL, other_bytes = other_bytes - ?3
                                         WHERE id = ?1 AND (SELECT dares FROM decks WHERE decks.number = deck) = ?2";
                        connection.execute(drop_deck, params![id.as_str(), dare, dare.len() as i64])?;
                    }
                }
            }
            let save = "UPDATE games SET setup = ?2, tally = NULL, log_bytes = log_bytes + ?3 WHERE id = ?1";
            connection.execute(save, params![id.as_str(), format!("{:#}", game.record.setup), grown])?;
            Ok(())
        })
    }
}
