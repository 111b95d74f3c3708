//! The stages, and who goes through each.

use std::collections::BTreeMap;
use std::time::Duration;

use maud::Markup;
use parlor_rules::{Event, Kind};
use serde::{Deserialize, Serialize};

use super::parts;
use super::phone::{FanStatus, Phone};
use super::progress::{FOR_CHEERING, FOR_GOING_THROUGH, Progress, StageResult};
use super::screen::Screen;
use crate::games::rps::rounds::throws::{self, board};
use crate::night::{
    AwardKind, Best, Duel, GuestView, Now, OfferedRound, Outcome, Pairing, PlayTime, Reply,
    RoomResult, Round, RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn, Twist, Verdict,
};
use crate::record::Level;
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

const FIRST_TO: u32 = 2;
/// It throws for whoever runs out of time.
const COMPUTER: Level = Level::Random;
/// How much longer the champion stays on the screen than an ordinary result.
const CHAMPION_TIME: Duration = Duration::from_secs(4);

const FANS: Twist = Twist {
    least_guests: 4,
    ..Twist::new(
        "fans",
        || t!(knockout_fans_title),
        || {
            t!(
                knockout_fans_rule,
                own = FOR_GOING_THROUGH,
                cheered = FOR_CHEERING
            )
        },
    )
};

