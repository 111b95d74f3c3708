//! People's own dare packs, and the dares that the host has hidden.

use rusqlite::{OptionalExtension, params};

use super::{Store, StoreError};

impl Store {
    /// Each pack's name and how many dares it holds, by name.
    pub fn packs(&self) -> Result<Vec<(String, u32)>, StoreError> {
        self.read(|connection| {
            let mut select = connection.prepare("SELECT name, size FROM packs ORDER BY name")?;
            let packs = select.query_map([], |row| row.try_into())?;
            Ok(packs.collect::<Result<_, _>>()?)
        })
    }

    pub fn pack(&self, name: &str) -> Result<Option<Vec<String>>, StoreError> {
        let select = "SELECT dares FROM packs WHERE name = ?1";
        let text: Option<String> = self.read(|connection| {
            let text = connection.query_row(select, [name], |row| row.get(0));
            Ok(text.optional()?)
        })?;
        Ok(text.map(|text| text.lines().map(String::from).collect()))
    }

    /// Adds a pack, or replaces the one of that name.
    pub fn save_pack(&self, name: &str, dares: &[String]) -> Result<(), StoreError> {
        let save = "INSERT OR REPLACE INTO packs (name, size, dares) VALUES (?1, ?2, ?3)";
        self.execute(save, params![name, dares.len() as i64, dares.join("\n")])
            .map(drop)
    }

    /// Whether there was such a pack.
    pub fn remove_pack(&self, name: &str) -> Result<bool, StoreError> {
        Ok(self.execute("DELETE FROM packs WHERE name = ?1", [name])? > 0)
    }

    pub fn hidden_dares(&self) -> Result<Vec<String>, StoreError> {
        self.read(|connection| {
            let mut select = connection.prepare("SELECT dare FROM hidden_dares ORDER BY dare")?;
            let dares = select.query_map([], |row| row.get(0))?;
            Ok(dares.collect::<Result<_, _>>()?)
        })
    }

    pub fn hide_dare(&self, dare: &str) -> Result<(), StoreError> {
        let hide = "INSERT OR IGNORE INTO hidden_dares (dare) VALUES (?1)";
        self.execute(hide, [dare]).map(drop)
    }

    pub fn unhide_dare(&self, dare: &str) -> Result<(), StoreError> {
        self.execute("DELETE FROM hidden_dares WHERE dare = ?1", [dare])
            .map(drop)
    }
}
