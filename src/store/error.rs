//! What can go wrong with the store, in words for players.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::typed::{escape_controls, file_name};
use crate::words::{Text, t, wait_in_words};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{}", t!(store_moved_on))]
    MovedOn,
    #[error("{}", t!(store_no_such_game))]
    NoSuchGame,
    #[error("{}", t!(store_ambiguous_id))]
    AmbiguousId,
    #[error("{}", t!(store_bad_game, reason = .0))]
    BadGame(Text),
    /// Holds the name that the value is stored under.
    #[error("{}", t!(store_unreadable, name = Text::verbatim(.0)))]
    Unreadable(&'static str),
    #[error("{}", t!(store_disk_full))]
    DiskFull,
    #[error("{}", t!(store_over_quota, megabytes = .0.div_ceil(1 << 20)))]
    OverQuota(u64),
    #[error("{}", t!(server_limit_storage, wait = wait_in_words(*.0)))]
    StoringTooFast(std::time::Duration),
    /// The game's record would be too large to import.
    #[error("{}", t!(store_game_too_long))]
    GameTooLong,
    #[error("{}", t!(store_busy))]
    Busy,
    /// The file is damaged, so the store has switched to an empty database in memory.
    #[error("{}", t!(store_damaged))]
    Damaged,
    #[error("{}", t!(store_failed, reason = .0))]
    Database(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            // A quota or a limit on file sizes is reported this way.
            Some(ErrorCode::SystemIoFailure) => Self::Database(t!(store_disk_failing).to_string()),
            _ => Self::Database(escape_controls(&error.to_string())),
        }
    }
}

/// Why a file cannot be used.
pub(super) enum FileFault {
    NoFolder,
    Empty,
    Damaged,
    Foreign,
    Newer,
    ReadOnly,
    DiskFull,
    Busy,
    Unwritable(String),
    /// Another file replaced it while it was open.
    Replaced,
    Closed,
}

impl FileFault {
    /// Why a copy could not be made.
    pub fn copy_error_text(&self) -> Text {
        match self {
            Self::Unwritable(reason) => Text::plain(reason),
            Self::Damaged => t!(store_damaged),
            Self::Busy => t!(store_busy),
            _ => t!(store_disk_failing),
        }
    }
}

pub(super) struct FileWarning {
    pub fault: FileFault,
    pub file: PathBuf,
}

impl FileWarning {
    pub fn text(&self) -> Text {
        let file = Text::verbatim(file_name(&self.file));
        match &self.fault {
            FileFault::Replaced => t!(store_file_replaced, file),
            FileFault::Closed => self.text_for_a_visitor(),
            FileFault::NoFolder => t!(store_file_no_folder),
            FileFault::Empty => t!(store_file_empty, file),
            FileFault::Damaged => t!(store_file_damaged, file),
            FileFault::Foreign => t!(store_file_foreign, file),
            FileFault::Newer => t!(store_file_newer, file),
            FileFault::ReadOnly => t!(store_file_read_only, file),
            FileFault::DiskFull => t!(store_file_disk_full, file),
            FileFault::Busy => t!(store_file_busy, file),
            FileFault::Unwritable(reason) => {
                t!(
                    store_file_unwritable,
                    file,
                    reason = escape_controls(reason)
                )
            }
        }
    }

    /// Leaves out the file's path, which only the host should see.
    pub fn text_for_a_visitor(&self) -> Text {
        t!(store_not_saving)
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl From<StoreError> for FileFault {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Damaged => Self::Damaged,
            StoreError::DiskFull => Self::DiskFull,
            StoreError::Busy => Self::Busy,
            StoreError::Database(why) => Self::Unwritable(why),
            other => Self::Unwritable(other.to_string()),
        }
    }
}

impl From<rusqlite::Error> for FileFault {
    fn from(error: rusqlite::Error) -> Self {
        StoreError::from(error).into()
    }
}
