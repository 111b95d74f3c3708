//! Memory as a race, each on a small deal of their own.

use std::time::Duration;

use parlor_rules::memory::{self, Face};
use parlor_rules::{Action, Kind, Seat, View};
use serde::{Deserialize, Serialize};

use super::round::{
    Feat, RESULT_TIME, RoomNow, RoundOutcome, RoundRules, RoundStart, Turn, action_of,
};
use super::subject::Subject;
use crate::room::boards::Boards;
use crate::room::clock::{Countdown, PlayTime};
use crate::room::error::{RoomError, RoomResult};
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{AwardKind, PhoneScene, RaceView, Racer, ShowScene, Topic};
use crate::token::GameId;

const PAIRS: usize = 6;
const BELL: Duration = Duration::from_secs(180);
/// As many as fit a phone.
const FINISHERS_OFFERED: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    deals: Vec<(MemberId, GameId)>,
    began: PlayTime,
    /// In order, with the time of each.
    finished: Vec<(MemberId, PlayTime)>,
    ended: Option<PlayTime>,
}

fn cards(game: &GameId, boards: &Boards) -> Option<memory::View> {
    match boards.view(game)? {
        View::Memory(view) => Some(view),
        _ => None,
    }
}

impl Race {
    pub fn start(mut start: RoundStart, room: RoomNow, boards: &mut Boards) -> RoomResult<Self> {
        let settings = [("pairs", PAIRS.to_string()), ("deal", "mixed".into())];
        start.players.sort();
        let deal = |id| {
            Ok((
                id,
                boards.start(
                    Kind::Memory,
                    vec![room.seat_for(id)?],
                    &settings,
                    Vec::new(),
                )?,
            ))
        };
        let deals = start
            .players
            .into_iter()
            .map(deal)
            .collect::<RoomResult<_>>()?;
        Ok(Self {
            deals,
            began: room.time,
            finished: Vec::new(),
            ended: None,
        })
    }

    fn game_of(&self, id: MemberId) -> Option<&GameId> {
        self.deals
            .iter()
            .find(|(racer, _)| *racer == id)
            .map(|(_, game)| game)
    }

    fn finish_of(&self, id: MemberId) -> Option<(usize, PlayTime)> {
        let index = self.finished.iter().position(|(racer, _)| *racer == id)?;
        Some((index + 1, self.finished[index].1))
    }

    /// Someone who is away is not waited for, and nobody turns their cards.
    fn racing<'a>(
        &'a self,
        room: RoomNow<'a>,
        boards: &'a Boards,
    ) -> impl Iterator<Item = &'a (MemberId, GameId)> {
        let deals = self.deals.iter().filter(|_| self.ended.is_none());
        deals.filter(move |(id, game)| room.roster.can_play(*id) && boards.is_running(game))
    }

    /// The bell comes later for a guest whose clock is longer.
    fn bell_for(&self, id: MemberId, room: RoomNow) -> Countdown {
        let extra = room
            .roster
            .member(id)
            .map_or(0, |member| member.extra_clocks);
        Countdown::new(self.began, BELL * (1 + extra), room.time)
    }

    fn is_in_time(&self, id: MemberId, room: RoomNow) -> bool {
        self.ended.is_none() && !self.bell_for(id, room).left.is_zero()
    }

    fn is_busy(&self, id: MemberId, room: RoomNow) -> bool {
        match self.finish_of(id) {
            Some((_, at)) => !room.has_passed(RESULT_TIME, at),
            None => self.game_of(id).is_some() && self.is_in_time(id, room),
        }
    }

    fn racer(
        &self,
        (id, game): &(MemberId, GameId),
        room: RoomNow,
        boards: &Boards,
    ) -> Option<Racer> {
        Some(Racer {
            guest: room.roster.guest(*id)?,
            cards: cards(game, boards)?,
            finished: self.finish_of(*id).map(|(place, _)| place),
        })
    }
}

