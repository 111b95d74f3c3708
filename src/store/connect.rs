//! Making a connection, and bringing a database up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::StoreError;

/// A released step is never edited: a change of format is a new step at the end.
fn migrations() -> [M<'static>; VERSION] {
    [
        M::up(include_str!("v1.sql")),
        M::up(include_str!("v2.sql")),
        M::up_with_hook(
            concat!(include_str!("v3.sql"), include_str!("v3_devices.sql")),
            super::v3::migrate,
        ),
        M::up(include_str!("v4.sql")),
    ]
}

pub const VERSION: usize = 4;
/// How long to wait for another process's lock.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub fn memory() -> Result<Connection, StoreError> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection)?;
    Ok(connection)
}

pub fn reader(file: &Path) -> rusqlite::Result<Connection> {
    connect(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub fn connect(file: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    let flags = access | OpenFlags::SQLITE_OPEN_NO_MUTEX | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(file, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    // Without this, SQLite replans some cached statements every time their values are bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

/// Sets whether closing the connection skips the checkpoint, and so leaves the file unchanged.
pub fn skip_checkpoint_on_close(connection: &Connection, leave: bool) -> rusqlite::Result<()> {
    let setting = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
    connection.set_db_config(setting, leave).map(drop)
}

pub fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    let migrated = Migrations::from_iter(migrations()).to_latest(connection);
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => StoreError::Database(other.to_string()),
    })
}
