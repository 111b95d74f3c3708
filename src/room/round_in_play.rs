//! What every round has around it: a clock on each question, and predictions for those with none.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor_rules::Action;
use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::clock::{Countdown, PlayTime};
use super::error::{RoomError, RoomResult};
use super::member_id::MemberId;
use super::predictions::Predictions;
use super::reply::Reply;
use super::roster::GuestList;
use super::rounds::{AnyRound, RoomNow, Subject, Turn};
use super::view::{GuestQuestion, PhoneScene, Topic};

/// Someone who is away or gone is not waited for. This is only so that their moves can be followed.
const AWAY_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoundInPlay {
    pub round: AnyRound,
    pub predictions: Predictions,
    /// Those who have answered anything themselves.
    pub took_part: BTreeSet<MemberId>,
    waits: Waits,
}

/// For each guest who is awaited, the key of their question and when it opened.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Waits(BTreeMap<MemberId, (String, PlayTime)>);

/// They are saved with the time, every few seconds, and do not by themselves call for a save: after
/// a crash a question that is missing here simply gets a whole clock.
impl PartialEq for Waits {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl RoundInPlay {
    pub fn new(round: AnyRound) -> Self {
        Self {
            round,
            predictions: Predictions::default(),
            took_part: BTreeSet::new(),
            waits: Waits::default(),
        }
    }

    /// Does all that is due. Says whether the round is over.
    pub fn advance(
        &mut self,
        roster: &mut GuestList,
        time: PlayTime,
        clock: Option<Duration>,
        boards: &mut Boards,
    ) -> RoomResult<bool> {
        loop {
            let room = RoomNow { roster, time };
            let is_over = self.round.get_mut().advance(room, boards)?;
            self.predictions.settle(boards);
            if is_over {
                return Ok(true);
            }
            let mut before = std::mem::take(&mut self.waits.0);
            for (id, key) in self.round.get().awaited(room, boards) {
                let wait = before.remove(&id).filter(|(old, _)| *old == key);
                self.waits.0.insert(id, wait.unwrap_or((key, time)));
            }
            let is_late = |id: &MemberId| {
                self.countdown(*id, room, clock)
                    .is_some_and(|it| it.left.is_zero())
            };
            let Some(late) = self.awaited().find(is_late) else {
                return Ok(false);
            };
            self.round.get_mut().time_out(late, boards)?;
            self.waits.0.remove(&late);
            if let Ok(member) = roster.member_mut(late) {
                member.timeouts = member.timeouts.saturating_add(1);
            }
        }
    }

    /// Makes the mildest move for everyone who is awaited, and holds it against nobody.
    pub fn hurry(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<()> {
        for question in self.round.get().awaited(room, boards) {
            if self.round.get().awaited(room, boards).contains(&question) {
                self.round.get_mut().time_out(question.0, boards)?;
            }
        }
        self.round.get_mut().hurry(room.time);
        Ok(())
    }

    pub fn awaited(&self) -> impl Iterator<Item = MemberId> {
        self.waits.0.keys().copied()
    }

    pub fn countdown(
        &self,
        id: MemberId,
        room: RoomNow,
        clock: Option<Duration>,
    ) -> Option<Countdown> {
        let (_, since) = self.waits.0.get(&id)?;
        let total = match room.roster.member(id) {
            Ok(member) if member.can_play() => clock? * (1 + member.extra_clocks),
            _ => AWAY_TIME,
        };
        Some(Countdown::new(*since, total, room.time))
    }

    /// What a guest may predict now, each with its key.
    fn open_subjects(
        &self,
        id: MemberId,
        room: RoomNow,
        boards: &Boards,
    ) -> impl Iterator<Item = (String, Subject)> {
        let predictor = self.predictions.of(id);
        let subjects = self
            .round
            .get()
            .subjects(id, predictor.made, room, boards)
            .into_iter();
        let open = subjects.filter(|subject| !predictor.has_predicted(subject));
        open.map(|subject| (format!("{}p{}", subject.key(), predictor.made), subject))
    }

    pub fn question(
        &self,
        id: MemberId,
        room: RoomNow,
        clock: Option<Duration>,
        boards: &Boards,
    ) -> Option<GuestQuestion> {
        let Turn {
            key,
            topic,
            choices,
        } = self.round.get().turn(id, room, boards).or_else(|| {
            let (key, subject) = self.open_subjects(id, room, boards).next()?;
            let (topic, choices) = subject.question(room.roster, boards);
            Some(Turn {
                key,
                topic,
                choices,
            })
        })?;
        let is_awaited = self.waits.0.contains_key(&id);
        Some(GuestQuestion {
            key,
            topic,
            choices,
            is_awaited,
            countdown: self.countdown(id, room, clock),
        })
    }

    pub fn answer(
        &mut self,
        id: MemberId,
        key: &str,
        reply: Reply,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        if let Some(turn) = self.round.get().turn(id, room, boards) {
            let is_typed_bet =
                turn.topic == Topic::Bet && matches!(reply, Reply::Move(Action::Bet(..)));
            if turn.key != key {
                return Err(RoomError::MOVED_ON);
            }
            if !is_typed_bet && !turn.choices.contains(&reply) {
                return Err(RoomError::NotOnOffer);
            }
            self.round.get_mut().answer(id, reply, room, boards)?;
        } else {
            // Their screen may have moved to another subject while this answer was on its way.
            let found = self
                .open_subjects(id, room, boards)
                .find(|(open, _)| open == key);
            let (_, subject) = found.ok_or(RoomError::MOVED_ON)?;
            if !subject.question(room.roster, boards).1.contains(&reply) {
                return Err(RoomError::NotOnOffer);
            }
            self.predictions.make(id, subject, reply, boards);
        }
        self.took_part.insert(id);
        Ok(())
    }

    pub fn phone(&self, id: MemberId, room: RoomNow, boards: &Boards) -> Option<PhoneScene> {
        let asked = self
            .open_subjects(id, room, boards)
            .next()
            .map(|(_, subject)| subject);
        let predicting = asked.as_ref().or(self.predictions.of(id).latest_subject());
        self.round.get().phone(id, predicting, room, boards)
    }
}
