//! Who is still throwing, the machine's answers, and the steps of the reveal.

use std::time::Duration;

use maud::Markup;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Event, Kind, Seat};
use serde::{Deserialize, Serialize};

use super::parts;
use super::phone::Phone;
use super::screen::Screen;
use super::views::{Challenger, Phase, easiest_to_read};
use crate::games::rps::opponents::Thrower;
use crate::games::rps::rounds::throws;
use crate::night::{
    AwardKind, Best, Countdown, Now, OfferedRound, Outcome, PlayTime, RESULT_TIME, Reply,
    RoomError, RoomResult, Round, RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn, Twist,
    Verdict,
};
use crate::record::Level;
use crate::table::{Holder, SeatRequest};
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

const THROWS: u32 = 20;
const TIME_LIMIT: Duration = Duration::from_secs(160);
const CLUE_TIME: Duration = Duration::from_secs(3);
const READING_TIME: Duration = Duration::from_secs(8);
const GUEST: Seat = Seat::FIRST;
const MACHINE: Seat = Seat::SECOND;
const LEVEL: Level = Level::Expert;

/// For the most throws won in a game that the machine lost.
const MACHINE_BREAKER: AwardKind = AwardKind {
    id: "MachineBreaker",
    icon: "computer",
    best: Best::Highest,
    title: || t!(machine_breaker),
    reason: |figure| t!(machine_breaker_for, figure = grouped(figure), of = THROWS),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    games: Vec<(GuestId, GameId)>,
    /// When each made their last throw.
    finished: Vec<(GuestId, PlayTime)>,
    phase: Phase,
    /// When the phase began.
    since: PlayTime,
}

impl OfferedRound for Machine {
    const ID: &'static str = "machine";
    const GAME: Kind = Kind::Rps;
    const ORDER: u8 = 25;
    const STYLE: Style = Style::Skill;
    const MAY_OPEN: bool = true;
    const AWARDS: &'static [AwardKind] = &[MACHINE_BREAKER];

    fn title() -> Text {
        t!(machine_title)
    }

    fn rules() -> [Text; 3] {
        [
            t!(machine_rule_1, throws = THROWS),
            t!(machine_rule_2),
            t!(machine_rule_3),
        ]
    }

    fn seconds(players: f64, _twist: Option<&Twist>) -> f64 {
        119.0 + 3.0 * (players / 2.0).log2()
    }

    fn example() -> Option<Markup> {
        Some(parts::example())
    }

    fn start(mut start: RoundStart, now: Now) -> RoomResult<Self> {
        start.players.sort();
        let mut games = Vec::new();
        for id in start.players {
            let machine = (SeatRequest::Computer(LEVEL), Holder::Room);
            let seats = vec![now.seat_for(id)?, machine];
            let request = now.tables.request(Self::GAME, seats, &[]);
            games.push((id, now.tables.start(request)?));
        }
        Ok(Self {
            games,
            finished: Vec::new(),
            phase: Phase::Throwing,
            since: now.time,
        })
    }
}

/// The machine throws only after the guest has, and is shown only the throws before that one.
fn answer_and_stop(game: &GameId, is_time_up: bool, now: Now) -> RoomResult<()> {
    let board = || now.tables.view(game).and_then(throws::board);
    if board().is_some_and(|board| board.thrown[GUEST.index()]) {
        let mut machine = Thrower::new(LEVEL);
        for [guests, own] in throws_in(game, now) {
            machine.see(own, guests);
        }
        let throw = Action::Throw(machine.choose(&mut now.tables.rng()));
        now.tables.play_or_close(game, MACHINE, throw)?;
    }
    let is_done = is_time_up || board().is_some_and(|board| board.rounds >= THROWS);
    if is_done && now.tables.is_running(game) {
        now.tables.play_or_close(game, MACHINE, Action::Stop)?;
    }
    Ok(())
}

fn challenger((id, game): &(GuestId, GameId), now: Now) -> Option<Challenger> {
    Some(Challenger {
        guest: now.guests.view(*id)?,
        board: throws::board(now.tables.view(game)?)?,
        throws: throws_in(game, now),
    })
}

fn throws_in(game: &GameId, now: Now) -> Vec<[Throw; 2]> {
    now.tables.events(game, |event| match event {
        Event::Thrown { throws, .. } => Some(*throws),
        _ => None,
    })
}

impl Machine {
    fn game_of(&self, id: GuestId) -> Option<&GameId> {
        let own = self.games.iter().find(|(guest, _)| *guest == id);
        own.map(|(_, game)| game)
    }

    fn finish_of(&self, id: GuestId) -> Option<PlayTime> {
        let own = self.finished.iter().find(|(guest, _)| *guest == id);
        own.map(|(_, at)| *at)
    }

