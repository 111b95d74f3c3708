//! Everything that is kept between runs, in one SQLite database.
//!
//! When the file cannot be used, at the start or later, it is left as it is and the store carries
//! on in memory, with a [warning](Store::warning).

mod changes;
mod error;
mod games;
mod import;
mod lists;
mod open;
mod packs;
mod settings;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rusqlite::{Connection, Params};

pub use error::StoreError;
pub use games::SavedGame;
pub use import::Imported;
pub use lists::{Listed, Summary};
pub use settings::LAST_NAME;

/// A handle on the database. Clones share their connections.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    /// Opened when first needed, so that reading never holds up a move. The first is for
    /// statistics, which take long. They are declared first so that the writer closes last, which
    /// folds the write-ahead log into the file.
    readers: [Mutex<Option<Connection>>; 4],
    writer: Mutex<Connection>,
    /// Moves that wait for the writer.
    queue: Mutex<Vec<changes::Waiting>>,
    /// The file, if the writer was opened on one.
    file: Option<PathBuf>,
    warning: OnceLock<String>,
}

impl Store {
    fn new(writer: Connection, file: Option<PathBuf>) -> Self {
        Self(Arc::new(Shared {
            readers: Default::default(),
            writer: Mutex::new(writer),
            queue: Mutex::default(),
            file,
            warning: OnceLock::new(),
        }))
    }

    /// Why nothing is being saved, if that is so.
    pub fn warning(&self) -> Option<&str> {
        self.0.warning.get().map(String::as_str)
    }

    fn file_in_use(&self) -> Option<&PathBuf> {
        self.0.file.as_ref().filter(|_| self.warning().is_none())
    }

    fn write<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = job(&mut self.0.writer.lock());
        self.watch(result)
    }

    /// Runs one statement, and says how many rows it changed.
    fn execute(&self, statement: &str, values: impl Params) -> Result<usize, StoreError> {
        self.write(|connection| Ok(connection.execute(statement, values)?))
    }

    fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read_with(&self.0.readers[1..], job)
    }

    fn read_at_length<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read_with(&self.0.readers[..1], job)
    }

    fn read_with<T>(
        &self,
        readers: &[Mutex<Option<Connection>>],
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(file) = self.file_in_use() else {
            return self.write(job);
        };
        let free = readers.iter().find_map(Mutex::try_lock);
        let mut reader = free.unwrap_or_else(|| readers[0].lock());
        if reader.is_none() {
            *reader = open::reader(file).ok();
        }
        let Some(connection) = reader.as_mut() else {
            return self.write(job);
        };
        let result = job(connection);
        self.watch(result)
    }

    /// Stops using the file as soon as it turns out to be damaged: writing on would spread that.
    fn watch<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if matches!(result, Err(StoreError::Damaged)) {
            let mut writer = self.0.writer.lock();
            if let Some(file) = self.file_in_use() {
                open::leave_untouched(&writer, true)?;
                *writer = open::memory()?;
                let warning = open::Fault::Damaged.warning(file);
                // The caller may be in the middle of a game, which goes on without an error.
                let _ = writeln!(io::stderr(), "parlor: {warning}");
                let _ = self.0.warning.set(warning);
            }
        }
        result
    }

    /// The error for a game that a table has saved and the store cannot find.
    fn missing(&self) -> StoreError {
        match (&self.0.file, self.warning()) {
            (Some(_), Some(_)) => StoreError::Damaged,
            _ => StoreError::NoSuchGame,
        }
    }
}
