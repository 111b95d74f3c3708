//! What can go wrong with the store, in words for players.

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("This game has moved on somewhere else.")]
    MovedOn,
    #[error("There is no saved game with that ID.")]
    NoSuchGame,
    #[error("More than one saved game has an ID that starts that way. Give more of it.")]
    AmbiguousId,
    #[error("This saved game is damaged and cannot be opened. {0}")]
    BadGame(String),
    #[error("The disk is full, so nothing was saved or changed. Make some room and try again.")]
    DiskFull,
    #[error("Another program is holding on to the saved games, so nothing was changed. Try again.")]
    Busy,
    /// The store has gone on in memory, without what was in the file.
    #[error("The file of saved games is damaged, so that could not be done.")]
    Damaged,
    #[error("The saved games could not be read or written, so nothing was changed: {0}.")]
    Database(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            // A quota or a limit on file sizes is reported this way.
            Some(ErrorCode::SystemIoFailure) => {
                Self::Database("the disk is full or is failing".into())
            }
            _ => Self::Database(error.to_string()),
        }
    }
}
