//! Opening the database, and playing on in memory when that fails.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::Store;

const FILE_NAME: &str = "parlor.db";
const MIGRATIONS: &[M] = &[M::up(include_str!("v1.sql"))];

impl Store {
    /// Opens the database in `folder`, or in the platform's data folder. If it cannot be used,
    /// the store lives in memory and has a [`warning`](Self::warning).
    pub fn open(folder: Option<&Path>) -> anyhow::Result<Self> {
        match on_disk(folder) {
            Ok(connection) => Ok(Self {
                connection: Arc::new(Mutex::new(connection)),
                warning: None,
            }),
            Err(error) => Ok(Self {
                warning: Some(format!("Games will not be saved: {error:#}.").into()),
                ..Self::in_memory()?
            }),
        }
    }

    pub fn in_memory() -> anyhow::Result<Self> {
        Ok(Self {
            connection: Arc::new(Mutex::new(prepare(Connection::open_in_memory()?)?)),
            warning: None,
        })
    }
}

fn on_disk(folder: Option<&Path>) -> anyhow::Result<Connection> {
    let usual = directories::ProjectDirs::from("", "", "parlor");
    let folder = folder.or(usual.as_ref().map(|dirs| dirs.data_dir()));
    let folder = folder.ok_or_else(|| anyhow::anyhow!("there is no data folder"))?;
    std::fs::create_dir_all(folder)?;
    prepare(Connection::open(folder.join(FILE_NAME))?)
}

fn prepare(mut connection: Connection) -> anyhow::Result<Connection> {
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
    )?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    Ok(connection)
}
