//! The host's controls, on the shared screen or on the phone that holds the remote.

use std::time::Duration;

use super::guest::Guest;
use super::show::RoundHeading;
use crate::room::round_kind::RoundKind;

#[derive(Clone, Debug, PartialEq)]
pub struct GuestControls {
    pub guest: Guest,
    /// Their clock runs this many times as long.
    pub time_factor: u32,
    pub has_remote: bool,
    /// Someone who plays on the host's screen has none, and sits a programme out.
    pub has_phone: bool,
}

/// A device that asks to be someone who is or was here.
#[derive(Clone, Debug, PartialEq)]
pub struct ClaimView {
    pub id: u32,
    pub guest: Guest,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DareOffer {
    pub id: u32,
    pub dare: String,
    pub from: Guest,
    pub is_accepted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProgrammeControls {
    /// `None` at the podium.
    pub round: Option<RoundHeading>,
    /// The rounds to come, with about how long each takes.
    pub upcoming: Vec<(RoundKind, Duration)>,
    pub minutes_left: u64,
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RemoteView {
    /// `None` in the lobby.
    pub programme: Option<ProgrammeControls>,
    pub guests: Vec<GuestControls>,
    /// Those who left or were removed, who can be brought back with their points.
    pub gone: Vec<Guest>,
    pub claims: Vec<ClaimView>,
    pub dares: Vec<DareOffer>,
    /// `None` when the clock is off.
    pub clock_seconds: Option<u32>,
    /// `None` until the host sets it, which makes the room a class.
    pub seven_pays: Option<u64>,
    pub board_size: parlor_solver::Size,
}
