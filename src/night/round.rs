//! What every round provides, and what it is given.
//!
//! A round stores only what its tables do not. It reads the tables to catch up, so it continues
//! correctly even if the server stopped between saving a move and saving the room.

use std::time::Duration;

use dyn_clone::DynClone;
use parlor_rules::Event;
use serde::Serialize;

use super::audience::Audience;
use super::awards::Feat;
use super::error::{RoomError, RoomResult};
use super::guest_dares::{DareChanges, GuestDare, GuestDares};
use super::guests::GuestList;
use super::question::{Reply, Subject, Turn, Verdict};
use super::scene::{Comparable, RoundPhone, RoundScreen};
use super::score_sheet::Cell;
use super::tables::RoundTables;
use super::timer::PlayTime;
use crate::table::{Holder, SeatRequest};
use crate::token::{GameId, GuestId};
use crate::words::Text;

/// How long a result stays up before the next thing is asked.
pub const RESULT_TIME: Duration = Duration::from_secs(4);
/// How long a computer waits, so that people can follow.
pub const COMPUTER_TIME: Duration = Duration::from_secs(1);

/// The room at this moment.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub guests: &'a GuestList,
    pub tables: &'a RoundTables,
    pub time: PlayTime,
    /// What guests have written.
    pub dares: &'a GuestDares,
    pub audience: Audience,
}

impl Now<'_> {
    pub fn has_passed(self, time: Duration, since: PlayTime) -> bool {
        self.time - since >= time
    }

    pub fn seat_for(self, id: GuestId) -> RoomResult<(SeatRequest, Holder)> {
        let name = self.guests.guest(id)?.name.clone();
        Ok((SeatRequest::Person(Some(name)), Holder::Guest(id)))
    }

    pub fn seats_for(self, ids: &[GuestId]) -> RoomResult<Vec<(SeatRequest, Holder)>> {
        ids.iter().map(|&id| self.seat_for(id)).collect()
    }
}

/// How well someone did. Higher is better, and the numbers are compared in order.
pub type Merit = [i64; 3];

#[derive(Default)]
pub struct Outcome {
    pub merits: Vec<(GuestId, Merit)>,
    /// The computers' results. A computer takes a place but gets no points.
    pub other_merits: Vec<Merit>,
    pub feats: Vec<Feat>,
    /// Guests who had a bye, played the computer or were dared. Others are picked first next time.
    pub singled_out: Vec<GuestId>,
    pub dares: DareChanges,
    /// For the host's spreadsheet, each under its heading.
    pub cells: Vec<(GuestId, String, Cell)>,
}

/// The button that moves a lesson to its next stage.
pub struct NextButton {
    /// Identifies the stage that the button leaves.
    pub key: String,
    pub label: Text,
}

/// Lets a round be saved without knowing its concrete type.
pub trait ToJson {
    fn to_json(&self) -> serde_json::Result<serde_json::Value>;
}

impl<T: Serialize> ToJson for T {
    fn to_json(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(self)
    }
}

/// A round that is being played.
pub trait Round: Comparable + DynClone + ToJson {
    fn games(&self) -> Vec<GameId>;

    /// Does everything that does not need an answer. Returns whether the round is over.
    fn advance(&mut self, now: Now) -> RoomResult<bool>;

    /// The guests that the round is waiting for, each with the key of their question.
    fn awaited(&self, now: Now) -> Vec<(GuestId, String)>;

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn>;

    /// Handles a guest's answer, which is one of the choices in their turn.
    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()>;

    /// The ID of the prompt that the guest may write for now, if any.
    fn prompt(&self, _id: GuestId, _now: Now) -> Option<String> {
        None
    }

    /// Handles what a guest wrote for their prompt. The text itself is stored with the room's
    /// dares.
    fn take_entry(&mut self, _dare: &GuestDare) {}

    /// The IDs of the guests' dares that it has shown so far.
    fn dares_shown(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Drops its own copies of the words that this guest wrote.
    fn forget_dares_by(&mut self, _author: GuestId) {}

    /// The time allowed for the current question, given the timer that the host set.
    fn timer(&self, usual: Duration) -> Duration {
        usual
    }

    /// The error for an answer that is not one of the turn's choices.
    fn why_not(&self, _reply: Reply) -> RoomError {
        RoomError::NotOnOffer
    }

    /// Makes a harmless move for a guest that the round is waiting for.
    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()>;

    /// Ends any timer that the round runs itself.
    fn hurry(&mut self, _now: Now) {}

    /// For a round that waits for the host. Pressing it hurries the round.
    fn next_button(&self) -> Option<NextButton> {
        None
    }

    /// What a guest with no turn may predict, best first. They have `made` this many predictions.
    fn subjects(&self, _id: GuestId, _made: usize, _now: Now) -> Vec<Subject> {
        Vec::new()
    }

    /// The answers that a guest can pick when predicting the next move or result in `game`.
    fn guesses(&self, _game: &GameId, _now: Now) -> Vec<Reply> {
        Vec::new()
    }

    /// Whether an event settles a prediction of the next move or result, and how.
    fn verdict(&self, _subject: &Subject, _event: &Event) -> Verdict {
        Verdict::Open
    }

    /// The results so far, whether or not the round is over.
    fn outcome(&self, now: Now) -> Outcome;

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>>;

    /// `predicting` is what the guest is being asked to predict, or else what they last predicted.
    fn phone(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>>;

    /// The round's game, if it is played on the game's ordinary page with no timer.
    fn single_game(&self) -> Option<&GameId> {
        None
    }
}

dyn_clone::clone_trait_object!(Round);
