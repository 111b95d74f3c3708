//! Opening, backing up and closing a database that is kept in a folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::connect;
use super::database::Database;
use super::error::{FileFault, FileWarning};
use super::file::{self, beside, file_in, has_log, immutable, size};
use super::{Store, StoreError};
use crate::token::{OwnerId, random_letters};

impl Store {
    /// Opens the host's part of the database in `folder`, or in the platform's data folder. If it
    /// cannot be used, the store lives in memory and has a [`warning`](Self::warning).
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        let (fault, file) = match file_in(folder) {
            None => (FileFault::NoFolder, PathBuf::new()),
            Some(file) => match file::writer(&file) {
                Ok(writer) => return Ok(Database::new(writer, Some(file)).store_of(OwnerId::HOST)),
                Err(fault) => (fault, file),
            },
        };
        let store = Self::in_memory()?;
        let _ = store.database.0.warning.set(FileWarning { fault, file });
        Ok(store)
    }

    /// Makes `backup` the database of a folder that has none, and returns that folder.
    ///
    /// # Errors
    /// `AlreadyExists` if it has one, and `InvalidData` unless the backup is whole. A failure leaves
    /// no database.
    pub fn start_from_backup(
        folder: Option<&Path>,
        mut backup: impl io::Read,
    ) -> io::Result<PathBuf> {
        let file = file_in(folder).ok_or_else(|| io::Error::other("there is no data folder"))?;
        if file.exists() || has_log(&file) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let folder = file.parent().unwrap_or(&file);
        super::private::create_folder(folder)?;
        let draft = beside(&file, ".restored");
        let mut fill = || {
            let mut copy = super::private::create(&draft)?;
            io::copy(&mut backup, &mut copy)?;
            copy.sync_all()?;
            file::check_whole(&draft).map_err(|_| io::ErrorKind::InvalidData)?;
            fs::rename(&draft, &file)
        };
        fill().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        Ok(folder.into())
    }

    /// Whether there is a database in `folder`, or in the platform's data folder.
    pub fn exists(folder: Option<&Path>) -> bool {
        file_in(folder).is_some_and(|file| file.exists())
    }

    /// Opens a read-only or partly damaged database for reading, so that its games can still be exported.
    pub fn salvage(folder: Option<&Path>) -> Option<Self> {
        let file = file_in(folder).filter(|file| size(file).is_ok_and(|size| size > 0))?;
        let open = |name: &Path| {
            let connection = connect::reader(name).ok()?;
            if file::version(&connection).ok()? == 1 {
                connection
                    .execute_batch(include_str!("v1_as_v2.sql"))
                    .ok()?;
            }
            Some(Database::new(connection, None).store_of(OwnerId::HOST))
        };
        // In immutable mode SQLite creates no files beside the database. That mode is safe only if
        // no other process has the file open, and it would ignore a write-ahead log.
        let may_be_in_use = beside(&file, "-wal").exists();
        let shared = may_be_in_use.then(|| open(&file)).flatten();
        shared.or_else(|| open(&immutable(&file).filter(|_| !has_log(&file))?))
    }
}

impl Database {
    /// The data folder, unless nothing is being saved there.
    pub fn folder(&self) -> Option<&Path> {
        self.file_in_use()?.parent()
    }

    /// Writes everyone's data, as it stands at one moment, to a new file. Others may go on writing.
    ///
    /// # Errors
    /// `AlreadyExists` if there is such a file. A failure leaves no part of a copy under its name.
    pub fn back_up(&self, to: &Path) -> io::Result<()> {
        let to = std::path::absolute(to)?;
        let draft = to.with_added_extension(format!("{}.part", random_letters()));
        File::create_new(&to)?;
        super::private::create(&draft).inspect_err(|_| drop(fs::remove_file(&to)))?;
        let copy = |connection: &mut Connection| Ok(file::copy(connection, &draft));
        let copied = match self.read_slow_query(copy) {
            Ok(Ok(())) => fs::rename(&draft, &to),
            Ok(Err(fault)) => Err(io::Error::other(fault.copy_error_text().to_string())),
            Err(error) => Err(io::Error::other(error)),
        };
        copied.inspect_err(|_| drop([&draft, &to].map(fs::remove_file)))
    }

    /// Writes a backup to `out`, through a temporary file in the data folder.
    pub fn back_up_into(&self, out: &mut impl io::Write) -> io::Result<()> {
        let file = self.file_in_use().ok_or(io::ErrorKind::NotFound)?;
        let copy = beside(file, &format!(".backup-{}", random_letters()));
        self.back_up(&copy)?;
        let opened = File::open(&copy);
        // Delete the file now. It can still be read while open, and an interruption leaves nothing
        // behind.
        fs::remove_file(&copy)?;
        io::copy(&mut opened?, out)?;
        out.flush()
    }

    /// Checkpoints the write-ahead log, even if handles still exist, unless another process has the
    /// file open. Every later change is refused.
    pub fn close(&self) {
        let mut readers = self.0.readers.each_ref().map(|reader| reader.lock());
        self.finish_writing(self.0.writer.lock());
        let mut writer = self.0.writer.lock();
        readers.iter_mut().for_each(|reader| **reader = None);
        if let Ok(nothing) = Connection::open_in_memory_with_flags(OpenFlags::SQLITE_OPEN_READ_ONLY)
        {
            if self.file_in_use().is_some() {
                let _ = writer.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            }
            *writer = nothing;
        }
        let file = self.0.file.clone().unwrap_or_default();
        let _ = self.0.warning.set(FileWarning {
            fault: FileFault::Closed,
            file,
        });
    }
}
