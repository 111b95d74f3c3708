//! The stages of a dare, from naming the odds to the performance and applause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use maud::Markup;
use parlor_rules::{Action, Kind};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Fall, PASS, STARS_FOR_A_DARE, STARS_FOR_A_GUESS};
use super::deck::{Dare, Source};
use super::example::example;
use super::phone::Phone;
use super::screen::{DareStep, DareView, Shortened};
use crate::games::odds::rounds::card::Card;
use crate::night::{
    AwardKind, Best, Countdown, Now, OfferedRound, Outcome, PlayTime, RESULT_TIME, Reply,
    RoomResult, Round, RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn, Twist,
    slowest_answer,
};
use crate::table::{DeckError, RequestError, TableError};
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

const USUAL_DARES: u32 = 7;
/// The longest odds allowed, indexed by how many dares in a row have missed. After that `SURE_ODDS`
/// applies, so about half of all dares are given to someone, however shy the guests are.
const LONGEST_ODDS: [u32; 2] = [5, 3];
/// A miss at these odds rebounds, so somebody always gets the dare.
const SURE_ODDS: u32 = 2;
/// Matches the CSS animation that turns both numbers over.
const SUSPENSE_TIME: Duration = Duration::from_millis(3500);
/// Twenty seconds, and five to stand up.
const PERFORMING_TIME: Duration = Duration::from_secs(25);
const LETTING_GO_TIME: Duration = Duration::from_millis(1500);
const MOST_TAPS: u32 = 30;
const LEADERS_SHOWN: usize = 3;

const DOUBLE_ACT: Twist = Twist {
    least_guests: 3,
    ..Twist::new(
        "double-act",
        || t!(dares_round_double_title),
        || t!(dares_round_double_rule),
    )
};

const WHOLE_ROOM: Twist = Twist::new(
    "whole-room",
    || t!(dares_round_whole_room_title),
    || t!(dares_round_whole_room_rule),
);