    fn time_for(&self, id: GuestId, now: Now) -> Option<Countdown> {
        let total = TIME_LIMIT * now.guests.time_factor(id);
        let timer = Countdown::new(self.since, total, now.time);
        (self.phase == Phase::Throwing && !timer.left.is_zero()).then_some(timer)
    }

    /// Someone who is away is not waited for.
    fn throwing<'a>(&'a self, now: Now<'a>) -> impl Iterator<Item = &'a (GuestId, GameId)> {
        self.games.iter().filter(move |(id, game)| {
            now.guests.can_play(*id)
                && self.time_for(*id, now).is_some()
                && now.tables.is_running(game)
        })
    }

    /// Those who are still in the room.
    fn challengers(&self, now: Now) -> Vec<Challenger> {
        let games = self.games.iter();
        let here = games.filter(|(id, _)| now.guests.guest(*id).is_ok());
        here.filter_map(|game| challenger(game, now)).collect()
    }

    fn is_phase_over(&self, now: Now) -> bool {
        match self.phase {
            Phase::Throwing => self.throwing(now).next().is_none(),
            Phase::Result => now.has_passed(RESULT_TIME, self.since),
            Phase::Clue => now.has_passed(CLUE_TIME, self.since),
            Phase::Reading => now.has_passed(READING_TIME, self.since),
            Phase::Over => false,
        }
    }

    fn next_phase(&mut self, now: Now) {
        self.phase = match self.phase {
            Phase::Throwing => Phase::Result,
            Phase::Result if easiest_to_read(&self.challengers(now)).is_some() => Phase::Clue,
            Phase::Clue => Phase::Reading,
            _ => Phase::Over,
        };
        self.since = now.time;
    }
}

impl Round for Machine {
    fn games(&self) -> Vec<GameId> {
        self.games.iter().map(|(_, game)| game.clone()).collect()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        for (id, game) in &self.games {
            if self.finish_of(*id).is_none() {
                answer_and_stop(game, self.time_for(*id, now).is_none(), now)?;
                if !now.tables.is_running(game) {
                    self.finished.push((*id, now.time));
                }
            }
        }
        if self.is_phase_over(now) {
            self.next_phase(now);
        }
        Ok(self.phase == Phase::Over)
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        self.throwing(now)
            .filter_map(|(id, game)| Some((*id, now.tables.question(game, GUEST)?)))
            .collect()
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        self.time_for(id, now)?;
        Some(Turn {
            key: now.tables.question(self.game_of(id)?, GUEST)?,
            choices: throws::choices(),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        let game = self.game_of(id).ok_or(RoomError::MOVED_ON)?;
        now.tables.play(game, id, reply.action()?)
    }

    /// No throw is made for them. Nobody else is waiting, and the machine should analyze only their
    /// own throws.
    fn time_out(&mut self, _id: GuestId, _now: Now) -> RoomResult<()> {
        Ok(())
    }

    fn hurry(&mut self, now: Now) {
        self.next_phase(now);
    }

    fn subjects(&self, id: GuestId, _made: usize, now: Now) -> Vec<Subject> {
        let is_free = match self.finish_of(id) {
            Some(at) => now.has_passed(RESULT_TIME, at),
            None => self.game_of(id).is_none(),
        };
        if !is_free {
            return Vec::new();
        }
        self.throwing(now)
            .map(|(_, game)| Subject::NextMove(game.clone(), GUEST.index()))
            .take(2)
            .collect()
    }

    fn guesses(&self, _game: &GameId, _now: Now) -> Vec<Reply> {
        throws::choices()
    }

    fn verdict(&self, subject: &Subject, event: &Event) -> Verdict {
        throws::verdict(subject, event)
    }

    fn outcome(&self, now: Now) -> Outcome {
        let mut outcome = Outcome::default();
        let challengers = self.challengers(now);
        for challenger in &challengers {
            let id = challenger.guest.id;
            let [wins, losses] = challenger.rank();
            outcome.merits.push((id, [wins, losses, 0]));
            if challenger.won() > challenger.lost() && challenger.board.rounds == THROWS {
                let feat = MACHINE_BREAKER.feat(id, challenger.won().into());
                outcome.feats.push(feat);
            }
        }
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let timers = self
            .throwing(now)
            .filter_map(|(id, _)| self.time_for(*id, now));
        Some(Box::new(Screen {
            challengers: self.challengers(now),
            players: self.games.len(),
            throws_each: THROWS,
            phase: self.phase,
            time_left: timers.max_by_key(|timer| timer.total),
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        let predicted = predicting
            .and_then(Subject::game)
            .filter(|_| self.phase == Phase::Throwing);
        let shown = predicted.or(self.game_of(id))?;
        let game = self.games.iter().find(|(_, game)| game == shown)?;
        Some(Box::new(Phone {
            challenger: challenger(game, now)?,
            is_own: game.0 == id,
            players: self.games.len(),
            throws_each: THROWS,
            phase: self.phase,
            time_left: self.time_for(game.0, now),
        }))
    }
}
