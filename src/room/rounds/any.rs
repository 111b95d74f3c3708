//! A round of any kind, as it is saved.

use serde::{Deserialize, Serialize};

use super::dares::Dares;
use super::dice::Dice;
use super::knockout::Knockout;
use super::race::Race;
use super::round::{RoomNow, RoundRules, RoundStart};
use super::swiss::Swiss;
use super::teams::Teams;
use crate::room::boards::Boards;
use crate::room::error::RoomResult;
use crate::room::round_kind::RoundKind;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum AnyRound {
    Dice(Dice),
    Knockout(Knockout),
    Race(Race),
    Swiss(Swiss),
    Teams(Teams),
    Dares(Dares),
}

impl AnyRound {
    pub fn start(
        kind: RoundKind,
        start: RoundStart,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<Self> {
        Ok(match kind {
            RoundKind::Dice => Self::Dice(Dice::start(start, room, boards)?),
            RoundKind::Knockout => Self::Knockout(Knockout::start(start, room, boards)?),
            RoundKind::Race => Self::Race(Race::start(start, room, boards)?),
            RoundKind::Swiss => Self::Swiss(Swiss::start(start, room, boards)?),
            RoundKind::Teams => Self::Teams(Teams::start(start, room, boards)?),
            RoundKind::Dares => Self::Dares(Dares::start(start, room, boards)?),
        })
    }

    pub fn get(&self) -> &dyn RoundRules {
        match self {
            Self::Dice(round) => round,
            Self::Knockout(round) => round,
            Self::Race(round) => round,
            Self::Swiss(round) => round,
            Self::Teams(round) => round,
            Self::Dares(round) => round,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn RoundRules {
        match self {
            Self::Dice(round) => round,
            Self::Knockout(round) => round,
            Self::Race(round) => round,
            Self::Swiss(round) => round,
            Self::Teams(round) => round,
            Self::Dares(round) => round,
        }
    }
}
