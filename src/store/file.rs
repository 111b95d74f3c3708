//! The database's file: making, checking and copying it, without harming one that cannot be used.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::StoreError;
use super::connect::{BUSY_TIMEOUT, VERSION, connect, migrate, skip_checkpoint_on_close};
use super::error::FileFault;
use super::private;
use crate::token::{self, OwnerId};

const FILE_NAME: &str = "parlor.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");
/// A file up to this size is fully checked before it is written to. Checking a larger one would
/// slow startup, so its damage is found when a query reaches it.
const CHECKED_BYTES: u64 = 1024 * 1024;
/// SQLite's smallest page.
const PAGE_BYTES: u64 = 512;

/// The path is made absolute, or SQLite would take a folder called `file:…` for a URI.
pub fn file_in(folder: Option<&Path>) -> Option<PathBuf> {
    let usual = || directories::ProjectDirs::from("", "", "parlor");
    let file = match folder {
        Some(folder) => folder.join(FILE_NAME),
        None => usual()?.data_dir().join(FILE_NAME),
    };
    std::path::absolute(file).ok()
}

pub fn beside(file: &Path, suffix: &str) -> PathBuf {
    file.with_file_name(format!("{FILE_NAME}{suffix}"))
}

pub fn size(file: &Path) -> io::Result<u64> {
    Ok(fs::metadata(file)?.len())
}

pub fn has_log(file: &Path) -> bool {
    size(&beside(file, "-wal")).is_ok_and(|size| size > 0)
}

pub fn immutable(file: &Path) -> Option<PathBuf> {
    let path = file.to_str()?.replace('%', "%25");
    let path = path.replace('?', "%3f").replace('#', "%23");
    Some(format!("file:{path}?immutable=1").into())
}

pub fn writer(file: &Path) -> Result<Connection, FileFault> {
    private::create_folder(file.parent().unwrap_or(file))?;
    let turn = lock_for_setup(file)?;
    let has_log = has_log(file);
    let size = match size(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => create(file, start_empty)?,
        size => size?,
    };
    // SQLite would treat a very short file as a new database, and pad a truncated page with zeros.
    // Only a write-ahead log can repair such a page.
    match size {
        0 => return Err(FileFault::Empty),
        1..PAGE_BYTES => return Err(FileFault::Damaged),
        _ if size % PAGE_BYTES != 0 && !has_log => return Err(FileFault::Damaged),
        _ => {}
    }
    let mut connection = connect(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Check this before reading, which would create read-only files beside the database.
    if connection.is_readonly(MAIN_DB)? {
        return Err(FileFault::ReadOnly);
    }
    skip_checkpoint_on_close(&connection, true)?;
    let version = version(&connection)?;
    let must_migrate = version < VERSION;
    if size <= CHECKED_BYTES || must_migrate {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(FileFault::Damaged);
        }
    }
    if must_migrate {
        let earlier = [
            file.into(),
            beside(file, "-wal"),
            beside(file, "-shm"),
            copy_of_version(file, 1),
        ];
        earlier.iter().for_each(|path| private::restrict(path));
        back_up_before_migration(&connection, file, version)?;
    }
    configure(&connection)?;
    migrate(&mut connection).map_err(|error| {
        if has_first_tables(&connection) {
            error.into()
        } else {
            FileFault::Damaged
        }
    })?;
    let every_table = "SELECT * FROM held_games, owners, invitations, entries, decks, packs, hidden_dares, settings";
    if connection.prepare(every_table).is_err() {
        return Err(FileFault::Damaged);
    }
    if must_migrate {
        // Earlier versions left deleted data in the file. The database is intact even if this fails.
        let _ = connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);");
    }
    skip_checkpoint_on_close(&connection, false)?;
    // The database is ready, so it no longer matters if two processes hold the lock at once.
    if cfg!(unix) {
        let _ = fs::remove_file(beside(file, ".lock"));
    }
    drop(turn);
    Ok(connection)
}

