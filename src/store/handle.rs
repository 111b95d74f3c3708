//! The database's connections, and what happens when its file turns out to be damaged.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rusqlite::{Connection, Params};

use super::change::QueuedChange;
use super::error::{FileFault, FileWarning};
use super::{StoreError, connect};
use crate::words::Text;

/// A handle on the database. Clones share their connections.
#[derive(Clone)]
pub struct Store(pub(super) Arc<Connections>);

pub(super) struct Connections {
    /// Opened when first needed, so that reading never holds up a move. The first is for
    /// statistics, which take long. They are declared first so that the writer closes last, which
    /// folds the write-ahead log into the file.
    readers: [Mutex<Option<Connection>>; 4],
    pub writer: Mutex<Connection>,
    /// Moves that wait for the writer.
    pub queue: Mutex<Vec<QueuedChange>>,
    /// The file, if the writer was opened on one.
    file: Option<PathBuf>,
    pub warning: OnceLock<FileWarning>,
}

impl Store {
    pub(super) fn new(writer: Connection, file: Option<PathBuf>) -> Self {
        Self(Arc::new(Connections {
            readers: Default::default(),
            writer: Mutex::new(writer),
            queue: Mutex::default(),
            file,
            warning: OnceLock::new(),
        }))
    }

    pub fn in_memory() -> Result<Self, StoreError> {
        Ok(Self::new(connect::memory()?, None))
    }

    #[cfg(test)]
    pub fn writer(&self) -> parking_lot::MutexGuard<'_, Connection> {
        self.0.writer.lock()
    }

    /// Why nothing is being saved, if that is so.
    pub fn warning(&self) -> Option<Text> {
        self.0.warning.get().map(FileWarning::text)
    }

    fn file_in_use(&self) -> Option<&PathBuf> {
        self.0
            .file
            .as_ref()
            .filter(|_| self.0.warning.get().is_none())
    }

    pub(super) fn write<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = job(&mut self.0.writer.lock());
        self.watch(result)
    }

    /// Runs one statement, and says how many rows it changed.
    pub(super) fn execute(
        &self,
        statement: &str,
        values: impl Params,
    ) -> Result<usize, StoreError> {
        self.write(|connection| Ok(connection.execute(statement, values)?))
    }

    pub(super) fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read_with(&self.0.readers[1..], job)
    }

    pub(super) fn read_at_length<T>(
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
            *reader = connect::reader(file).ok();
        }
        let Some(connection) = reader.as_mut() else {
            return self.write(job);
        };
        let result = job(connection);
        self.watch(result)
    }

    /// Stops using the file as soon as it turns out to be damaged: writing on would spread that.
    pub(super) fn watch<T>(&self, result: Result<T, StoreError>) -> Result<T, StoreError> {
        if matches!(result, Err(StoreError::Damaged)) {
            let mut writer = self.0.writer.lock();
            if let Some(file) = self.file_in_use() {
                connect::leave_untouched(&writer, true)?;
                *writer = connect::memory()?;
                let warning = FileWarning {
                    fault: FileFault::Damaged,
                    file: file.clone(),
                };
                // The caller may be in the middle of a game, which goes on without an error.
                let _ = writeln!(io::stderr(), "parlor: {}", warning.text());
                let _ = self.0.warning.set(warning);
            }
        }
        result
    }

    /// The error for a game that a table has saved and the store cannot find.
    pub(super) fn missing(&self) -> StoreError {
        match (&self.0.file, self.warning()) {
            (Some(_), Some(_)) => StoreError::Damaged,
            _ => StoreError::NoSuchGame,
        }
    }
}
