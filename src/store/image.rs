//! Opening the database in a browser, where SQLite has no real file to use.

use std::ffi::CStr;

use rusqlite::{Connection, OpenFlags};

use super::{Database, Store, StoreError, connect};
use crate::token::OwnerId;

impl Store {
    /// Opens the database through the SQLite file system that is registered as `name`, and brings
    /// it up to date.
    pub fn in_file_system(name: &CStr) -> Result<Self, StoreError> {
        let mut connection =
            Connection::open_with_flags_and_vfs("parlor.db", OpenFlags::default(), name)?;
        // The file is already in memory, so a large cache would only duplicate it. With an
        // exclusive lock, SQLite need not rewrite the first page on each commit to notify other
        // connections.
        connection.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY;
             PRAGMA cache_size = -1024; PRAGMA temp_store = MEMORY;",
        )?;
        connect::migrate(&mut connection)?;
        Ok(Database::new(connection, None).store_of(OwnerId::HOST))
    }
}
