//! Two-player games that are played side by side, as one stage of a tournament.

use std::time::Duration;

use parlor_rules::{Kind, Seat, View, Viewer};
use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::guests::GuestView;
use super::question::{Reply, Subject};
use super::round::{COMPUTER_TIME, Now, RESULT_TIME};
use super::timer::PlayTime;
use crate::record::Level;
use crate::table::{Holder, SeatRequest};
use crate::token::{GameId, GuestId};

/// How long a player sees their own result before they are asked about other games.
const OWN_RESULT_TIME: Duration = Duration::from_secs(3);

/// The two players, by seat. `None` is the computer.
pub type Sides = [Option<GuestId>; 2];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub game: GameId,
    pub sides: Sides,
    ended: Option<PlayTime>,
    /// The index of the seat that won.
    winner: Option<usize>,
    computers_turn_since: Option<PlayTime>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub duels: Vec<Duel>,
}

/// One side of a two-player game, as a screen shows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Side {
    Guest(GuestView),
    Computer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DuelView<Board> {
    /// By seat.
    pub sides: [Side; 2],
    pub board: Board,
    pub is_over: bool,
    pub winner: Option<Seat>,
    /// The seat of the guest whose phone this is, if it is their own game.
    pub you: Option<Seat>,
}

impl Duel {
    pub fn seat_of(&self, id: GuestId) -> Option<Seat> {
        Seat::at(self.sides.iter().position(|&side| side == Some(id))?)
    }

    pub fn winner(&self) -> Option<GuestId> {
        *self.sides.get(self.winner?)?
    }

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    pub fn is_tie(&self) -> bool {
        self.is_over() && self.winner.is_none()
    }

    fn advance(&mut self, computer: Level, now: Now) -> RoomResult<()> {
        let seat = self
            .sides
            .iter()
            .position(Option::is_none)
            .and_then(Seat::at);
        if let Some(seat) = seat.filter(|&seat| now.tables.question(&self.game, seat).is_some()) {
            let since = *self.computers_turn_since.get_or_insert(now.time);
            if now.has_passed(COMPUTER_TIME, since) {
                now.tables.play_as(computer, &self.game, seat)?;
                self.computers_turn_since = None;
            }
        }
        if !now.tables.is_running(&self.game) {
            self.ended = Some(now.time);
            self.winner = now.tables.winner(&self.game).map(Seat::index);
        }
        Ok(())
    }

    /// The game as `you` see it, or as a spectator does. `board` extracts this game's view from a
    /// [`View`].
    pub fn view<Board>(
        &self,
        you: Option<Seat>,
        board: fn(View) -> Option<Board>,
        now: Now,
    ) -> Option<DuelView<Board>> {
        let side = |id: Option<GuestId>| match id {
            Some(id) => now.guests.view(id).map(Side::Guest),
            None => Some(Side::Computer),
        };
        let viewer = you.map_or(Viewer::Spectator, Viewer::Seat);
        Some(DuelView {
            sides: [side(self.sides[0])?, side(self.sides[1])?],
            board: board(now.tables.read(&self.game, |table| table.view(viewer))?)?,
            is_over: self.is_over(),
            winner: self.winner.and_then(Seat::at),
            you,
        })
    }
}

impl Pairing {
    pub fn start(
        kind: Kind,
        settings: &[(&str, Option<String>)],
        pairs: Vec<Sides>,
        computer: Level,
        now: Now,
    ) -> RoomResult<Self> {
        let seat = |side: &Option<GuestId>| match *side {
            Some(id) => now.seat_for(id),
            None => Ok((SeatRequest::Computer(computer), Holder::Room)),
        };
        let mut duels = Vec::new();
        for sides in pairs {
            let seats = sides.iter().map(seat).collect::<RoomResult<_>>()?;
            duels.push(Duel {
                game: now
                    .tables
                    .start(now.tables.request(kind, seats, settings))?,
                sides,
                ended: None,
                winner: None,
                computers_turn_since: None,
            });
        }
        Ok(Self { duels })
    }

    /// Returns whether every game has ended and its result has been shown long enough.
    pub fn advance(&mut self, computer: Level, now: Now) -> RoomResult<bool> {
        for duel in self.duels.iter_mut().filter(|duel| !duel.is_over()) {
            duel.advance(computer, now)?;
        }
        let has_been_seen =
            |duel: &Duel| duel.ended.is_some_and(|at| now.has_passed(RESULT_TIME, at));
        Ok(self.duels.iter().all(has_been_seen))
    }

    fn running(&self) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(|duel| !duel.is_over())
    }

    fn duel_of(&self, id: GuestId) -> Option<(&Duel, Seat)> {
        let mut duels = self.duels.iter();
        duels.find_map(|duel| Some((duel, duel.seat_of(id)?)))
    }

    pub fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let mut awaited = Vec::new();
        for duel in self.running() {
            for (seat, id) in Seat::all().zip(duel.sides) {
                awaited.extend(id.zip(now.tables.question(&duel.game, seat)));
            }
        }
        awaited
    }

    /// The guest's game and the key of their question, if it is their move.
    pub fn turn(&self, id: GuestId, now: Now) -> Option<(&GameId, String)> {
        let (duel, seat) = self.duel_of(id)?;
        Some((&duel.game, now.tables.question(&duel.game, seat)?))
    }

    pub fn answer(&self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        let (duel, _) = self.duel_of(id).ok_or(RoomError::MOVED_ON)?;
        now.tables.play(&duel.game, id, reply.action()?)
    }

    pub fn time_out(&self, id: GuestId, computer: Level, now: Now) -> RoomResult<()> {
        let (duel, seat) = self.duel_of(id).ok_or(RoomError::MOVED_ON)?;
        now.tables.play_as(computer, &duel.game, seat)
    }

    fn is_busy(&self, id: GuestId, now: Now) -> bool {
        let is_on = |duel: &Duel| {
            duel.ended
                .is_none_or(|at| !now.has_passed(OWN_RESULT_TIME, at))
        };
        self.duel_of(id).is_some_and(|(duel, _)| is_on(duel))
    }

    /// What a guest may predict: the winner of each running game, then the next move in the first
    /// of them, alternating between its sides.
    pub fn subjects(&self, id: GuestId, made: usize, now: Now) -> Vec<Subject> {
        if self.is_busy(id, now) {
            return Vec::new();
        }
        let winners = self
            .running()
            .map(|duel| Subject::Winner(duel.game.clone()));
        let first = self.running().next();
        let next_move = first.map(|duel| Subject::NextMove(duel.game.clone(), made % 2));
        winners.chain(next_move).collect()
    }

    /// The game on a guest's phone: their own, or else the one that they are `predicting`.
    pub fn phone_view<Board>(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        board: fn(View) -> Option<Board>,
        now: Now,
    ) -> Option<DuelView<Board>> {
        let game = predicting
            .and_then(Subject::game)
            .filter(|_| !self.is_busy(id, now));
        match self.duels.iter().find(|duel| Some(&duel.game) == game) {
            Some(predicted) => predicted.view(None, board, now),
            None => self
                .duel_of(id)
                .and_then(|(own, seat)| own.view(Some(seat), board, now)),
        }
    }
}
