//! Why a room did not do what was asked.

use std::ops::RangeInclusive;

use parlor_rules::Refusal;

use crate::record::Name;
use crate::store::StoreError;
use crate::table::TableError;
use crate::words::{Text, t};

/// When one of these is returned, the room is unchanged.
#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    #[error("{}", t!(room_over))]
    Over,
    /// Another server using the same data folder has the room open, on this port.
    #[error("{}", t!(room_elsewhere, port = .0.to_string()))]
    Elsewhere(u16),
    /// A setting was refused, for this reason.
    #[error("{0}")]
    Setting(Text),
    #[error("{}", t!(room_no_such_guest))]
    NoSuchGuest,
    #[error("{}", t!(room_name_taken, name = .0))]
    NameTaken(Name),
    #[error("{}", t!(lobby_rude_name))]
    RudeName,
    #[error("{}", t!(lobby_locked_out))]
    Locked,
    #[error("{}", t!(lobby_no_rounds))]
    NoRounds,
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
    #[error("{}", t!(room_game_running))]
    GameRunning,
    #[error("{}", t!(room_line_up_running))]
    LineUpRunning,
    #[error("{}", t!(room_too_few_phones))]
    TooFewPhones,
    #[error("{}", t!(room_too_many_rounds, most = .0))]
    TooManyRounds(usize),
    #[error("{}", t!(room_not_on_offer))]
    NotOnOffer,
    #[error("{}", t!(room_out_of_range, least = .0.start(), most = .0.end()))]
    OutOfRange(RangeInclusive<u64>),
    #[error("{}", t!(room_bad_dare, longest = .0))]
    BadDare(usize),
    #[error("{}", t!(room_too_many_dares, most = .0))]
    TooManyDares(usize),
    #[error("{}", t!(room_no_room_for_dares))]
    NoRoomForDares,
    #[error("{}", t!(room_wrong_code))]
    WrongCode,
    #[error("{}", t!(room_unsaved))]
    Unsaved,
    #[error(transparent)]
    Table(#[from] TableError),
}

pub type RoomResult<T> = Result<T, RoomError>;

impl RoomError {
    /// The answer or command refers to something that is no longer on any screen.
    pub const MOVED_ON: Self = Self::Table(TableError::MovedOn);
}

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