/// Dares done.
const BOLDEST: AwardKind = AwardKind {
    id: "Boldest",
    icon: "dare",
    best: Best::HighestTotal,
    title: || t!(dares_round_boldest),
    reason: |figure| t!(dares_round_boldest_for, figure = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dares {
    count: usize,
    has_partners: bool,
    goes_to_everyone: bool,
    /// Everyone who has been in the room, in the order that they are dared.
    order: Vec<GuestId>,
    /// The guests who have answered at least once. Nobody else earns stars.
    awake: BTreeSet<GuestId>,
    past: Vec<Attempt>,
    current: Attempt,
    stage: Stage,
    since: PlayTime,
    is_hurried: bool,
    /// Each guest's drum roll while the odds are named, and then their applause.
    taps: BTreeMap<GuestId, u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Naming,
    /// Two pick, and the others guess.
    Picking,
    Suspense,
    Revealed,
    Performing,
    Done,
    LetGo,
}

impl OfferedRound for Dares {
    const ID: &'static str = "dares";
    const GAME: Kind = Kind::Odds;
    const ORDER: u8 = 60;
    const STYLE: Style = Style::Performing;
    const TWISTS: &'static [Twist] = &[DOUBLE_ACT, WHOLE_ROOM];
    const AWARDS: &'static [AwardKind] = &[BOLDEST];

    fn title() -> Text {
        t!(dares_round_title)
    }

    fn rules() -> [Text; 3] {
        [
            t!(dares_round_rule_1),
            t!(dares_round_rule_2),
            t!(
                dares_round_rule_3,
                dare = STARS_FOR_A_DARE,
                guess = STARS_FOR_A_GUESS
            ),
        ]
    }

    fn example() -> Option<Markup> {
        Some(example())
    }

    fn seconds(players: f64, _twist: Option<&Twist>) -> f64 {
        f64::from(USUAL_DARES) * (24.0 + slowest_answer(players))
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        let all_hidden = || TableError::from(RequestError::from(DeckError::AllHidden));
        Ok(Self {
            count: start.stretched(USUAL_DARES) as usize,
            has_partners: start.has(&DOUBLE_ACT),
            goes_to_everyone: start.has(&WHOLE_ROOM),
            current: next_attempt(&start.players, &[], now)?.ok_or_else(all_hidden)?,
            order: start.players,
            awake: BTreeSet::new(),
            past: Vec::new(),
            stage: Stage::Naming,
            since: now.time,
            is_hurried: false,
            taps: BTreeMap::new(),
        })
    }
}

/// Returns `None` if there are fewer than two players or no dares left. A dare's author is its
/// challenger, so that it can rebound on them.
fn next_attempt(order: &[GuestId], earlier: &[&Attempt], now: Now) -> RoomResult<Option<Attempt>> {
    let drawn: Vec<&Source> = earlier.iter().map(|it| &it.dare.source).collect();
    let Some(dare) = Dare::draw(&drawn, now)? else {
        return Ok(None);
    };
    let players = || order.iter().copied().filter(|&id| now.guests.can_play(id));
    let times_dared = |id: &GuestId| earlier.iter().filter(|it| it.dared == *id).count();
    let times_picked = |id: &GuestId| earlier.iter().filter(|it| it.is_picker(*id)).count();
    let author = dare.author();
    let dared = players().min_by_key(|id| (times_dared(id), Some(*id) == author, times_picked(id)));
    let others = players().rev().filter(|&id| Some(id) != dared);
    let challenger = others.min_by_key(|id| (Some(*id) != author, times_picked(id)));
    let Some(pickers) = dared.zip(challenger) else {
        return Ok(None);
    };
    let falls = earlier.iter().rev().filter_map(|it| Some(it.numbers?.fall));
    let misses = falls.take_while(|fall| *fall == Fall::Miss).count();
    // The dare that the room liked best is drawn first, and is too good to miss.
    let is_favorite = earlier.is_empty() && dare.has_won_a_vote();
    let longest_odds = match LONGEST_ODDS.get(misses) {
        Some(&odds) if !is_favorite => odds,
        _ => SURE_ODDS,
    };
    Attempt::start(dare, pickers.into(), longest_odds, now).map(Some)
}

impl Dares {
    fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.past.iter().chain([&self.current])
    }

    fn stars(&self, id: GuestId) -> u32 {
        let stars = self.attempts().map(|attempt| attempt.stars(id));
        stars.filter(|_| self.awake.contains(&id)).sum()
    }

    fn enter(&mut self, stage: Stage, now: Now) {
        self.stage = stage;
        self.since = now.time;
        self.is_hurried = false;
        // The applause stays on the screen for the bow.
        if stage != Stage::Done {
            self.taps.clear();
        }
    }

    /// A guest whose timer is longer has longer for a dare.
    fn countdown(&self, now: Now) -> Countdown {
        let factors = self
            .current
            .performers
            .keys()
            .map(|&id| now.guests.time_factor(id));
        let total = match self.stage {
            Stage::Suspense => SUSPENSE_TIME,
            Stage::Performing => PERFORMING_TIME * factors.max().unwrap_or(1),
            Stage::LetGo => LETTING_GO_TIME,
            _ => RESULT_TIME,
        };
        Countdown::new(self.since, total, now.time)
    }

    /// Ends the dare's game. A pass is also played as a stop, so that no log records who passed.
    fn stop_table(&self, now: Now) -> RoomResult<()> {
        self.current.table.play_for_all(Action::Stop, now)
    }

    fn follow_table(&mut self, now: Now) -> RoomResult<()> {
        let is_picked = self.current.picked(now).is_some();
        if is_picked {
            self.stop_table(now)?;
        } else if !now.tables.is_running(&self.current.table.game) {
            self.enter(Stage::LetGo, now);
            return Ok(());
        }
        if self.stage == Stage::Naming && self.current.odds(now).is_some() {
            self.enter(Stage::Picking, now);
        }
        if is_picked && self.awaited(now).is_empty() {
            self.enter(Stage::Suspense, now);
        }
        Ok(())
    }

    fn reveal(&mut self, now: Now) {
        self.current.numbers = self.current.picked(now);
        let mut performers = match self.current.numbers.map(|numbers| numbers.fall) {
            Some(Fall::Match) if self.goes_to_everyone => now.guests.players(),
            Some(Fall::Match) => vec![self.current.dared],
            Some(Fall::Rebound) => vec![self.current.challenger],
            Some(Fall::Miss) => Vec::new(),
            None => return self.enter(Stage::LetGo, now),
        };
        if self.has_partners && performers.len() == 1 {
            let mut others = now.guests.players();
            others.retain(|id| !performers.contains(id));
            others.shuffle(&mut now.tables.rng());
            let times = |id: &GuestId| {
                self.attempts()
                    .filter(|it| it.performers.contains_key(id))
                    .count()
            };
            performers.extend(others.into_iter().min_by_key(times));
        }
        self.current.performers = performers.into_iter().map(|id| (id, None)).collect();
        self.enter(Stage::Revealed, now);
    }

    /// Nobody judges a dare. It was done if a performer says so, or anyone claps.
    fn end_performance(&mut self, now: Now) {
        let performers = &self.current.performers;
        let was_done = !self.taps.is_empty() || performers.values().any(|said| *said == Some(true));
        let did_it = |(&id, &said): (&GuestId, &Option<bool>)| {
            let was_there = now.guests.can_play(id) && self.awake.contains(&id);
            said.unwrap_or(was_done && was_there).then_some(id)
        };
        self.current.done_by = performers.iter().filter_map(did_it).collect();
        let is_done = !self.current.done_by.is_empty();
        self.enter(if is_done { Stage::Done } else { Stage::LetGo }, now);
    }

    /// Draws the next dare. Returns true if the round is over instead.
    fn draw_next(&mut self, now: Now) -> RoomResult<bool> {
        let earlier: Vec<&Attempt> = self.attempts().collect();
        if earlier.len() >= self.count {
            return Ok(true);
        }
        let Some(next) = next_attempt(&self.order, &earlier, now)? else {
            return Ok(true);
        };
        self.past.push(std::mem::replace(&mut self.current, next));
        self.enter(Stage::Naming, now);
        Ok(false)
    }

    fn shortened(&self) -> Option<Shortened> {
        let reason = if self.past.is_empty() {
            Shortened::ForTheFavorite
        } else {
            Shortened::AfterAMiss
        };
        (self.current.longest_odds < LONGEST_ODDS[0]).then_some(reason)
    }

    /// The caller chooses which `taps` to show, so that one guest's applause does not redraw every
    /// phone.
    fn view(&self, taps: u32, now: Now) -> Option<DareView> {
        let attempt = &self.current;
        let performers = || {
            let staying = attempt
                .performers
                .iter()
                .filter(|(_, said)| **said != Some(false));
            now.guests.views(staying.map(|(&id, _)| id))
        };
        let step = match self.stage {
            _ if attempt.dare.is_vetoed(now) => DareStep::LetGo,
            Stage::Naming => DareStep::Naming {
                longest_odds: attempt.longest_odds,
                shortened: self.shortened(),
                drums: taps,
            },
            Stage::Picking => DareStep::Picking {
                odds: attempt.odds(now)?,
            },
            Stage::Suspense => DareStep::Suspense {
                picks: attempt.picked(now)?.picks,
            },
            Stage::Revealed => {
                let guessers = attempt.guesses.keys().copied();
                DareStep::Revealed {
                    numbers: attempt.numbers?,
                    performers: performers(),
                    guessed_right: now
                        .guests
                        .views(guessers.filter(|&id| attempt.guessed_right(id))),
                }
            }
            Stage::Performing => DareStep::Performing {
                performers: performers(),
                timer: self.countdown(now),
                claps: taps,
            },
            Stage::Done => DareStep::Done {
                performers: now.guests.views(attempt.done_by.iter().copied()),
                claps: taps,
            },
            Stage::LetGo => DareStep::LetGo,
        };
        Some(DareView {
            number: self.past.len() + 1,
            of: self.count,
            card: (step != DareStep::LetGo).then(|| attempt.dare.card.clone()),
            author: attempt.dare.author().and_then(|id| now.guests.view(id)),
            dared: now.guests.view(attempt.dared)?,
            challenger: now.guests.view(attempt.challenger)?,
            step,
            leaders: Vec::new(),
        })
    }
}

impl Round for Dares {
    fn games(&self) -> Vec<GameId> {
        self.attempts().map(|it| it.table.game.clone()).collect()
    }

    fn dares_shown(&self) -> Vec<u32> {
        let ids = self.attempts().filter_map(|it| match it.dare.source {
            Source::Guest { id, .. } => Some(id),
            Source::Pack(_) => None,
        });
        ids.collect()
    }

    fn forget_dares_by(&mut self, author: GuestId) {
        let attempts = self.past.iter_mut().chain([&mut self.current]);
        for attempt in attempts.filter(|it| it.dare.author() == Some(author)) {
            attempt.dare.card = Card::Whole(String::new());
        }
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        let mut arrivals = now.guests.players();
        arrivals.retain(|id| !self.order.contains(id));
        self.order.extend(arrivals);

        let is_time = self.is_hurried || self.countdown(now).left.is_zero();
        let is_on_stage =
            |id: &GuestId| self.current.is_performing(*id) && now.guests.can_play(*id);
        let has_performer = self.current.performers.keys().any(is_on_stage);
        match self.stage {
            Stage::Done | Stage::LetGo if is_time => return self.draw_next(now),
            Stage::Done | Stage::LetGo => {}
            _ if self.current.dare.is_vetoed(now) => {
                self.stop_table(now)?;
                self.enter(Stage::LetGo, now);
            }
            Stage::Naming | Stage::Picking => self.follow_table(now)?,
            Stage::Suspense if is_time => self.reveal(now),
            Stage::Revealed if is_time && has_performer => self.enter(Stage::Performing, now),
            Stage::Revealed if is_time => return self.draw_next(now),
            Stage::Performing if is_time || !has_performer => self.end_performance(now),
            _ => {}
        }
        Ok(false)
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        if !matches!(self.stage, Stage::Naming | Stage::Picking) {
            return Vec::new();
        }
        let mut guessers = now.guests.players();
        guessers.retain(|&id| self.stage == Stage::Picking && self.current.may_guess(id));
        let guesses = guessers
            .into_iter()
            .map(|id| (id, format!("{}guess", self.current.table.game)));
        self.current
            .table
            .awaited(now)
            .into_iter()
            .chain(guesses)
            .collect()
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let attempt = &self.current;
        let ask = |step: &str, choices: Vec<Reply>| {
            Some(Turn {
                key: format!("{}{step}", attempt.table.game),
                choices,
            })
        };
        let at_the_table = |moves: Vec<Action>| {
            let pass = (id == attempt.dared).then_some(Action::Pass);
            Some(Turn::of_moves(
                attempt.table.question(id, now)?,
                moves.into_iter().chain(pass),
            ))
        };
        let may_tap = self.taps.get(&id) != Some(&MOST_TAPS);
        match self.stage {
            Stage::Naming if id == attempt.dared => {
                at_the_table((2..=attempt.longest_odds).map(Action::Odds).collect())
            }
            Stage::Naming if may_tap => ask("drum", vec![Reply::Yes]),
            Stage::Picking if attempt.is_picker(id) => {
                at_the_table((1..=attempt.odds(now)?).map(Action::Pick).collect())
            }
            Stage::Picking if attempt.may_guess(id) => ask(
                "guess",
                (0..attempt.odds(now)? as usize)
                    .map(Reply::Choice)
                    .collect(),
            ),
            Stage::Performing if attempt.is_performing(id) => ask("do", vec![Reply::Yes, PASS]),
            Stage::Performing if may_tap => ask("clap", vec![Reply::Yes]),
            _ => None,
        }
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        let attempt = &mut self.current;
        match reply {
            _ if attempt.is_performing(id) => {
                attempt.performers.insert(id, Some(reply != PASS));
            }
            PASS => self.stop_table(now)?,
            Reply::Move(action) => now.tables.play(&attempt.table.game, id, action)?,
            Reply::Choice(index) => drop(attempt.guesses.insert(id, Some(index as u32 + 1))),
            _ => *self.taps.entry(id).or_default() += 1,
        }
        self.awake.insert(id);
        Ok(())
    }

    /// The dared guest passes, and the challenger gets a random number.
    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        let attempt = &mut self.current;
        if id == attempt.dared {
            return self.stop_table(now);
        }
        if id == attempt.challenger {
            let number = now
                .tables
                .rng()
                .random_range(1..=attempt.odds(now).unwrap_or(1));
            return now
                .tables
                .play(&attempt.table.game, id, Action::Pick(number));
        }
        attempt.guesses.insert(id, None);
        Ok(())
    }

    fn hurry(&mut self, _now: Now) {
        self.is_hurried = true;
    }

    fn outcome(&self, _now: Now) -> Outcome {
        let mut outcome = Outcome::default();
        let merit = |&id: &GuestId| (id, [self.stars(id).into(), 0, 0]);
        outcome.merits = self.order.iter().map(merit).collect();
        for attempt in self.attempts() {
            outcome
                .feats
                .extend(attempt.done_by.iter().map(|&id| BOLDEST.feat(id, 1)));
            outcome.singled_out.push(attempt.dared);
            match &attempt.dare.source {
                Source::Pack(name) => outcome.dares.used.push(name.clone()),
                Source::Guest { id, .. } => outcome.dares.drawn.push(*id),
            }
        }
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let here = now.guests.here.iter();
        let mut leaders: Vec<_> = here
            .map(|guest| (guest.view(), self.stars(guest.id)))
            .collect();
        leaders.retain(|(_, stars)| *stars > 0);
        leaders.sort_by_key(|(_, stars)| Reverse(*stars));
        leaders.truncate(LEADERS_SHOWN);
        Some(Box::new(DareView {
            leaders,
            ..self.view(self.taps.values().sum(), now)?
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        _predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        Some(Box::new(Phone {
            dare: self.view(self.taps.get(&id).copied().unwrap_or(0), now)?,
            stars: self.stars(id),
            guessed_right: self.current.guessed_right(id),
        }))
    }
}
