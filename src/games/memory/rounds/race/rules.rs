//! Who is still racing, and how they finish.

use std::collections::BTreeMap;
use std::time::Duration;

use maud::Markup;
use parlor_rules::memory::{self, Face};
use parlor_rules::{Action, Event, Kind, Seat, View};
use serde::{Deserialize, Serialize};

use super::example::example;
use super::look::Look;
use super::phone::Phone;
use super::screen::{Racer, Screen};
use crate::games::memory::decks::CardFaces;
use crate::games::memory::decks::game_night::{self, PAIRS};
use crate::night::{
    AwardKind, Best, Countdown, Now, OfferedRound, Outcome, PlayTime, RESULT_TIME, Reply,
    RoomError, RoomResult, Round, RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn, Twist,
    Verdict,
};
use crate::table::Table;
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

const TIME_LIMIT: Duration = Duration::from_secs(180);
/// As many as fit on a phone.
const FINISHERS_OFFERED: usize = 4;

const FIRST_LOOK: Twist = Twist::new("look", || t!(race_look_title), || t!(race_look_rule));
const PHOTOS: Twist = Twist {
    is_possible: |store| Ok(!game_night::usable(store)?.is_empty()),
    ..Twist::new("photos", || t!(race_photos_title), || t!(race_photos_rule))
};

