//! What the room adds to every round: a timer for each question, and predictions for guests who
//! have no turn.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::guest_dares::GuestDare;
use super::predictions::{self, Predictions};
use super::question::{Question, QuestionKind, Reply, Subject};
use super::round::{Now, Round};
use super::scene::RoundPhone;
use super::timer::{Countdown, PlayTime};
use crate::token::GuestId;

/// The round does not wait for a guest who is away or gone. This short delay only lets others
/// follow the moves made for them.
const AWAY_TIME: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct RoundInPlay {
    pub round: Box<dyn Round>,
    pub answers: Answers,
}

/// Who has answered, and who is waited for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    pub predictions: Predictions,
    /// Guests who have answered at least once themselves.
    took_part: BTreeSet<GuestId>,
    /// Guests who have had at least one move made for them.
    #[serde(default)]
    moved_for: BTreeSet<GuestId>,
    /// For each guest who is awaited, the key of their question and when it opened.
    waits: BTreeMap<GuestId, (String, PlayTime)>,
}

/// What the round is waiting for.
pub enum Waiting {
    /// The round is over.
    Nothing,
    Answers,
    /// This guest's timer ran out, and a move has been made for them.
    TimedOut(GuestId),
}

/// `waits` is left out, so that a change to it alone does not cause a save. It is saved with the
/// time every few seconds, and after a crash a question missing from it simply gets a full timer.
impl PartialEq for RoundInPlay {
    fn eq(&self, other: &Self) -> bool {
        (*self.round).is_same(&*other.round)
            && self.answers.predictions == other.answers.predictions
            && self.answers.took_part == other.answers.took_part
            && self.answers.moved_for == other.answers.moved_for
    }
}

impl RoundInPlay {
    pub fn new(round: Box<dyn Round>) -> Self {
        let answers = Answers::default();
        Self { round, answers }
    }

    /// Does whatever is due, stopping after the first guest whose timer has run out.
    pub fn advance(&mut self, timer: Option<Duration>, now: Now) -> RoomResult<Waiting> {
        let is_over = self.round.advance(now)?;
        self.answers.predictions.settle(&*self.round, now);
        if is_over {
            return Ok(Waiting::Nothing);
        }
        let mut before = std::mem::take(&mut self.answers.waits);
        for (id, key) in self.round.awaited(now) {
            let wait = before.remove(&id).filter(|(old, _)| *old == key);
            self.answers
                .waits
                .insert(id, wait.unwrap_or((key, now.time)));
        }
        let is_late = |id: &GuestId| {
            self.countdown(*id, timer, now)
                .is_some_and(|it| it.left.is_zero())
        };
        let Some(late) = self.awaited().find(is_late) else {
            return Ok(Waiting::Answers);
        };
        self.round.time_out(late, now)?;
        self.answers.moved_for.insert(late);
        self.answers.waits.remove(&late);
        Ok(Waiting::TimedOut(late))
    }

    /// Makes a harmless move for everyone the round is waiting for, without counting it as a
    /// timeout.
    pub fn hurry(&mut self, now: Now) -> RoomResult<()> {
        for question in self.round.awaited(now) {
            if self.round.awaited(now).contains(&question) {
                self.round.time_out(question.0, now)?;
                self.answers.moved_for.insert(question.0);
            }
        }
        self.round.hurry(now);
        Ok(())
    }

    /// Whether they have made any move themselves. Nobody moves for a guest in a single game.
    pub fn took_part(&self, id: GuestId) -> bool {
        self.round.single_game().is_some() || self.answers.took_part.contains(&id)
    }

    pub fn was_moved_for(&self, id: GuestId) -> bool {
        self.answers.moved_for.contains(&id)
    }

    pub fn awaited(&self) -> impl Iterator<Item = GuestId> {
        self.answers.waits.keys().copied()
    }

    pub fn countdown(&self, id: GuestId, timer: Option<Duration>, now: Now) -> Option<Countdown> {
        let (_, since) = self.answers.waits.get(&id)?;
        let total = if now.guests.can_play(id) {
            self.round.timer(timer?) * now.guests.time_factor(id)
        } else {
            AWAY_TIME
        };
        Some(Countdown::new(*since, total, now.time))
    }

    /// What a guest may predict now, each with its key.
    fn open_subjects(&self, id: GuestId, now: Now) -> impl Iterator<Item = (String, Subject)> {
        let predictor = self.answers.predictions.of(id);
        let subjects = self.round.subjects(id, predictor.made, now).into_iter();
        let open = subjects.filter(|subject| !predictor.has_predicted(subject));
        open.map(|subject| (format!("{}p{}", subject.key(), predictor.made), subject))
    }

    pub fn question(&self, id: GuestId, timer: Option<Duration>, now: Now) -> Option<Question> {
        let (key, choices, kind) = match self.round.turn(id, now) {
            Some(turn) => (turn.key, turn.choices, QuestionKind::Turn),
            None => {
                let (key, subject) = self.open_subjects(id, now).next()?;
                let choices = predictions::choices(&subject, &*self.round, now);
                (key, choices, QuestionKind::Prediction(subject))
            }
        };
        Some(Question {
            key,
            kind,
            choices,
            is_awaited: self.answers.waits.contains_key(&id),
            countdown: self.countdown(id, timer, now),
        })
    }

    pub fn answer(&mut self, id: GuestId, key: &str, reply: Reply, now: Now) -> RoomResult<()> {
        if let Some(turn) = self.round.turn(id, now) {
            if turn.key != key {
                return Err(RoomError::MOVED_ON);
            }
            if !turn.choices.contains(&reply) {
                return Err(self.round.why_not(reply));
            }
            self.round.answer(id, reply, now)?;
        } else {
            // Their screen may have moved to another subject while this answer was on its way.
            let found = self.open_subjects(id, now).find(|(open, _)| open == key);
            let (_, subject) = found.ok_or(RoomError::MOVED_ON)?;
            if !predictions::choices(&subject, &*self.round, now).contains(&reply) {
                return Err(RoomError::NotOnOffer);
            }
            self.answers.predictions.make(id, subject, reply, now);
        }
        self.answers.took_part.insert(id);
        Ok(())
    }

    pub fn take_entry(&mut self, dare: &GuestDare) {
        self.round.take_entry(dare);
        self.answers.took_part.insert(dare.from);
    }

    pub fn phone(&self, id: GuestId, now: Now) -> Option<Box<dyn RoundPhone>> {
        let asked = self
            .open_subjects(id, now)
            .next()
            .map(|(_, subject)| subject);
        let predicting = asked
            .as_ref()
            .or(self.answers.predictions.of(id).latest_subject());
        self.round.phone(id, predicting, now)
    }
}
