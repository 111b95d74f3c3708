//! Opening the database without harming a file that cannot be used.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::connect::{MIGRATIONS, PATIENCE, connect, leave_untouched, migrate, reader};
use super::error::{FileFault, FileWarning};
use super::{Store, StoreError};
use crate::token;

const FILE_NAME: &str = "parlor.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");
/// A file up to this size is checked through before it is written to. In a larger one that would
/// slow the start, so damage there is found when it is reached.
const CHECKED_BYTES: u64 = 1024 * 1024;
/// SQLite's smallest page.
const PAGE_BYTES: u64 = 512;

impl Store {
    /// Opens the database in `folder`, or in the platform's data folder. If it cannot be used,
    /// the store lives in memory and has a [`warning`](Self::warning).
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        let (fault, file) = match file_in(folder) {
            None => (FileFault::NoFolder, PathBuf::new()),
            Some(file) => match writer(&file) {
                Ok(connection) => return Ok(Self::new(connection, Some(file))),
                Err(fault) => (fault, file),
            },
        };
        let store = Self::in_memory()?;
        let _ = store.0.warning.set(FileWarning { fault, file });
        Ok(store)
    }

    /// Opens, only to read, a database that cannot be written or is partly damaged, so that games
    /// can still be got out of it.
    pub fn salvage(folder: Option<&Path>) -> Option<Self> {
        let file = file_in(folder).filter(|file| size(file).is_ok_and(|size| size > 0))?;
        let open = |name: &Path| {
            let connection = reader(name).ok()?;
            let is_current = version(&connection).ok()? == MIGRATIONS.len();
            is_current.then(|| Self::new(connection, None))
        };
        // Told that the file will not change, SQLite makes no files beside it. That is so only if
        // no other process has it open, and it would overlook a write-ahead log.
        let may_be_in_use = beside(&file, "-wal").exists();
        let shared = may_be_in_use.then(|| open(&file)).flatten();
        shared.or_else(|| open(&immutable(&file).filter(|_| !has_log(&file))?))
    }
}

/// The path is made absolute, or SQLite would take a folder called `file:…` for a URI.
fn file_in(folder: Option<&Path>) -> Option<PathBuf> {
    let usual = || directories::ProjectDirs::from("", "", "parlor");
    let file = match folder {
        Some(folder) => folder.join(FILE_NAME),
        None => usual()?.data_dir().join(FILE_NAME),
    };
    std::path::absolute(file).ok()
}

fn beside(file: &Path, suffix: &str) -> PathBuf {
    file.with_file_name(format!("{FILE_NAME}{suffix}"))
}

fn size(file: &Path) -> io::Result<u64> {
    Ok(fs::metadata(file)?.len())
}

fn has_log(file: &Path) -> bool {
    size(&beside(file, "-wal")).is_ok_and(|size| size > 0)
}

fn immutable(file: &Path) -> Option<PathBuf> {
    let path = file.to_str()?.replace('%', "%25");
    let path = path.replace('?', "%3f").replace('#', "%23");
    Some(format!("file:{path}?immutable=1").into())
}

fn writer(file: &Path) -> Result<Connection, FileFault> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    let _turn = take_turn(&beside(file, ".lock"))?;
    let has_log = has_log(file);
    let size = match size(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => create(file)?,
        size => size?,
    };
    // SQLite would take a very short file for a new database, and fill out a page that is cut short
    // with zeros. Only a write-ahead log can mend such a page.
    match size {
        0 => return Err(FileFault::Empty),
        1..PAGE_BYTES => return Err(FileFault::Damaged),
        _ if size % PAGE_BYTES != 0 && !has_log => return Err(FileFault::Damaged),
        _ => {}
    }
    let mut connection = connect(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Before any reading, which would leave read-only files beside it.
    if connection.is_readonly(MAIN_DB)? {
        return Err(FileFault::ReadOnly);
    }
    leave_untouched(&connection, true)?;
    let must_migrate = version(&connection)? < MIGRATIONS.len();
    if size <= CHECKED_BYTES || must_migrate {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(FileFault::Damaged);
        }
    }
    configure(&connection)?;
    migrate(&mut connection)?;
    let every_table = "SELECT * FROM games, entries, decks, packs, hidden_dares, settings";
    if connection.prepare(every_table).is_err() {
        return Err(FileFault::Damaged);
    }
    leave_untouched(&connection, false)?;
    Ok(connection)
}

/// One process at a time creates or migrates the database. The turn ends when the file is closed.
fn take_turn(lock: &Path) -> Result<File, FileFault> {
    let lock = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(lock)?;
    let deadline = Instant::now() + PATIENCE;
    // On a file system without such locks there are still SQLite's own.
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if Instant::now() > deadline {
            return Err(StoreError::Busy.into());
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

/// Builds the database under another name, so that a kill leaves a whole one or none. Gives its
/// size.
fn create(file: &Path) -> Result<u64, FileFault> {
    let draft = beside(file, ".new");
    File::create(&draft)?;
    let mut connection = connect(&draft, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA fullfsync = ON;")?;
    migrate(&mut connection)?;
    drop(connection);
    // The log of a database that was moved away must be neither lost nor applied to this one.
    if has_log(file) {
        let kept = beside(file, &format!("-wal.kept-{}", token::random_letters()));
        fs::rename(beside(file, "-wal"), kept)?;
    }
    let _ = fs::remove_file(beside(file, "-shm"));
    fs::rename(&draft, file)?;
    Ok(size(file)?)
}

fn version(connection: &Connection) -> Result<usize, FileFault> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Err(FileFault::Foreign);
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(0) | Err(_) => Err(FileFault::Damaged),
        Ok(version) if version > MIGRATIONS.len() => Err(FileFault::Newer),
        Ok(version) => Ok(version),
    }
}

/// With these, a commit that has returned outlives a power cut. `fullfsync` is for macOS.
fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
         PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY;",
    )
}
