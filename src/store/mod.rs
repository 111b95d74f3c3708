//! Everything that is kept between runs, in one SQLite database.

mod games;
mod open;
mod packs;
mod settings;

use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::Connection;

pub use games::{SavedGame, Summary};

/// A handle on the database. Clones share one connection.
#[derive(Clone)]
pub struct Store {
    connection: Arc<Mutex<Connection>>,
    warning: Option<Arc<str>>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("This game has moved on somewhere else.")]
    MovedOn,
    #[error("There is no saved game with that ID.")]
    NoSuchGame,
    #[error("More than one saved game has an ID that starts that way. Give more of it.")]
    AmbiguousId,
    #[error("This saved game is damaged and cannot be opened. {0}")]
    BadGame(String),
    #[error("The saved games could not be read or written, so nothing was changed: {0}.")]
    Database(#[from] rusqlite::Error),
}

impl Store {
    /// Why nothing is being saved, if that is so.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}
