//! One table for the whole room, which people join and leave as it runs.

use parlor_rules::{Action, Kind, Seat};
use serde::{Deserialize, Serialize};

use super::round::{RoomNow, action_of};
use crate::room::boards::Boards;
use crate::room::error::{RoomError, RoomResult};
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::token::GameId;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SharedTable {
    pub game: GameId,
    /// By seat.
    holders: Vec<Option<MemberId>>,
}

impl SharedTable {
    pub fn start(
        kind: Kind,
        players: Vec<MemberId>,
        settings: &[(&str, String)],
        dares: Vec<String>,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<Self> {
        let seats = players
            .iter()
            .map(|&id| room.seat_for(id))
            .collect::<RoomResult<_>>()?;
        Ok(Self {
            game: boards.start(kind, seats, settings, dares)?,
            holders: players.into_iter().map(Some).collect(),
        })
    }

    pub fn holder(&self, seat: Seat) -> Option<MemberId> {
        *self.holders.get(seat.index())?
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        Seat::at(self.holders.iter().position(|&holder| holder == Some(id))?)
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, MemberId)> {
        Seat::all()
            .zip(&self.holders)
            .filter_map(|(seat, holder)| Some((seat, (*holder)?)))
    }

    pub fn question(&self, id: MemberId, boards: &Boards) -> Option<String> {
        boards.question(&self.game, self.seat_of(id)?)
    }

    pub fn awaited(&self, boards: &Boards) -> Vec<(MemberId, String)> {
        self.seated()
            .filter_map(|(seat, id)| Some((id, boards.question(&self.game, seat)?)))
            .collect()
    }

    pub fn answer(&self, id: MemberId, reply: Reply, boards: &mut Boards) -> RoomResult<()> {
        boards.play(
            &self.game,
            self.seat_of(id).ok_or(RoomError::MOVED_ON)?,
            action_of(reply)?,
        )
    }

    /// Plays `action` for the first seat that must move.
    pub fn move_on(&self, action: Action, boards: &mut Boards) -> RoomResult<()> {
        let seat = boards
            .get(&self.game)
            .and_then(|table| table.status().waiting().first().copied());
        seat.map_or(Ok(()), |seat| boards.insist(&self.game, seat, action))
    }

    /// Has those who are away or gone leave the table, and deals in everyone else.
    pub fn seat_the_room(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<()> {
        self.learn_new_seats(room, boards);
        for (action, should_stay) in [(Action::Leave, false), (Action::Join, true)] {
            for (seat, holder) in Seat::all().zip(&self.holders) {
                let can_play = holder.is_some_and(|id| room.roster.can_play(id));
                let is_there = boards
                    .get(&self.game)
                    .is_some_and(|table| table.progress().is_present(seat));
                if can_play == should_stay
                    && is_there != should_stay
                    && boards.is_running(&self.game)
                {
                    boards.insist(&self.game, seat, action)?;
                }
            }
        }
        for member in room
            .roster
            .members
            .iter()
            .filter(|member| member.can_play())
        {
            if self.seat_of(member.id).is_none()
                && self.holders.len() < Seat::LIMIT
                && boards.is_running(&self.game)
            {
                boards.seat_newcomer(&self.game, member.name.clone())?;
                self.holders.push(Some(member.id));
            }
        }
        Ok(())
    }

    /// The table may have saved a newcomer whom the room did not live to save.
    fn learn_new_seats(&mut self, room: RoomNow, boards: &Boards) {
        let players = boards
            .get(&self.game)
            .map_or(&[][..], |table| table.progress().players());
        for player in players.iter().skip(self.holders.len()) {
            let namesake = room
                .roster
                .members
                .iter()
                .find(|member| member.name == player.name);
            self.holders.push(
                namesake
                    .map(|member| member.id)
                    .filter(|&id| self.seat_of(id).is_none()),
            );
        }
    }
}