impl RoundRules for Race {
    fn games(&self) -> Vec<GameId> {
        self.deals.iter().map(|(_, game)| game.clone()).collect()
    }

    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool> {
        for (id, game) in &self.deals {
            if boards
                .get(game)
                .is_some_and(|table| table.status().is_over())
                && self.finish_of(*id).is_none()
            {
                self.finished.push((*id, room.time));
            }
        }
        if !self
            .racing(room, boards)
            .any(|(id, _)| self.is_in_time(*id, room))
        {
            self.ended.get_or_insert(room.time);
        }
        Ok(self
            .ended
            .is_some_and(|ended| room.has_passed(RESULT_TIME, ended)))
    }

    fn awaited(&self, room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)> {
        let racing = self
            .racing(room, boards)
            .filter(|(id, _)| self.is_in_time(*id, room));
        racing
            .filter_map(|(id, game)| Some((*id, boards.question(game, Seat::FIRST)?)))
            .collect()
    }

    fn turn(&self, id: MemberId, room: RoomNow, boards: &Boards) -> Option<Turn> {
        let game = self.game_of(id).filter(|_| self.is_in_time(id, room))?;
        let key = boards.question(game, Seat::FIRST)?;
        let slots = cards(game, boards)?.cards.into_iter();
        let face_down = slots.filter(|slot| matches!(slot.face, Face::Down | Face::Missed(_)));
        Some(Turn::of_moves(
            key,
            Topic::Flip,
            face_down.map(|slot| Action::Flip(slot.cell)),
        ))
    }

    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        _room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        boards.play(
            self.game_of(id).ok_or(RoomError::MOVED_ON)?,
            Seat::FIRST,
            action_of(reply)?,
        )
    }

    /// They sit that moment out, and hold nobody up.
    fn time_out(&mut self, _id: MemberId, _boards: &mut Boards) -> RoomResult<()> {
        Ok(())
    }

    fn hurry(&mut self, now: PlayTime) {
        self.ended.get_or_insert(now);
    }

    fn subjects(&self, id: MemberId, _made: usize, room: RoomNow, boards: &Boards) -> Vec<Subject> {
        if self.is_busy(id, room) {
            return Vec::new();
        }
        let racing = self
            .racing(room, boards)
            .filter(|(id, _)| self.is_in_time(*id, room));
        let racers: Vec<_> = racing.take(FINISHERS_OFFERED).cloned().collect();
        let guess = racers
            .first()
            .map(|(_, game)| Subject::NextGuess(game.clone()));
        (racers.len() > 1)
            .then_some(Subject::NextFinisher(racers))
            .into_iter()
            .chain(guess)
            .collect()
    }

    fn outcome(&self, boards: &Boards) -> RoundOutcome {
        let mut outcome = RoundOutcome::default();
        for (id, game) in &self.deals {
            let (guesses, pairs) =
                cards(game, boards).map_or((0, 0), |view| (view.guesses, view.pairs.iter().sum()));
            let finish = self.finish_of(*id).map(|(place, _)| place as i64);
            let merit = finish.map_or([pairs.into(), 0, 0], |place| {
                [pairs.into(), -i64::from(guesses), -place]
            });
            outcome.merits.push((*id, merit));
            outcome
                .feats
                .extend(finish.map(|_| Feat(AwardKind::SharpestMemory, *id, guesses.into())));
        }
        // Of two with as few guesses, the earlier finish takes the award.
        outcome.feats.sort_by_key(|feat| self.finish_of(feat.1));
        outcome
    }

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene> {
        let bells = self
            .racing(room, boards)
            .map(|(id, _)| self.bell_for(*id, room));
        Some(ShowScene::Race(RaceView {
            racers: self
                .deals
                .iter()
                .filter_map(|deal| self.racer(deal, room, boards))
                .collect(),
            pairs: PAIRS,
            bell: bells.max_by_key(|bell| bell.total),
        }))
    }

    fn phone(
        &self,
        id: MemberId,
        predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene> {
        let watched = predicting.and_then(Subject::game).or(self.game_of(id));
        let deal = self.deals.iter().find(|(_, game)| Some(game) == watched)?;
        Some(PhoneScene::Race {
            racer: self.racer(deal, room, boards)?,
            bell: self.ended.is_none().then(|| self.bell_for(deal.0, room)),
        })
    }
}
