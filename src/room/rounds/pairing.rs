//! Games for two that are played side by side, as one stage of a tournament.

use std::time::Duration;

use parlor_rules::{Kind, Seat, Status, View, Viewer};
use serde::{Deserialize, Serialize};

use super::round::{COMPUTER_TIME, RESULT_TIME, RoomNow, action_of};
use super::subject::{Subject, seat_of_side};
use crate::record::Level;
use crate::room::boards::Boards;
use crate::room::clock::PlayTime;
use crate::room::error::{RoomError, RoomResult};
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{Contender, DuelView};
use crate::table::SeatRequest;
use crate::token::GameId;

/// How long a player sees their own result before they are asked about other games.
const OWN_RESULT_TIME: Duration = Duration::from_secs(3);

/// By seat; `None` for the computer.
pub type Sides = [Option<MemberId>; 2];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub game: GameId,
    pub sides: Sides,
    ended: Option<PlayTime>,
    /// The side that won.
    winner: Option<usize>,
    computers_turn_since: Option<PlayTime>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub duels: Vec<Duel>,
}

impl Duel {
    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.sides
            .iter()
            .position(|&side| side == Some(id))
            .map(seat_of_side)
    }

    pub fn winner(&self) -> Option<MemberId> {
        *self.sides.get(self.winner?)?
    }

    pub fn is_tie(&self) -> bool {
        self.ended.is_some() && self.winner.is_none()
    }

    fn advance(&mut self, computer: Level, room: RoomNow, boards: &mut Boards) -> RoomResult<()> {
        let seat = self
            .sides
            .iter()
            .position(Option::is_none)
            .map(seat_of_side);
        if let Some(seat) = seat.filter(|&seat| boards.question(&self.game, seat).is_some())
            && room.has_passed(
                COMPUTER_TIME,
                *self.computers_turn_since.get_or_insert(room.time),
            )
        {
            boards.play_as(computer, &self.game, seat)?;
            self.computers_turn_since = None;
        }
        match boards.get(&self.game).map(|table| table.status()) {
            Some(Status::Over { winners }) => {
                (self.ended, self.winner) =
                    (Some(room.time), winners.first().map(|seat| seat.index()))
            }
            None => self.ended = Some(room.time),
            Some(_) => {}
        }
        Ok(())
    }

    /// As it looks from `seat`. `board` takes its game's view out of the others.
    pub fn view<Board>(
        &self,
        seat: Option<Seat>,
        board: fn(View) -> Option<Board>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<DuelView<Board>> {
        let side = |id: Option<MemberId>| match id {
            Some(id) => room.roster.guest(id).map(Contender::Guest),
            None => Some(Contender::Computer),
        };
        Some(DuelView {
            sides: [side(self.sides[0])?, side(self.sides[1])?],
            board: board(
                boards
                    .get(&self.game)?
                    .view(seat.map_or(Viewer::Spectator, Viewer::Seat)),
            )?,
            is_over: self.ended.is_some(),
            winner: self.winner.map(seat_of_side),
        })
    }
}

impl Pairing {
    pub fn start(
        kind: Kind,
        settings: &[(&str, String)],
        pairs: Vec<Sides>,
        computer: Level,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<Self> {
        let duel = |sides: Sides| {
            let seats = sides.iter().map(|side| {
                side.map_or(Ok(SeatRequest::Computer(computer)), |id| room.seat_for(id))
            });
            let game = boards.start(
                kind,
                seats.collect::<RoomResult<_>>()?,
                settings,
                Vec::new(),
            )?;
            Ok(Duel {
                game,
                sides,
                ended: None,
                winner: None,
                computers_turn_since: None,
            })
        };
        Ok(Self {
            duels: pairs.into_iter().map(duel).collect::<RoomResult<_>>()?,
        })
    }

    /// Says whether every game has ended, and its result has been seen.
    pub fn advance(
        &mut self,
        computer: Level,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<bool> {
        for duel in self.duels.iter_mut().filter(|duel| duel.ended.is_none()) {
            duel.advance(computer, room, boards)?;
        }
        Ok(self.duels.iter().all(|duel| {
            duel.ended
                .is_some_and(|ended| room.has_passed(RESULT_TIME, ended))
        }))
    }

    fn running(&self) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(|duel| duel.ended.is_none())
    }

    pub fn duel_of(&self, id: MemberId) -> Option<(&Duel, Seat)> {
        self.duels
            .iter()
            .find_map(|duel| Some((duel, duel.seat_of(id)?)))
    }

    pub fn awaited(&self, boards: &Boards) -> Vec<(MemberId, String)> {
        let seats = self.running().flat_map(|duel| {
            Seat::all()
                .zip(duel.sides)
                .map(move |(seat, id)| (duel, seat, id))
        });
        seats
            .filter_map(|(duel, seat, id)| id.zip(boards.question(&duel.game, seat)))
            .collect()
    }

    /// The guest's game and the key of their question, if it is their move.
    pub fn turn(&self, id: MemberId, boards: &Boards) -> Option<(&GameId, String)> {
        let (duel, seat) = self.duel_of(id)?;
        Some((&duel.game, boards.question(&duel.game, seat)?))
    }

    pub fn answer(&self, id: MemberId, reply: Reply, boards: &mut Boards) -> RoomResult<()> {
        let (duel, seat) = self.duel_of(id).ok_or(RoomError::MOVED_ON)?;
        boards.play(&duel.game, seat, action_of(reply)?)
    }

    pub fn time_out(&self, id: MemberId, computer: Level, boards: &mut Boards) -> RoomResult<()> {
        let (duel, seat) = self.duel_of(id).ok_or(RoomError::MOVED_ON)?;
        boards.play_as(computer, &duel.game, seat)
    }

    fn is_busy(&self, id: MemberId, room: RoomNow) -> bool {
        self.duel_of(id).is_some_and(|(duel, _)| {
            duel.ended
                .is_none_or(|ended| !room.has_passed(OWN_RESULT_TIME, ended))
        })
    }

    /// Who wins each running game, and then the next move of each side in turn in the first of them.
    pub fn subjects(
        &self,
        id: MemberId,
        made: usize,
        next_move: fn(GameId, usize) -> Subject,
        room: RoomNow,
    ) -> Vec<Subject> {
        if self.is_busy(id, room) {
            return Vec::new();
        }
        let winners = self
            .running()
            .map(|duel| Subject::Winner(duel.game.clone()));
        let moves = self
            .running()
            .take(1)
            .map(|duel| next_move(duel.game.clone(), made % 2));
        winners.chain(moves).collect()
    }

    /// The game on a guest's phone, and their seat if it is their own.
    pub fn watched(
        &self,
        id: MemberId,
        predicting: Option<&Subject>,
        room: RoomNow,
    ) -> Option<(&Duel, Option<Seat>)> {
        let game = predicting
            .and_then(Subject::game)
            .filter(|_| !self.is_busy(id, room));
        let predicted = self.duels.iter().find(|duel| Some(&duel.game) == game);
        let own = || self.duel_of(id).map(|(duel, seat)| (duel, Some(seat)));
        predicted.map(|duel| (duel, None)).or_else(own)
    }
}
