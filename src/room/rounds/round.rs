//! What every round provides, and what it is given.

use std::time::Duration;

use parlor_rules::Action;
use serde::{Deserialize, Serialize};

use super::subject::Subject;
use crate::room::boards::Boards;
use crate::room::clock::PlayTime;
use crate::room::error::{RoomError, RoomResult};
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::roster::GuestList;
use crate::room::view::{AwardKind, PhoneScene, ShowScene, Topic};
use crate::table::SeatRequest;
use crate::token::GameId;

/// How long a result stays up before the next thing is asked.
pub const RESULT_TIME: Duration = Duration::from_secs(4);
/// How long a computer waits, so that people can follow.
pub const COMPUTER_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct RoomNow<'a> {
    pub roster: &'a GuestList,
    pub time: PlayTime,
}

impl RoomNow<'_> {
    pub fn has_passed(self, time: Duration, since: PlayTime) -> bool {
        self.time - since >= time
    }

    pub fn seat_for(self, id: MemberId) -> RoomResult<SeatRequest> {
        Ok(SeatRequest::Person(Some(
            self.roster.member(id)?.name.clone(),
        )))
    }
}

pub struct RoundStart {
    /// At least two, shuffled, and then with those last who have been singled out most this evening.
    pub players: Vec<MemberId>,
    /// How many times its usual length the programme has room for.
    pub stretch: f64,
    pub seven_pays: Option<u64>,
    pub board_size: String,
    pub guests_dares: Vec<String>,
}

impl RoundStart {
    pub fn stretched(&self, usual: u32) -> u32 {
        (f64::from(usual) * self.stretch).round() as u32
    }
}

/// A question that a guest can answer now.
pub struct Turn {
    pub key: String,
    pub topic: Topic,
    pub choices: Vec<Reply>,
}

impl Turn {
    pub fn of_moves(key: String, topic: Topic, moves: impl IntoIterator<Item = Action>) -> Self {
        Self {
            key,
            topic,
            choices: moves.into_iter().map(Reply::Move).collect(),
        }
    }
}

/// How well someone did. Greater is better, and the first figure matters most.
pub type Merit = [i64; 3];

/// Something from a log that may earn an award.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Feat(pub AwardKind, pub MemberId, pub u64);

#[derive(Default)]
pub struct RoundOutcome {
    pub merits: Vec<(MemberId, Merit)>,
    pub feats: Vec<Feat>,
    /// Those who had a bye, met the computer or were dared. Others come first next time.
    pub singled_out: Vec<MemberId>,
}

pub trait RoundRules {
    fn games(&self) -> Vec<GameId>;

    /// Does all that needs nobody's answer. Says whether the round is over.
    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool>;

    /// Who it cannot go on without, each with the key of their question.
    fn awaited(&self, room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)>;

    fn turn(&self, id: MemberId, room: RoomNow, boards: &Boards) -> Option<Turn>;

    /// Takes one of the choices of the guest's turn.
    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()>;

    /// Makes the mildest move for someone who is awaited.
    fn time_out(&mut self, id: MemberId, boards: &mut Boards) -> RoomResult<()>;

    /// Ends any timer of its own.
    fn hurry(&mut self, _now: PlayTime) {}

    /// What a guest with no turn may predict, best first. They have `made` this many predictions.
    fn subjects(&self, id: MemberId, made: usize, room: RoomNow, boards: &Boards) -> Vec<Subject>;

    /// How it stands, whether or not it is over.
    fn outcome(&self, boards: &Boards) -> RoundOutcome;

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene>;

    /// `predicting` is what the guest is asked to predict, or last did.
    fn phone(
        &self,
        id: MemberId,
        predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene>;
}

pub fn action_of(reply: Reply) -> RoomResult<Action> {
    match reply {
        Reply::Move(action) => Ok(action),
        _ => Err(RoomError::NotOnOffer),
    }
}
