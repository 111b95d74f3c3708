//! An owner's own dare packs, and the dares that they have hidden.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Store, StoreError};

impl Store {
    /// Each pack's name and how many dares it holds, by name.
    pub fn packs(&self) -> Result<Vec<(String, u32)>, StoreError> {
        self.read(|connection| {
            let select = "SELECT name, size FROM packs WHERE owner = ?1 ORDER BY name";
            let mut select = connection.prepare(select)?;
            let packs = select.query_map([self.owner], |row| row.try_into())?;
            Ok(packs.collect::<Result<_, _>>()?)
        })
    }

    pub fn pack(&self, name: &str) -> Result<Option<Vec<String>>, StoreError> {
        self.read(|connection| self.pack_within(connection, name))
    }

    pub(super) fn pack_within(
        &self,
        connection: &Connection,
        name: &str,
    ) -> Result<Option<Vec<String>>, StoreError> {
        let select = "SELECT dares FROM packs WHERE owner = ?1 AND name = ?2";
        let text = connection.query_row(select, params![self.owner, name], |row| {
            row.get::<_, String>(0)
        });
        Ok(text
            .optional()?
            .map(|text| text.lines().map(String::from).collect()))
    }

    /// Adds a pack, or replaces the one of that name.
    pub fn save_pack(&self, name: &str, dares: &[String]) -> Result<(), StoreError> {
        self.transact(|connection| self.save_pack_within(connection, name, dares))
    }

    pub(super) fn save_pack_within(
        &self,
        connection: &Connection,
        name: &str,
        dares: &[String],
    ) -> Result<(), StoreError> {
        let save = "INSERT INTO packs (owner, name, size, dares) VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT DO UPDATE SET name = ?2, size = ?3, dares = ?4";
        connection.execute(
            save,
            params![self.owner, name, dares.len() as i64, dares.join("\n")],
        )?;
        Ok(())
    }

    /// Returns whether there was such a pack.
    pub fn remove_pack(&self, name: &str) -> Result<bool, StoreError> {
        let remove = "DELETE FROM packs WHERE owner = ?1 AND name = ?2";
        Ok(self.execute(remove, params![self.owner, name])? > 0)
    }

    pub fn hidden_dares(&self) -> Result<Vec<String>, StoreError> {
        self.read(|connection| {
            let select = "SELECT dare FROM hidden_dares WHERE owner = ?1 ORDER BY dare";
            let mut select = connection.prepare_cached(select)?;
            let dares = select.query_map([self.owner], |row| row.get(0))?;
            Ok(dares.collect::<Result<_, _>>()?)
        })
    }

    pub fn hide_dare(&self, dare: &str) -> Result<(), StoreError> {
        self.hide_dares(&[dare])
    }

    pub fn hide_dares(&self, dares: &[impl AsRef<str>]) -> Result<(), StoreError> {
        self.transact(|connection| self.hide_within(connection, dares))
    }

    pub(super) fn hide_within(
        &self,
        connection: &Connection,
        dares: &[impl AsRef<str>],
    ) -> Result<(), StoreError> {
        let hide = "INSERT INTO hidden_dares (owner, dare) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        let mut hide = connection.prepare(hide)?;
        for dare in dares {
            hide.execute(params![self.owner, dare.as_ref()])?;
        }
        Ok(())
    }

    pub fn unhide_dare(&self, dare: &str) -> Result<(), StoreError> {
        let unhide = "DELETE FROM hidden_dares WHERE owner = ?1 AND dare = ?2";
        self.execute(unhide, params![self.owner, dare]).map(drop)
    }
}
