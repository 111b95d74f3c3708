//! Why a table could not be started or changed.

use parlor_rules::{Refusal, SettingError};

use crate::platform::TooBusy;
use crate::record::{Name, NameError, UnknownLevel, refusal_text};
use crate::store::StoreError;
use crate::words::{Text, t, wait_in_words};

/// After an error the table is unchanged, or is as another process left it.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{}", refusal_text(*.0))]
    Refused(Refusal),
    #[error("{}", t!(table_moved_on))]
    MovedOn,
    #[error("{}", t!(table_already_seated, name = .0))]
    AlreadySeated(Name),
    #[error("{}", t!(table_not_your_seat))]
    NotYourSeat,
    #[error("{}", t!(table_only_host_stops))]
    OnlyHostStops,
    #[error("{}", t!(invite_hints_not_agreed))]
    NoHints,
    #[error("{}", t!(invite_no_take_back))]
    NoTakeBack,
    #[error("{}", t!(table_all_in_use, most = .0))]
    AllInUse(usize),
    /// The owner or their address has reached its limit of tables, and must wait this long.
    #[error("{}", t!(server_limit_tables, wait = wait_in_words(*.0)))]
    ShareInUse(std::time::Duration),
    #[error(transparent)]
    Busy(#[from] TooBusy),
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for TableError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What is wrong with a request for a game.
#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("{error}")]
    Setting { name: String, error: SettingError },
    /// The game does not allow that number of players.
    #[error(transparent)]
    Players(SettingError),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Dares(#[from] DeckError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Why a game has no dares to draw.
#[derive(Debug, thiserror::Error)]
pub enum DeckError {
    #[error("{}", t!(dares_all_hidden))]
    AllHidden,
    /// A pack that was asked for cannot be used, for this reason.
    #[error("{0}")]
    Pack(Text),
    #[error(transparent)]
    Store(#[from] StoreError),
}
