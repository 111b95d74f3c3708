//! Why a room did not do what was asked.

use parlor_rules::Refusal;

use crate::record::Name;
use crate::store::StoreError;
use crate::table::TableError;
use crate::words::t;

/// The party is as it was.
#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    #[error("{}", t!(room_over))]
    Over,
    #[error("{}", t!(room_no_such_member))]
    NoSuchMember,
    #[error("{}", t!(room_name_taken, name = .0))]
    NameTaken(Name),
    #[error("{}", t!(room_full, most = .0))]
    Full(usize),
    #[error("{}", t!(room_too_few_players))]
    TooFewPlayers,
    #[error("{}", t!(room_two_seats))]
    TwoSeats,
    #[error("{}", t!(room_has_a_seat, name = .0))]
    HasASeat(Name),
    #[error("{}", t!(room_no_challenger))]
    NoChallenger,
    #[error(transparent)]
    Table(#[from] TableError),
}

pub type RoomResult<T> = Result<T, RoomError>;

impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> Self {
        Self::Table(error.into())
    }
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal.into())
    }
}