/// For the fewest guesses to find every pair.
const SHARPEST_MEMORY: AwardKind = AwardKind {
    id: "SharpestMemory",
    icon: "hint",
    best: Best::Lowest,
    title: || t!(night_sharpest),
    reason: |figure| t!(night_sharpest_for, figure = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    deals: Vec<(GuestId, GameId)>,
    began: PlayTime,
    /// The guests who have finished, in order, each with their finishing time.
    finished: Vec<(GuestId, PlayTime)>,
    ended: Option<PlayTime>,
    /// Empty unless the round has the first-look twist.
    #[serde(default)]
    looks: BTreeMap<GuestId, Look>,
}

impl OfferedRound for Race {
    const ID: &'static str = "race";
    const GAME: Kind = Kind::Memory;
    const ORDER: u8 = 30;
    const STYLE: Style = Style::Skill;
    const MAY_OPEN: bool = true;
    const MAY_END: bool = true;
    const TWISTS: &'static [Twist] = &[FIRST_LOOK, PHOTOS];
    const AWARDS: &'static [AwardKind] = &[SHARPEST_MEMORY];

    fn title() -> Text {
        t!(race_title)
    }

    fn rules() -> [Text; 3] {
        [t!(race_rule_1), t!(race_rule_2), t!(race_rule_3)]
    }

    fn seconds(players: f64, twist: Option<&Twist>) -> f64 {
        let for_two = if twist == Some(&FIRST_LOOK) {
            102.0
        } else {
            118.0
        };
        for_two + 6.0 * (players / 2.0).log2()
    }

    fn example() -> Option<Markup> {
        Some(example())
    }

    fn start(mut start: RoundStart, now: Now) -> RoomResult<Self> {
        let settings = [
            ("pairs", Some(PAIRS.to_string())),
            ("deal", Some("mixed".into())),
        ];
        start.players.sort();
        let photos = if start.has(&PHOTOS) {
            game_night::draw(now.tables.store(), &mut now.tables.rng())?
        } else {
            None
        };
        let photos = photos.and_then(|choice| serde_json::to_value(choice).ok());
        let mut deals = Vec::new();
        let mut looks = BTreeMap::new();
        for &id in &start.players {
            let mut request = now
                .tables
                .request(Self::GAME, vec![now.seat_for(id)?], &settings);
            request.notes.look = photos.clone();
            let game = now.tables.start(request)?;
            if start.has(&FIRST_LOOK) {
                now.tables.note_hint(&game, Seat::FIRST)?;
                looks.insert(id, Look::Offered);
            }
            deals.push((id, game));
        }
        Ok(Self {
            deals,
            began: now.time,
            finished: Vec::new(),
            ended: None,
            looks,
        })
    }
}

fn cards(game: &GameId, now: Now) -> Option<memory::View> {
    match now.tables.view(game)? {
        View::Memory(view) => Some(view),
        _ => None,
    }
}

fn faces(game: &GameId, now: Now) -> CardFaces {
    let table_faces = |table: &Table| table.look()?.downcast().ok().map(|faces| *faces);
    now.tables
        .read(game, table_faces)
        .flatten()
        .unwrap_or_default()
}

impl Race {
    /// Hearing the cards takes longer than seeing them, so after a look only guesses count.
    fn does_speed_count(&self) -> bool {
        self.looks.is_empty()
    }

    fn game_of(&self, id: GuestId) -> Option<&GameId> {
        self.deals
            .iter()
            .find(|(racer, _)| *racer == id)
            .map(|(_, game)| game)
    }

    fn finish_of(&self, id: GuestId) -> Option<(usize, PlayTime)> {
        let index = self.finished.iter().position(|(racer, _)| *racer == id)?;
        Some((index + 1, self.finished[index].1))
    }

    /// Someone who is away is not waited for, and nobody turns their cards.
    fn racing<'a>(&'a self, now: Now<'a>) -> impl Iterator<Item = &'a (GuestId, GameId)> {
        let deals = self.deals.iter().filter(|_| self.ended.is_none());
        deals.filter(move |(id, game)| now.guests.can_play(*id) && now.tables.is_running(game))
    }

    fn time_for(&self, id: GuestId, now: Now) -> Countdown {
        let look = self.looks.get(&id).map(|look| look.time_taken());
        let total = TIME_LIMIT * now.guests.time_factor(id) + look.unwrap_or_default();
        Countdown::new(self.began, total, now.time)
    }

    fn is_in_time(&self, id: GuestId, now: Now) -> bool {
        self.ended.is_none() && !self.time_for(id, now).left.is_zero()
    }

    fn is_busy(&self, id: GuestId, now: Now) -> bool {
        match self.finish_of(id) {
            Some((_, at)) => !now.has_passed(RESULT_TIME, at),
            None => self.game_of(id).is_some() && self.is_in_time(id, now),
        }
    }

    fn racer(&self, (id, game): &(GuestId, GameId), now: Now) -> Option<Racer> {
        Some(Racer {
            guest: now.guests.view(*id)?,
            cards: cards(game, now)?,
            faces: faces(game, now),
            finished: self.finish_of(*id).map(|(place, _)| place),
        })
    }
}

impl Round for Race {
    fn games(&self) -> Vec<GameId> {
        self.deals.iter().map(|(_, game)| game.clone()).collect()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        for (id, look) in &mut self.looks {
            look.advance(*id, now);
        }
        for (id, game) in &self.deals {
            if now
                .tables
                .status(game)
                .is_some_and(|status| status.is_over())
                && self.finish_of(*id).is_none()
            {
                self.finished.push((*id, now.time));
            }
        }
        if !self.racing(now).any(|(id, _)| self.is_in_time(*id, now)) {
            self.ended.get_or_insert(now.time);
        }
        Ok(self
            .ended
            .is_some_and(|ended| now.has_passed(RESULT_TIME, ended)))
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let racing = self.racing(now).filter(|(id, _)| self.is_in_time(*id, now));
        // A look that is open has a timer of its own.
        racing
            .filter(|(id, _)| !matches!(self.looks.get(id), Some(Look::Open(..))))
            .filter_map(|(id, game)| Some((*id, now.tables.question(game, Seat::FIRST)?)))
            .collect()
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let game = self.game_of(id).filter(|_| self.is_in_time(id, now))?;
        let key = now.tables.question(game, Seat::FIRST)?;
        if let Some((name, choices)) = self.looks.get(&id).and_then(|look| look.question()) {
            let key = key + name;
            return Some(Turn { key, choices });
        }
        let slots = cards(game, now)?.cards.into_iter();
        let face_down = slots.filter(|slot| matches!(slot.face, Face::Down | Face::Missed(_)));
        Some(Turn::of_moves(
            key,
            face_down.map(|slot| Action::Flip(slot.cell)),
        ))
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        if let Some(look) = self.looks.get_mut(&id).filter(|it| it.question().is_some()) {
            look.answer(reply, now);
            return Ok(());
        }
        now.tables.play(
            self.game_of(id).ok_or(RoomError::MOVED_ON)?,
            id,
            reply.action()?,
        )
    }

    /// No card is turned for them, since nobody else is waiting for their move.
    fn time_out(&mut self, _id: GuestId, _now: Now) -> RoomResult<()> {
        Ok(())
    }

    fn hurry(&mut self, now: Now) {
        self.ended.get_or_insert(now.time);
    }

    fn subjects(&self, id: GuestId, _made: usize, now: Now) -> Vec<Subject> {
        if self.is_busy(id, now) {
            return Vec::new();
        }
        let racing = self.racing(now).filter(|(id, _)| self.is_in_time(*id, now));
        let racers: Vec<_> = racing.take(FINISHERS_OFFERED).cloned().collect();
        let guess = racers
            .first()
            .map(|(_, game)| Subject::NextResult(game.clone()));
        (racers.len() > 1)
            .then_some(Subject::FirstToFinish(racers))
            .into_iter()
            .chain(guess)
            .collect()
    }

    /// Whether the next guess is a pair.
    fn guesses(&self, _game: &GameId, _now: Now) -> Vec<Reply> {
        vec![Reply::Yes, Reply::No]
    }

    fn verdict(&self, _subject: &Subject, event: &Event) -> Verdict {
        match event {
            Event::Matched(_) => Verdict::Was(Reply::Yes),
            Event::Missed(_) => Verdict::Was(Reply::No),
            _ => Verdict::Open,
        }
    }

    fn outcome(&self, now: Now) -> Outcome {
        let mut outcome = Outcome::default();
        for (id, game) in &self.deals {
            let (guesses, pairs) =
                cards(game, now).map_or((0, 0), |view| (view.guesses, view.pairs.iter().sum()));
            let finish = self.finish_of(*id).map(|(place, _)| place as i64);
            let merit = finish.map_or([pairs.into(), 0, 0], |place| {
                let speed = if self.does_speed_count() { -place } else { 0 };
                [pairs.into(), -i64::from(guesses), speed]
            });
            outcome.merits.push((*id, merit));
            outcome
                .feats
                .extend(finish.map(|_| SHARPEST_MEMORY.feat(*id, guesses.into())));
        }
        // If two guests tie on guesses, the one who finished first gets the award.
        outcome.feats.sort_by_key(|feat| self.finish_of(feat.1));
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let timers = self.racing(now).map(|(id, _)| self.time_for(*id, now));
        Some(Box::new(Screen {
            racers: self
                .deals
                .iter()
                .filter_map(|deal| self.racer(deal, now))
                .collect(),
            pairs: PAIRS,
            does_speed_count: self.does_speed_count(),
            time_left: timers.max_by_key(|timer| timer.total),
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        let watched = predicting.and_then(Subject::game).or(self.game_of(id));
        let rivals = match predicting {
            Some(Subject::FirstToFinish(racers)) => {
                now.guests.views(racers.iter().map(|(id, _)| *id))
            }
            _ => Vec::new(),
        };
        let deal = self.deals.iter().find(|(_, game)| Some(game) == watched);
        let is_own = watched == self.game_of(id);
        let look = self.looks.get(&id).zip(watched);
        let look = look.filter(|_| is_own && self.is_in_time(id, now));
        Some(Box::new(Phone {
            look: look.and_then(|(look, game)| look.view(id, game, now)),
            racer: deal.and_then(|deal| self.racer(deal, now)),
            is_own,
            rivals,
            time_left: self
                .ended
                .is_none()
                .then(|| self.time_for(deal.map_or(id, |deal| deal.0), now)),
        }))
    }
}
