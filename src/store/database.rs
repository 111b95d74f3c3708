//! The database's connections, and what happens when its file turns out to be damaged or gone.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, MutexGuard};
use rusqlite::Connection;

use super::change::QueuedChange;
use super::error::{FileFault, FileWarning};
#[cfg(native)]
use super::file::{self, FileIdentity};
use super::quota::StorageMeter;
use super::{StoreError, connect};

/// Everyone's data. What one owner may see is read through a [`Store`](super::Store). Clones share
/// their connections.
#[derive(Clone)]
pub struct Database(pub(super) Arc<Connections>);

/// A connection, and how many times the file had been replaced when it was opened.
type Reader = Mutex<Option<(Connection, u32)>>;

pub(super) struct Connections {
    /// Separate connections, so that reading never delays a move. Each opens when first needed. The
    /// first is for slow queries such as statistics. They are declared first so that the writer
    /// closes last, which checkpoints the write-ahead log.
    pub readers: [Reader; 4],
    pub writer: Mutex<Connection>,
    /// Moves that wait for the writer.
    pub queue: Mutex<Vec<QueuedChange>>,
    /// Held during a restore, so that only one runs at a time.
    pub restoring: Mutex<()>,
    /// The file, if the writer was opened on one.
    pub file: Option<PathBuf>,
    #[cfg(native)]
    identity: Mutex<Option<FileIdentity>>,
    replacements: AtomicU32,
    pub warning: OnceLock<FileWarning>,
    /// The most bytes that a visitor may store.
    pub quota: OnceLock<u64>,
    pub meter: OnceLock<Arc<dyn StorageMeter>>,
}

impl Database {
    pub(super) fn new(writer: Connection, file: Option<PathBuf>) -> Self {
        Self(Arc::new(Connections {
            readers: Default::default(),
            writer: Mutex::new(writer),
            queue: Mutex::default(),
            restoring: Mutex::default(),
            #[cfg(native)]
            identity: Mutex::new(file.as_deref().and_then(file::identity)),
            file,
            replacements: AtomicU32::new(0),
            warning: OnceLock::new(),
            quota: OnceLock::new(),
            meter: OnceLock::new(),
        }))
    }

    pub(super) fn file_in_use(&self) -> Option<&PathBuf> {
        let is_usable = self.0.warning.get().is_none();
        self.0.file.as_ref().filter(|_| is_usable)
    }

    pub(super) fn write<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut writer = self.0.writer.lock();
        let result = job(&mut writer);
        self.finish_writing(writer);
        self.check_for_damage(result)
    }

    /// Unlocks the writer fairly, or a job with many commits would keep moves waiting.
    #[cfg(native)]
    pub(super) fn finish_writing(&self, mut writer: MutexGuard<Connection>) {
        self.recreate_if_deleted(&mut writer);
        MutexGuard::unlock_fair(writer);
    }

    /// If the file was deleted, the writer can still read it, so write the whole database out
    /// again. If that fails, play continues with a warning.
    #[cfg(native)]
    fn recreate_if_deleted(&self, writer: &mut Connection) {
        let mut identity = self.0.identity.lock();
        let Some(path) = self
            .file_in_use()
            .filter(|path| file::identity(path) != *identity)
        else {
            return;
        };
        match file::recreate(writer, path) {
            Ok(()) => {
                *identity = file::identity(path);
                self.0.replacements.fetch_add(1, Ordering::SeqCst);
            }
            Err(fault) => self.warn(fault, path.clone()),
        }
    }

    #[cfg(not(native))]
    pub(super) fn finish_writing(&self, _: MutexGuard<Connection>) {}

    pub(super) fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read_with(&self.0.readers[1..], job)
    }

    pub(super) fn read_slow_query<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read_with(&self.0.readers[..1], job)
    }

    fn read_with<T>(
        &self,
        readers: &[Reader],
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(file) = self.file_in_use() else {
            return self.write(job);
        };
        let free = readers.iter().find_map(Mutex::try_lock);
        let mut reader = free.unwrap_or_else(|| readers[0].lock());
        let replacements = self.0.replacements.load(Ordering::SeqCst);
        if reader
            .as_ref()
            .is_none_or(|(_, seen)| *seen != replacements)
        {
            *reader = connect::reader(file).ok().zip(Some(replacements));
        }
        let Some((connection, _)) = reader.as_mut() else {
            return self.write(job);
        };
        let result = job(connection);
        self.check_for_damage(result)
    }

    /// Stops using the file if `result` shows that it is damaged, since more writes could make it worse.
    pub(super) fn check_for_damage<T>(
        &self,
        result: Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if matches!(result, Err(StoreError::Damaged)) {
            let mut writer = self.0.writer.lock();
            if let Some(file) = self.file_in_use() {
                connect::skip_checkpoint_on_close(&writer, true)?;
                *writer = connect::memory()?;
                self.warn(FileFault::Damaged, file.clone());
            }
        }
        result
    }

    /// Warns without returning an error, so that a game in progress can continue.
    fn warn(&self, fault: FileFault, file: PathBuf) {
        let warning = FileWarning { fault, file };
        let _ = writeln!(io::stderr(), "parlor: {}", warning.text());
        let _ = self.0.warning.set(warning);
    }

    /// The error for a game that a table has saved and the store cannot find.
    pub(super) fn missing(&self) -> StoreError {
        match (&self.0.file, self.0.warning.get().map(|it| &it.fault)) {
            (Some(_), Some(FileFault::Damaged)) => StoreError::Damaged,
            _ => StoreError::NoSuchGame,
        }
    }
}
