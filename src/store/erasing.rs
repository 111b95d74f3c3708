//! Deleting one game or all of an owner's data, leaving no trace of it.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::database::Database;
use super::quota::bytes_in_use;
use super::{Store, StoreError};
use crate::token::{GameId, OwnerId, OwnerSecret};

/// More in one commit would keep other people's moves waiting.
const GAMES_AT_ONCE: u32 = 100;
const EXPIRED_AT_ONCE: u32 = 50;
/// At home, a database up to this size is vacuumed after a deletion.
const REWRITTEN_BYTES: u64 = 64 << 20;

impl Store {
    /// Removes a game, damaged or not, from this owner's history and so from their statistics.
    pub fn delete_game(&self, id: &GameId) -> Result<(), StoreError> {
        self.transact(|connection| delete_or_hand_over(connection, self.owner, id))
    }

    /// Removes all of the owner's data, and returns the IDs of their games. Shared games stay with
    /// the other players, the owner's devices stay linked, and a family member stays let in.
    pub fn delete_everything(&self) -> Result<Vec<GameId>, StoreError> {
        self.staging().erase()?;
        let games = self.erase()?;
        self.database.clear_traces(&[self.owner])?;
        Ok(games)
    }

    /// The same, but also unlinks their devices and removes them from the family.
    pub fn remove_owner(&self) -> Result<Vec<GameId>, StoreError> {
        self.execute("DELETE FROM devices WHERE owner = ?1", [self.owner])?;
        self.shut_out()?;
        self.delete_everything()
    }

    pub(super) fn erase(&self) -> Result<Vec<GameId>, StoreError> {
        let mut games = Vec::new();
        loop {
            let batch = self.transact(|connection| erase_batch(connection, self.owner))?;
            if batch.is_empty() {
                return Ok(games);
            }
            games.extend(batch);
        }
    }
}

impl Database {
    /// Removes one batch of the visitors who have been away for `absence`, and returns them. Call
    /// it until it returns none. The host and the family never expire.
    pub fn expire_visitors(&self, absence: Duration) -> Result<Vec<OwnerId>, StoreError> {
        let seconds = i64::try_from(absence.as_secs()).unwrap_or(i64::MAX);
        let gone: Vec<OwnerId> = self.read(|connection| {
            let select = "SELECT owner FROM owners WHERE let_in_as IS NULL AND seen < unixepoch() - ?1 LIMIT ?2";
            let mut select = connection.prepare(select)?;
            let gone = select.query_map(params![seconds, EXPIRED_AT_ONCE], |row| row.get(0))?;
            Ok(gone.collect::<Result<_, _>>()?)
        })?;
        for &owner in &gone {
            let store = self.store_of(owner);
            store.execute("DELETE FROM devices WHERE owner = ?1", [owner])?;
            store.erase()?;
        }
        if !gone.is_empty() {
            self.clear_traces(&gone)?;
        }
        Ok(gone)
    }

    /// SQLite overwrites deleted data with zeros, but its write-ahead log and the backups made by
    /// migrations still contain it.
    #[cfg_attr(
        not(native),
        expect(unused_variables, reason = "a browser keeps no copies")
    )]
    fn clear_traces(&self, owners: &[OwnerId]) -> Result<(), StoreError> {
        self.write(|connection| {
            let bytes = bytes_in_use(connection)?;
            if self.visitors_quota().is_none() && bytes <= REWRITTEN_BYTES {
                // This also clears stale copies of rows that moved between pages. It needs free
                // disk space, and deleting must work on a full disk, so ignore a failure.
                let _ = connection.execute_batch("VACUUM");
            }
            Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
        })?;
        #[cfg(native)]
        if let Some(file) = self.file_in_use() {
            let removed = super::file::remove_copies_that_hold(file, owners);
            removed.map_err(|error| StoreError::Database(error.to_string()))?;
        }
        Ok(())
    }
}

/// Removes one batch of the owner's games and returns them. Once none are left, removes their other data.
fn erase_batch(connection: &Connection, owner: OwnerId) -> Result<Vec<GameId>, StoreError> {
    let select = "SELECT id FROM held_games WHERE holder = ?1 AND begun
                  UNION ALL SELECT id FROM held_games WHERE holder = ?1 AND NOT begun LIMIT ?2";
    let games: Vec<GameId> = connection
        .prepare_cached(select)?
        .query_map(params![owner, GAMES_AT_ONCE], |row| {
            Ok(row.get::<_, String>(0)?.as_str().into())
        })?
        .collect::<Result<_, _>>()?;
    for id in &games {
        delete_or_hand_over(connection, owner, id)?;
    }
    if !games.is_empty() {
        return Ok(games);
    }
    let stop_waiting = "UPDATE invitations SET terms = json_set(terms,
            '$.players', json((SELECT json_group_array(json(value)) FROM json_each(terms, '$.players')
                               WHERE value -> '$.owner' != ?1)),
            '$.revision', (terms ->> '$.revision') + 1)
        WHERE game IS NULL AND instr(terms, ?1) AND json_valid(terms)";
    connection
        .prepare_cached(stop_waiting)?
        .execute([serde_json::json!(owner).to_string()])?;
    for statement in [
        "DELETE FROM invitations WHERE owner = ?1 AND game IS NULL",
        "DELETE FROM packs WHERE owner = ?1",
        "DELETE FROM photo_decks WHERE owner = ?1",
        "DELETE FROM hidden_dares WHERE owner = ?1",
        "DELETE FROM settings WHERE owner = ?1 AND name != 'open'",
        "DELETE FROM room_keys WHERE owner = ?1",
        "DELETE FROM reports WHERE owner = ?1 OR reporter = ?1",
        "DELETE FROM owners WHERE owner = ?1 AND let_in_as IS NULL
         AND NOT EXISTS (SELECT 1 FROM devices WHERE owner = ?1)",
    ] {
        connection.prepare_cached(statement)?.execute([owner])?;
    }
    Ok(games)
}

/// Deletes a game, unless it is shared. Then the others keep its record, and nothing else of `owner`'s.
fn delete_or_hand_over(
    connection: &Connection,
    owner: OwnerId,
    id: &GameId,
) -> Result<(), StoreError> {
    let changes = |statement| -> Result<bool, StoreError> {
        Ok(connection
            .prepare_cached(statement)?
            .execute(params![id.as_str(), owner])?
            > 0)
    };
    let delete = "DELETE FROM games WHERE id = ?1 AND owner = ?2
                  AND NOT EXISTS (SELECT 1 FROM shares WHERE game = number)";
    if changes(delete)? {
        return Ok(());
    }
    let end_share =
        "DELETE FROM shares WHERE owner = ?2 AND game = (SELECT number FROM games WHERE id = ?1)";
    // Drop the deck: the dares that were not drawn belong to the old owner.
    let hand_on = "UPDATE games SET owner = (SELECT min(owner) FROM shares WHERE game = number), deck = NULL,
                       other_bytes = max(0, other_bytes - coalesce((SELECT size FROM decks WHERE decks.number = deck), 0))
                   WHERE id = ?1 AND owner = ?2";
    if !changes(end_share)? && !changes(hand_on)? {
        return Err(StoreError::NoSuchGame);
    }
    let [device, nobody] = [owner, OwnerSecret::fresh().owner()]
        .map(|it| format!(r#""device":{}"#, serde_json::json!(it)));
    let unseat = "UPDATE games SET notes = replace(notes, ?2, ?3) WHERE id = ?1";
    connection
        .prepare_cached(unseat)?
        .execute([id.as_str(), &device, &nobody])?;
    Ok(())
}
