//! Typed values that an owner has stored, each as JSON with the version of its shape.

use rusqlite::{Connection, OptionalExtension, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Store, StoreError};
use crate::record::Name;
use crate::token::OwnerId;

/// A type of which an owner stores one value, or one value per key.
pub trait Stored: Serialize + DeserializeOwned {
    /// One word, which no other type has. It never changes.
    const NAME: &'static str;
    /// Increase this, and add a step to [`upgrade`](Self::upgrade), whenever a released shape changes.
    const VERSION: u32 = 1;

    /// Turns the JSON of `version` into that of the next. `None` if it is not of that shape.
    fn upgrade(_version: u32, _json: Value) -> Option<Value> {
        None
    }
}

/// A stored type that is also included in downloads.
pub trait Exported: Stored {
    /// Merges in the value from a download. Merging it a second time changes nothing.
    fn merge(&mut self, theirs: Self);
}

/// A value as the database and a download hold it.
pub struct StoredJson {
    /// Its type's name, and then its key if it has one.
    pub name: String,
    pub version: u32,
    pub json: String,
}

/// An [`Exported`] type, for code that handles them all.
#[derive(Clone, Copy)]
pub struct ExportedType {
    name: &'static str,
    merge: fn(Option<&StoredJson>, &StoredJson) -> Result<StoredJson, StoreError>,
}

impl ExportedType {
    pub const fn of<T: Exported>() -> Self {
        Self {
            name: T::NAME,
            merge: |ours, theirs| {
                let mut value: T = ours.unwrap_or(theirs).read()?;
                value.merge(theirs.read()?);
                StoredJson::of(theirs.name.clone(), &value)
            },
        }
    }

    pub fn is_type_of(&self, value: &StoredJson) -> bool {
        value.name.split(' ').next() == Some(self.name)
    }

    /// Fails if `value` cannot be read as this type.
    pub fn check(&self, value: &StoredJson) -> Result<(), StoreError> {
        (self.merge)(None, value).map(drop)
    }
}

/// The name that was given last, in a page or a terminal.
#[derive(Serialize, Deserialize)]
pub struct LastName(pub Name);

impl Stored for LastName {
    const NAME: &'static str = "name";
}

impl Exported for LastName {
    fn merge(&mut self, _theirs: Self) {}
}

fn name_of<T: Stored>(key: &str) -> String {
    format!("{} {key}", T::NAME).trim_end().into()
}

impl StoredJson {
    pub fn of<T: Stored>(name: String, value: &T) -> Result<Self, StoreError> {
        let json = serde_json::to_string(value);
        Ok(Self {
            name,
            version: T::VERSION,
            json: json.map_err(|error| StoreError::Database(error.to_string()))?,
        })
    }

    pub fn read<T: Stored>(&self) -> Result<T, StoreError> {
        let unreadable = || StoreError::Unreadable(T::NAME);
        if self.version == T::VERSION {
            return serde_json::from_str(&self.json).map_err(|_| unreadable());
        }
        if self.version > T::VERSION {
            return Err(unreadable());
        }
        let mut json = serde_json::from_str(&self.json).map_err(|_| unreadable())?;
        for version in self.version..T::VERSION {
            json = T::upgrade(version, json).ok_or_else(unreadable)?;
        }
        serde_json::from_value(json).map_err(|_| unreadable())
    }

    fn from_row(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (name, version, json) = row.try_into()?;
        Ok(Self {
            name,
            version,
            json,
        })
    }

    fn find(
        connection: &Connection,
        owner: OwnerId,
        name: &str,
    ) -> Result<Option<Self>, StoreError> {
        let select = "SELECT name, version, value FROM settings WHERE owner = ?1 AND name = ?2";
        let mut select = connection.prepare_cached(select)?;
        let found = select.query_row(params![owner, name], Self::from_row);
        Ok(found.optional()?)
    }

