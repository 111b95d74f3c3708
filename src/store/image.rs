//! A database as bytes, for a browser, whose storage is no file that SQLite can open.

use rusqlite::{Connection, MAIN_DB};

use super::{Database, Store, StoreError, connect};
use crate::token::OwnerId;

impl Store {
    /// Opens a copy of `image` in memory, brought up to date. An empty one is a new database.
    pub fn from_image(image: &[u8]) -> Result<Self, StoreError> {
        let mut fresh = connect::memory()?;
        let fresh = fresh.serialize(MAIN_DB)?;
        let image = if image.is_empty() { &fresh[..] } else { image };
        // Opened so, it lies in one piece of memory, and is read without a copy.
        let mut connection = Connection::open_in_memory()?;
        connection.deserialize_read_exact(MAIN_DB, image, image.len(), false)?;
        connect::migrate(&mut connection)?;
        Ok(Database::new(connection, None).store_of(OwnerId::HOST))
    }

    /// Shows `look` the whole database as it is now.
    pub fn with_image<T>(&self, look: impl FnOnce(&[u8]) -> T) -> Result<T, StoreError> {
        self.database
            .write(|connection| Ok(look(&connection.serialize(MAIN_DB)?)))
    }
}
