//! Small things remembered between runs.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, StoreError};

/// The setting that holds the name given last, in either front end.
pub const LAST_NAME: &str = "name";

impl Store {
    /// What was last remembered under `name`. A value that cannot be read counts as none.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let select = "SELECT value FROM settings WHERE name = ?1";
        let json: String = self
            .read(|connection| Ok(connection.query_row(select, [name], |row| row.get(0))?))
            .ok()?;
        serde_json::from_str(&json).ok()
    }

    pub fn remember(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        let json = serde_json::to_string(value)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        let save = "INSERT OR REPLACE INTO settings (name, value) VALUES (?1, ?2)";
        self.execute(save, [name, &json]).map(drop)
    }
}