/// For the number of fans that the champion has.
const CROWD_FAVORITE: AwardKind = AwardKind {
    id: "CrowdFavorite",
    icon: "people",
    best: Best::Highest,
    title: || t!(knockout_crowd_favorite),
    reason: |figure| t!(knockout_fans, count = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    /// Guests earlier in this list get a bye sooner.
    entrants: Vec<GuestId>,
    current: Stage,
    earlier: Vec<Stage>,
    #[serde(default)]
    has_fans: bool,
    /// When the final's result had been shown long enough, and the champion's extra time began.
    #[serde(default)]
    crowned: Option<PlayTime>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stage {
    matches: Pairing,
    /// At most one guest per stage gets a bye, so that as many as possible play.
    bye: Option<GuestId>,
    /// Who went through, once the stage has ended.
    through: Option<Vec<GuestId>>,
}

impl OfferedRound for Knockout {
    const ID: &'static str = "knockout";
    const GAME: Kind = Kind::Rps;
    const ORDER: u8 = 20;
    const STYLE: Style = Style::Luck;
    const MAY_OPEN: bool = true;
    const TWISTS: &'static [Twist] = &[FANS];
    const AWARDS: &'static [AwardKind] = &[CROWD_FAVORITE];

    fn title() -> Text {
        t!(knockout_title)
    }

    fn rules() -> [Text; 3] {
        [
            t!(knockout_rule_1),
            t!(knockout_rule_2),
            t!(knockout_rule_3),
        ]
    }

    fn seconds(players: f64, _twist: Option<&Twist>) -> f64 {
        players.log2().ceil() * (26.0 + 3.5 * (players / 2.0).log2()) + CHAMPION_TIME.as_secs_f64()
    }

    fn example() -> Option<Markup> {
        Some(parts::example())
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        Ok(Self {
            current: Stage::start(start.players.clone(), start.players.first().copied(), now)?,
            has_fans: start.has(&FANS),
            entrants: start.players,
            earlier: Vec::new(),
            crowned: None,
        })
    }
}

impl Stage {
    fn start(mut players: Vec<GuestId>, bye: Option<GuestId>, now: Now) -> RoomResult<Self> {
        let bye = bye.filter(|_| players.len() % 2 == 1);
        players.retain(|&id| Some(id) != bye);
        let pairs = players
            .as_chunks::<2>()
            .0
            .iter()
            .map(|pair| pair.map(Some))
            .collect();
        let settings = [("first-to", Some(FIRST_TO.to_string()))];
        Ok(Self {
            matches: Pairing::start(Kind::Rps, &settings, pairs, COMPUTER, now)?,
            bye,
            through: None,
        })
    }

    /// The guests who go through. Whoever had the bye is listed first, so they play next time. A
    /// winner who is away gives their place to the guest they beat, so that every later match is
    /// played.
    fn survivors(&self, now: Now) -> Vec<GuestId> {
        let can_play = |id: &GuestId| now.guests.can_play(*id);
        let from_match = |duel: &Duel| {
            let sides = duel
                .winner()
                .into_iter()
                .chain(duel.sides.into_iter().flatten());
            sides.filter(|_| duel.is_over()).find(can_play)
        };
        self.through.clone().unwrap_or_else(|| {
            let winners = self.matches.duels.iter().filter_map(from_match);
            self.bye
                .filter(can_play)
                .into_iter()
                .chain(winners)
                .collect()
        })
    }

    fn players(&self) -> impl Iterator<Item = GuestId> {
        let sides = self.matches.duels.iter().flat_map(|duel| duel.sides);
        sides.flatten().chain(self.bye)
    }

    fn is_decided(&self) -> bool {
        self.matches.duels.iter().all(Duel::is_over)
    }
}

impl Knockout {
    fn stages(&self) -> impl DoubleEndedIterator<Item = &Stage> {
        self.earlier.iter().chain([&self.current])
    }

    /// Who goes through `stage`. If all its players have left, the remaining guests who got
    /// furthest are called back, so that the champion is someone present.
    fn through(&self, stage: &Stage, now: Now) -> Vec<GuestId> {
        let survivors = stage.survivors(now);
        if !survivors.is_empty() || !stage.is_decided() || stage.through.is_some() {
            return survivors;
        }
        let present = |stage: &Stage| -> Vec<_> {
            let players = stage.players();
            players.filter(|id| now.guests.can_play(*id)).collect()
        };
        let mut latest_first = self.earlier.iter().rev().map(present);
        latest_first.find(|it| !it.is_empty()).unwrap_or_default()
    }

    fn champion(&self, now: Now) -> Option<GuestId> {
        match self.through(&self.current, now)[..] {
            [last] if self.current.is_decided() => Some(last),
            _ => None,
        }
    }

    fn progress(&self, now: Now) -> BTreeMap<GuestId, Progress> {
        let result = |stage: &Stage| {
            let over = stage.matches.duels.iter().filter(|duel| duel.is_over());
            StageResult {
                matches: over.map(|duel| duel.sides).collect(),
                through: self.through(stage, now),
            }
        };
        // A bye does not count until one of the stage's matches has ended.
        let results = self.stages().map(result);
        Progress::after(&self.entrants, results.filter(|it| !it.matches.is_empty()))
    }

    /// Each player's fans who are still in the room.
    fn fans(&self, now: Now) -> BTreeMap<GuestId, Vec<GuestView>> {
        let mut fans = BTreeMap::<_, Vec<_>>::new();
        for (id, progress) in self.progress(now) {
            if let (Some(favorite), Ok(fan)) = (progress.favorite, now.guests.guest(id)) {
                fans.entry(favorite).or_default().push(fan.view());
            }
        }
        fans
    }

    fn fan_status(&self, id: GuestId, now: Now) -> Option<FanStatus> {
        let all = self.has_fans.then(|| self.progress(now))?;
        let own = all.get(&id)?;
        let is_fan = |(fan, it): &(&GuestId, &Progress)| {
            it.favorite == Some(id) && now.guests.guest(**fan).is_ok()
        };
        Some(FanStatus {
            favorite: own.favorite.and_then(|it| now.guests.view(it)),
            fans: all.iter().filter(is_fan).count(),
            score: own.score(),
        })
    }

    /// The current match of the player that this guest is a fan of.
    fn favorites_game(&self, id: GuestId, now: Now) -> Option<&GameId> {
        let all = self.has_fans.then(|| self.progress(now))?;
        let favorite = all.get(&id)?.favorite?;
        let mut duels = self.current.matches.duels.iter();
        Some(&duels.find(|duel| duel.seat_of(favorite).is_some())?.game)
    }
}

impl Round for Knockout {
    fn games(&self) -> Vec<GameId> {
        self.stages()
            .flat_map(|stage| &stage.matches.duels)
            .map(|duel| duel.game.clone())
            .collect()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        if !self.current.matches.advance(COMPUTER, now)? {
            return Ok(false);
        }
        let players = self.through(&self.current, now);
        if players.len() == 1
            && !now.has_passed(CHAMPION_TIME, *self.crowned.get_or_insert(now.time))
        {
            return Ok(false);
        }
        self.current.through = Some(players.clone());
        if players.len() < 2 {
            return Ok(true);
        }
        self.crowned = None;
        let byes = |id: &GuestId| self.stages().filter(|stage| stage.bye == Some(*id)).count();
        let bye = self
            .entrants
            .iter()
            .copied()
            .filter(|id| players.contains(id))
            .min_by_key(byes);
        let next = Stage::start(players, bye, now)?;
        self.earlier
            .push(std::mem::replace(&mut self.current, next));
        Ok(false)
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        self.current.matches.awaited(now)
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let (_, key) = self.current.matches.turn(id, now)?;
        Some(Turn {
            key,
            choices: throws::choices(),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        self.current.matches.answer(id, reply, now)
    }

    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        self.current.matches.time_out(id, COMPUTER, now)
    }

    fn subjects(&self, id: GuestId, made: usize, now: Now) -> Vec<Subject> {
        let mut subjects = self.current.matches.subjects(id, made, now);
        if !subjects.is_empty()
            && let Some(game) = self.favorites_game(id, now)
        {
            subjects.sort_by_key(|subject| subject.game() != Some(game));
        }
        subjects
    }

    fn guesses(&self, _game: &GameId, _now: Now) -> Vec<Reply> {
        throws::choices()
    }

    fn verdict(&self, subject: &Subject, event: &Event) -> Verdict {
        throws::verdict(subject, event)
    }

    fn outcome(&self, now: Now) -> Outcome {
        let merit = |(id, progress): (GuestId, Progress)| {
            let score = if self.has_fans {
                progress.score()
            } else {
                progress.stages
            };
            (id, [score.into(), 0, 0])
        };
        let favorite = self.champion(now).filter(|_| self.has_fans);
        let fans = |id| self.fans(now).get(&id).map_or(0, Vec::len) as u64;
        Outcome {
            merits: self.progress(now).into_iter().map(merit).collect(),
            feats: Vec::from_iter(favorite.map(|id| CROWD_FAVORITE.feat(id, fans(id)))),
            singled_out: self.stages().filter_map(|stage| stage.bye).collect(),
            ..Outcome::default()
        }
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let matches = |stage: &Stage| {
            stage
                .matches
                .duels
                .iter()
                .filter_map(|duel| duel.view(None, board, now))
                .collect()
        };
        Some(Box::new(Screen {
            stages: self.stages().map(matches).collect(),
            byes: self
                .stages()
                .map(|stage| now.guests.view(stage.bye?))
                .collect(),
            champion: self.champion(now).and_then(|id| now.guests.view(id)),
            fans: self.has_fans.then(|| self.fans(now)),
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        let matches = &self.current.matches;
        Some(Box::new(Phone {
            duel: matches.phone_view(id, predicting, board, now)?,
            is_showdown: matches.duels.len() == 1,
            fan_status: self.fan_status(id, now),
        }))
    }
}