    fn write(&self, connection: &Connection, owner: OwnerId) -> Result<(), StoreError> {
        let save = "INSERT INTO settings (owner, name, version, value) VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT DO UPDATE SET version = ?3, value = ?4";
        let values = params![owner, self.name, self.version, self.json];
        connection.prepare_cached(save)?.execute(values)?;
        Ok(())
    }
}

impl Store {
    /// `None` if there is none. One that cannot be read is an error, and is left as it is.
    pub fn load<T: Stored>(&self) -> Result<Option<T>, StoreError> {
        self.load_at("")
    }

    pub fn load_at<T: Stored>(&self, key: &str) -> Result<Option<T>, StoreError> {
        let name = name_of::<T>(key);
        let found = self.read(|connection| StoredJson::find(connection, self.owner, &name))?;
        found.map(|found| found.read()).transpose()
    }

    /// The value at every key, with the key.
    pub fn load_all<T: Stored>(&self) -> Result<Vec<(String, T)>, StoreError> {
        let prefix = format!("{} ", T::NAME);
        let rows = self.stored_json(&prefix)?.into_iter();
        rows.map(|row| Ok((row.name[prefix.len()..].into(), row.read()?)))
            .collect()
    }

    pub fn save<T: Stored>(&self, value: &T) -> Result<(), StoreError> {
        self.save_at("", value)
    }

    pub fn save_at<T: Stored>(&self, key: &str, value: &T) -> Result<(), StoreError> {
        let json = StoredJson::of(name_of::<T>(key), value)?;
        self.transact(|connection| json.write(connection, self.owner))
    }

    /// Reads, changes and saves in one transaction, so that no other change is lost. `change` must
    /// not use the store.
    pub fn update<T: Stored + Default, R>(
        &self,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, StoreError> {
        self.transact(|connection| {
            let mut value = self.load_within(connection)?;
            let result = change(&mut value);
            StoredJson::of(T::NAME.into(), &value)?.write(connection, self.owner)?;
            Ok(result)
        })
    }

    /// The same, for two values that change together.
    pub fn update_both<A: Stored + Default, B: Stored + Default, R>(
        &self,
        change: impl FnOnce(&mut A, &mut B) -> R,
    ) -> Result<R, StoreError> {
        self.transact(|connection| {
            let mut first = self.load_within(connection)?;
            let mut second = self.load_within(connection)?;
            let result = change(&mut first, &mut second);
            StoredJson::of(A::NAME.into(), &first)?.write(connection, self.owner)?;
            StoredJson::of(B::NAME.into(), &second)?.write(connection, self.owner)?;
            Ok(result)
        })
    }

    fn load_within<T: Stored + Default>(&self, connection: &Connection) -> Result<T, StoreError> {
        let found = StoredJson::find(connection, self.owner, T::NAME)?;
        found.map_or_else(|| Ok(T::default()), |found| found.read())
    }

    pub fn remove<T: Stored>(&self) -> Result<(), StoreError> {
        let remove = "DELETE FROM settings WHERE owner = ?1 AND name = ?2";
        self.execute(remove, params![self.owner, T::NAME]).map(drop)
    }

    /// Every value whose name starts with `prefix`, by name.
    pub fn stored_json(&self, prefix: &str) -> Result<Vec<StoredJson>, StoreError> {
        // Every character of a name sorts before a tilde.
        let select = "SELECT name, version, value FROM settings
                      WHERE owner = ?1 AND name >= ?2 AND name < ?2 || '~' ORDER BY name";
        self.read(|connection| {
            let mut select = connection.prepare_cached(select)?;
            let rows = select.query_map(params![self.owner, prefix], StoredJson::from_row)?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Merges each value from a download into the stored one.
    pub(super) fn merge_within(
        &self,
        connection: &Connection,
        values: &[(ExportedType, StoredJson)],
    ) -> Result<(), StoreError> {
        for (exported, theirs) in values {
            let ours = StoredJson::find(connection, self.owner, &theirs.name)?;
            (exported.merge)(ours.as_ref(), theirs)?.write(connection, self.owner)?;
        }
        Ok(())
    }
}