/// Checks the whole of a file that no process has open, without changing it.
pub fn check_whole(file: &Path) -> Result<(), FileFault> {
    let name = immutable(file).unwrap_or_else(|| file.into());
    let connection = connect(&name, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    version(&connection)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    // SQLite pads a truncated last page with zeros, so compare the sizes too.
    let select = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = connection.query_row(select, [], |row| row.get(0))?;
    if verdict != "ok" || size(file)? != bytes.unsigned_abs() {
        return Err(FileFault::Damaged);
    }
    Ok(())
}

fn has_first_tables(connection: &Connection) -> bool {
    let every_table = "SELECT * FROM games, entries, decks, packs, hidden_dares, settings";
    connection.prepare(every_table).is_ok()
}

fn copy_of_version(file: &Path, version: usize) -> PathBuf {
    file.with_file_name(format!("parlor-v{version}.db"))
}

/// Removes each migration backup that may contain data of any of `owners`.
pub fn remove_copies_that_hold(file: &Path, owners: &[OwnerId]) -> io::Result<()> {
    for version in 1..VERSION {
        let copy = copy_of_version(file, version);
        let has_row = |owner: &OwnerId| {
            let connection = connect(&copy, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            connection
                .prepare("SELECT 1 FROM owners WHERE owner = ?1")?
                .exists([owner])
        };
        // The host has no row, and version 1 had no other owner.
        let is_held = |owner: &OwnerId| {
            *owner == OwnerId::HOST || (version > 1 && has_row(owner) != Ok(false))
        };
        if copy.exists() && owners.iter().any(is_held) {
            fs::remove_file(&copy)?;
        }
    }
    Ok(())
}

/// Backs up the database before a migration, as `parlor-vN.db`, which the older release can open.
fn back_up_before_migration(
    connection: &Connection,
    file: &Path,
    version: usize,
) -> Result<(), FileFault> {
    let draft = beside(file, ".copy");
    private::create(&draft)?;
    copy(connection, &draft).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    fs::rename(draft, copy_of_version(file, version))?;
    // Not every system can sync a folder.
    let _ = File::open(file.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes the database as it stands at one moment into an empty file, and syncs that.
pub fn copy(connection: &Connection, into: &Path) -> Result<(), FileFault> {
    // SQLite takes the bytes as a file's name, so they need not be UTF-8.
    let name = into.as_os_str().as_encoded_bytes();
    connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [name])?;
    Ok(File::options().append(true).open(into)?.sync_all()?)
}

/// Identifies a file, to detect when another has replaced it.
#[derive(PartialEq, Eq)]
pub struct FileIdentity(u64, u64);

#[cfg(unix)]
pub fn identity(file: &Path) -> Option<FileIdentity> {
    use std::os::unix::fs::MetadataExt;

    let found = fs::metadata(file).ok()?;
    Some(FileIdentity(found.dev(), found.ino()))
}

/// Windows lets nobody remove or replace a database that is open.
#[cfg(not(unix))]
pub fn identity(_: &Path) -> Option<FileIdentity> {
    Some(FileIdentity(0, 0))
}

/// Writes out a database whose file was deleted or moved, and reconnects `open` to the new file. If
/// another file is already at the path, that is left alone.
pub fn recreate(open: &mut Connection, file: &Path) -> Result<(), FileFault> {
    // If the file was only moved, this leaves it complete. Closing it must not touch the new file's log.
    let _ = open.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    skip_checkpoint_on_close(open, true)?;
    private::create_folder(file.parent().unwrap_or(file))?;
    let turn = lock_for_setup(file)?;
    if file.exists() {
        return Err(FileFault::Replaced);
    }
    create(file, |draft| copy(open, draft))?;
    drop(turn);
    *open = writer(file)?;
    Ok(())
}

/// Takes the room's lock, which lasts until the returned file is closed. `None` if another process
/// has it.
pub fn lock_room(file: &Path) -> io::Result<Option<File>> {
    let lock = open_lock(&beside(file, ".room"))?;
    // On a file system without locks, another server cannot be detected.
    let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
    Ok((!is_taken).then_some(lock))
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)
}

/// Lets one process at a time create or migrate the database. Closing the returned file unlocks it.
fn lock_for_setup(file: &Path) -> Result<File, FileFault> {
    let lock = open_lock(&beside(file, ".lock"))?;
    let deadline = Instant::now() + BUSY_TIMEOUT;
    // On a file system without such locks there are still SQLite's own.
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if Instant::now() > deadline {
            return Err(StoreError::Busy.into());
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

/// Builds the database under another name, so that a crash leaves a complete file or none. Returns
/// its size.
fn create(
    file: &Path,
    fill: impl FnOnce(&Path) -> Result<(), FileFault>,
) -> Result<u64, FileFault> {
    let draft = beside(file, ".new");
    private::create(&draft)?;
    fill(&draft)?;
    // The log of a database that was moved away must be neither lost nor applied to this one.
    if has_log(file) {
        let kept = beside(file, &format!("-wal.kept-{}", token::random_letters()));
        fs::rename(beside(file, "-wal"), kept)?;
    }
    let _ = fs::remove_file(beside(file, "-wal"));
    let _ = fs::remove_file(beside(file, "-shm"));
    fs::rename(&draft, file)?;
    Ok(size(file)?)
}

fn start_empty(draft: &Path) -> Result<(), FileFault> {
    let mut connection = connect(draft, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA fullfsync = ON;")?;
    Ok(migrate(&mut connection)?)
}

pub fn version(connection: &Connection) -> Result<usize, FileFault> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Err(FileFault::Foreign);
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(0) | Err(_) => Err(FileFault::Damaged),
        Ok(version) if version > VERSION => Err(FileFault::Newer),
        Ok(version) => Ok(version),
    }
}

/// With these settings, a commit that has returned survives a power cut. `fullfsync` is for macOS.
fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
         PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY;",
    )
}
