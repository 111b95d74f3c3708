//! Finding whose room a link or a short code leads to.

use rusqlite::{OptionalExtension, params};

use super::database::Database;
use super::{Store, StoreError};
use crate::token::OwnerId;

impl Store {
    /// Makes these the keys of this owner's room, unless one of them is another room's.
    pub fn claim_room_keys(&self, keys: &[String]) -> Result<bool, StoreError> {
        self.transact(|connection| {
            for key in keys {
                let taken = "SELECT 1 FROM room_keys WHERE key = ?1 AND owner != ?2";
                if connection
                    .prepare(taken)?
                    .exists(params![key, self.owner])?
                {
                    return Ok(false);
                }
            }
            connection.execute("DELETE FROM room_keys WHERE owner = ?1", [self.owner])?;
            for key in keys {
                let add = "INSERT INTO room_keys (key, owner) VALUES (?1, ?2)";
                connection.execute(add, params![key, self.owner])?;
            }
            Ok(true)
        })
    }
}

impl Database {
    /// The room may have ended since, and it still has to check the key itself.
    pub fn owner_of_room(&self, key: &str) -> Result<Option<OwnerId>, StoreError> {
        self.read(|connection| {
            let select = "SELECT owner FROM room_keys WHERE key = ?1";
            let mut select = connection.prepare_cached(select)?;
            Ok(select.query_row([key], |row| row.get(0)).optional()?)
        })
    }
}
