//! Small things remembered between runs.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::database::Database;
use super::{Store, StoreError};
use crate::token::OwnerId;

/// The setting that holds the name given last, in either front end.
pub const LAST_NAME: &str = "name";

impl Store {
    /// What was last remembered under `name`. A value that cannot be read counts as none.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let json = self.read(|connection| {
            let select = "SELECT value FROM settings WHERE owner = ?1 AND name = ?2";
            let mut select = connection.prepare_cached(select)?;
            Ok(select.query_row(params![self.owner, name], |row| row.get::<_, String>(0))?)
        });
        serde_json::from_str(&json.ok()?).ok()
    }

    pub fn remember(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        let json = serde_json::to_string(value)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        let save = "INSERT INTO settings (owner, name, value) VALUES (?1, ?2, ?3)
                    ON CONFLICT DO UPDATE SET value = ?3";
        self.execute(save, params![self.owner, name, json])
            .map(drop)
    }

    /// All that is remembered and can be read, by name.
    pub fn settings(&self) -> Result<Vec<(String, Value)>, StoreError> {
        let select = "SELECT name, value FROM settings WHERE owner = ?1 ORDER BY name";
        self.database.values(select, self.owner)
    }

    /// The name to remember something under that two servers on one folder must not share.
    pub fn name_for_this_server(&self, name: &str) -> String {
        #[cfg(native)]
        if let Some(turn) = &*self.database.0.server_turn.lock()
            && turn.number > 1
        {
            return format!("{name} of server {}", turn.number);
        }
        name.into()
    }
}

impl Database {
    /// What each owner has remembered under `name`.
    pub fn recall_everywhere<T: DeserializeOwned>(&self, name: &str) -> Vec<(OwnerId, T)> {
        let select = "SELECT owner, value FROM settings WHERE name = ?1";
        self.values(select, name).unwrap_or_default()
    }

    fn values<K: rusqlite::types::FromSql, T: DeserializeOwned>(
        &self,
        select: &str,
        wanted: impl rusqlite::ToSql,
    ) -> Result<Vec<(K, T)>, StoreError> {
        let rows: Vec<(K, String)> = self.read(|connection| {
            let mut select = connection.prepare(select)?;
            let rows = select.query_map([wanted], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })?;
        let read = |(key, json): (K, String)| Some((key, serde_json::from_str(&json).ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }
}
