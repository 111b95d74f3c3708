//! A programme from its first round to the podium, and what the evening keeps between programmes.

use std::time::Duration;

use parlor_rules::Event;
use parlor_rules::connect4::Dimensions;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::clock::{Countdown, PlayTime};
use super::error::{RoomError, RoomResult};
use super::guest_dares::GuestDares;
use super::member_id::MemberId;
use super::plan::Plan;
use super::points::RoundResult;
use super::reply::Reply;
use super::roster::GuestList;
use super::round_in_play::RoundInPlay;
use super::round_kind::RoundKind;
use super::rounds::{AnyRound, RoomNow, RoundStart};
use super::view::{GuestQuestion, RoundHeading, Topic};
use crate::table::{RequestError, TableError};
use crate::token::GameId;

const USUAL_CLOCK_SECONDS: u32 = 15;
const RULES_TIME: Duration = Duration::from_secs(12);
const STANDINGS_TIME: Duration = Duration::from_secs(7);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    /// `None` in the lobby.
    pub(super) programme: Option<Programme>,
    pub(super) results: Vec<RoundResult>,
    pub dares: GuestDares,
    /// `None` when the clock is off.
    pub(super) clock_seconds: Option<u32>,
    pub(super) seven_pays: Option<u64>,
    /// The board of the Connect 4 rounds, like `8x7`.
    pub(super) board_size: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Programme {
    pub plan: Plan,
    pub now: PlayTime,
    pub is_paused: bool,
    pub step: ProgrammeStep,
    /// When that step began.
    since: PlayTime,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum ProgrammeStep {
    Rules { ready: Vec<MemberId> },
    Playing(Box<RoundInPlay>),
    Standings,
    Podium,
}

impl Default for Evening {
    fn default() -> Self {
        Self {
            programme: None,
            results: Vec::new(),
            dares: GuestDares::default(),
            clock_seconds: Some(USUAL_CLOCK_SECONDS),
            seven_pays: None,
            board_size: Dimensions::default().to_string(),
        }
    }
}

impl Programme {
    pub fn elapsed(&self) -> Duration {
        self.now - PlayTime::default()
    }

    pub fn heading(&self) -> Option<RoundHeading> {
        let (kind, number) = (*self.plan.begun.last()?, self.plan.begun.len());
        (self.step != ProgrammeStep::Podium).then_some(RoundHeading {
            kind,
            number,
            of: number + self.plan.upcoming.len(),
        })
    }

    /// The time left for the rules or the standings.
    pub fn countdown(&self, roster: &GuestList) -> Option<Countdown> {
        let total = match &self.step {
            ProgrammeStep::Rules { ready } => {
                let reading = roster
                    .members
                    .iter()
                    .filter(|member| member.can_play() && !ready.contains(&member.id));
                RULES_TIME * (1 + reading.map(|member| member.extra_clocks).max().unwrap_or(0))
            }
            ProgrammeStep::Standings => STANDINGS_TIME,
            ProgrammeStep::Playing(_) | ProgrammeStep::Podium => return None,
        };
        Some(Countdown::new(self.since, total, self.now))
    }

    fn enter(&mut self, step: ProgrammeStep) {
        (self.step, self.since) = (step, self.now);
    }

    fn next_round(&mut self, roster: &mut GuestList) {
        match self.plan.next(self.elapsed(), roster.players().len()) {
            Some(_) => self.enter(ProgrammeStep::Rules { ready: Vec::new() }),
            None => self.end(roster),
        }
    }

    fn end(&mut self, roster: &mut GuestList) {
        roster
            .members
            .iter_mut()
            .for_each(|member| member.timeouts = 0);
        self.plan.upcoming.clear();
        self.is_paused = false;
        self.enter(ProgrammeStep::Podium);
    }
}

impl Evening {
    pub(super) fn clock(&self) -> Option<Duration> {
        self.clock_seconds
            .map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// Whether the screens show a programme or its podium, and not the lobby.
    pub fn is_on(&self) -> bool {
        self.programme.is_some()
    }

    /// Whether a programme has begun and not reached its podium.
    pub fn is_running(&self) -> bool {
        self.programme
            .as_ref()
            .is_some_and(|it| it.step != ProgrammeStep::Podium)
    }

    pub(super) fn is_ticking(&self) -> bool {
        self.is_running() && self.programme.as_ref().is_some_and(|it| !it.is_paused)
    }

    pub(super) fn running(&mut self) -> RoomResult<&mut Programme> {
        self.programme
            .as_mut()
            .filter(|it| it.step != ProgrammeStep::Podium)
            .ok_or(RoomError::MOVED_ON)
    }

    /// The games of the round being played.
    pub(super) fn games(&self) -> Vec<GameId> {
        match self.programme.as_ref().map(|programme| &programme.step) {
            Some(ProgrammeStep::Playing(play)) => play.round.get().games(),
            _ => Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, plan: Plan, roster: &mut GuestList) -> RoomResult<()> {
        if self.is_running() {
            return Err(RoomError::MOVED_ON);
        }
        if roster.players().len() < 2 {
            return Err(RoomError::TooFewPhones);
        }
        let start = PlayTime::default();
        let programme = Programme {
            plan,
            now: start,
            is_paused: false,
            step: ProgrammeStep::Standings,
            since: start,
        };
        self.programme.insert(programme).next_round(roster);
        Ok(())
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        if let Some(programme) = self.running().ok().filter(|programme| !programme.is_paused) {
            programme.now = programme.now + time;
        }
    }

    /// Does all that is due by now.
    pub(super) fn advance(
        &mut self,
        roster: &mut GuestList,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        let clock = self.clock();
        while self.is_ticking() {
            let programme = self.running()?;
            let is_time = programme
                .countdown(roster)
                .is_some_and(|countdown| countdown.left.is_zero());
            let is_over = match &mut programme.step {
                ProgrammeStep::Rules { ready } => {
                    let players = roster.players();
                    match players.len() {
                        0 | 1 => programme.plan.is_out_of_time(programme.elapsed()),
                        _ => is_time || players.iter().all(|id| ready.contains(id)),
                    }
                }
                ProgrammeStep::Playing(play) => {
                    play.advance(roster, programme.now, clock, boards)?
                }
                ProgrammeStep::Standings | ProgrammeStep::Podium => is_time,
            };
            if !is_over {
                break;
            }
            self.next_step(roster, boards)?;
        }
        Ok(())
    }

    /// From the rules to the round, from the round as it stands to the standings, and on.
    pub(super) fn next_step(
        &mut self,
        roster: &mut GuestList,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        let Some(programme) = &mut self.programme else {
            return Ok(());
        };
        let Some(RoundHeading { kind, .. }) = programme.heading() else {
            return Ok(());
        };
        match &programme.step {
            ProgrammeStep::Rules { .. } if roster.players().len() >= 2 => {
                let start = RoundStart {
                    players: fair_order(kind, roster, &self.results, boards),
                    stretch: programme
                        .plan
                        .stretch(programme.elapsed(), roster.players().len()),
                    seven_pays: self.seven_pays,
                    board_size: self.board_size.clone(),
                    guests_dares: self.dares.accepted(),
                };
                match AnyRound::start(
                    kind,
                    start,
                    RoomNow {
                        roster,
                        time: programme.now,
                    },
                    boards,
                ) {
                    // The host has hidden every dare.
                    Err(RoomError::Table(TableError::Request(RequestError::Dares(_)))) => {
                        programme.enter(ProgrammeStep::Standings)
                    }
                    round => {
                        programme.enter(ProgrammeStep::Playing(Box::new(RoundInPlay::new(round?))))
                    }
                }
            }
            ProgrammeStep::Playing(play) => {
                let result = RoundResult::of(kind, play, roster, boards);
                for (id, score) in &result.scores {
                    roster.member_mut(*id)?.points += score.total();
                }
                let events = || result.games.iter().flat_map(|game| boards.events(game));
                let was_drawn = |text: &String| {
                    events().any(|event| matches!(event, Event::Dared { dare, .. } if dare == text))
                };
                self.dares.waiting.retain(|dare| !was_drawn(&dare.text));
                self.results.push(result);
                programme.enter(ProgrammeStep::Standings);
            }
            _ => programme.next_round(roster),
        }
        Ok(())
    }

    /// Stops waiting for whatever is being waited for.
    pub(super) fn hurry(&mut self, roster: &mut GuestList, boards: &mut Boards) -> RoomResult<()> {
        let programme = self.running()?;
        match &mut programme.step {
            ProgrammeStep::Playing(play) => play.hurry(
                RoomNow {
                    roster,
                    time: programme.now,
                },
                boards,
            ),
            _ => self.next_step(roster, boards),
        }
    }

    /// Ends the round with this `number` as it stands, or leaves it out if it has not been dealt.
    pub(super) fn skip(
        &mut self,
        number: usize,
        roster: &mut GuestList,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        let programme = self.running()?;
        if programme.plan.begun.len() != number {
            return Err(RoomError::MOVED_ON);
        }
        if programme.step != ProgrammeStep::Standings {
            let played = programme.now - programme.since;
            programme.plan.drop_the_rest(played, roster.players().len());
        }
        match programme.step {
            ProgrammeStep::Rules { .. } => {
                programme.next_round(roster);
                Ok(())
            }
            _ => self.next_step(roster, boards),
        }
    }

    /// Scores the round as it stands, and goes to the podium.
    pub(super) fn cut_short(
        &mut self,
        roster: &mut GuestList,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        if matches!(self.running()?.step, ProgrammeStep::Playing(_)) {
            self.next_step(roster, boards)?;
        }
        self.running()?.end(roster);
        Ok(())
    }

    pub(super) fn question(
        &self,
        id: MemberId,
        roster: &GuestList,
        boards: &Boards,
    ) -> Option<GuestQuestion> {
        let programme = self.programme.as_ref().filter(|_| self.is_ticking())?;
        let just_yes = |key, topic, countdown| GuestQuestion {
            key,
            topic,
            choices: vec![Reply::Yes],
            is_awaited: false,
            countdown,
        };
        if roster.member(id).ok()?.has_timed_out() {
            return Some(just_yes("back".into(), Topic::ComeBack, None));
        }
        match &programme.step {
            ProgrammeStep::Rules { ready } if !ready.contains(&id) => Some(just_yes(
                format!("ready{}", programme.plan.begun.len()),
                Topic::Ready,
                programme.countdown(roster),
            )),
            ProgrammeStep::Playing(play) => play.question(
                id,
                RoomNow {
                    roster,
                    time: programme.now,
                },
                self.clock(),
                boards,
            ),
            _ => None,
        }
    }

    /// Takes a guest's answer to the question with this `key`.
    pub(super) fn answer(
        &mut self,
        id: MemberId,
        key: &str,
        reply: Reply,
        roster: &mut GuestList,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        let asked = self
            .question(id, roster, boards)
            .ok_or(RoomError::MOVED_ON)?;
        let programme = self.running()?;
        match &mut programme.step {
            ProgrammeStep::Playing(play) if asked.topic != Topic::ComeBack => play.answer(
                id,
                key,
                reply,
                RoomNow {
                    roster,
                    time: programme.now,
                },
                boards,
            )?,
            _ if asked.key != key => return Err(RoomError::MOVED_ON),
            ProgrammeStep::Rules { ready } => ready.push(id),
            _ => {}
        }
        roster.member_mut(id)?.timeouts = 0;
        Ok(())
    }
}

/// The players by chance, except that those whom such a round has singled out come last.
fn fair_order(
    kind: RoundKind,
    roster: &GuestList,
    results: &[RoundResult],
    boards: &Boards,
) -> Vec<MemberId> {
    let earlier = || {
        results
            .iter()
            .filter(|result| result.kind == kind)
            .flat_map(|result| &result.singled_out)
    };
    let mut players = roster.players();
    players.shuffle(&mut boards.rng());
    players.sort_by_cached_key(|id| earlier().filter(|other| *other == id).count());
    players
}
