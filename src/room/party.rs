//! Who is at game night, their points, and their seats in the current game. It is saved as JSON.

use std::cmp::Reverse;

use parlor_rules::{Seat, Status};
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::error::{RoomError, RoomResult};
use crate::record::Name;
use crate::token::{GameId, GuestToken, RoomToken};

const MOST_MEMBERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// `None` for someone who plays on the host's screen.
    pub token: Option<GuestToken>,
    /// Games won before the current one.
    pub points: u32,
    /// The number of the last game that they started in.
    pub last_played: u32,
    #[serde(skip)]
    pub(super) open_pages: usize,
}

impl Member {
    pub fn is_away(&self) -> bool {
        self.token.is_some() && self.open_pages == 0
    }
}

/// The game on the table.
#[derive(Clone, Serialize, Deserialize)]
pub struct PickedGame {
    pub table: GameId,
    /// By seat; `None` for a computer.
    pub seats: Vec<Option<MemberId>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Party {
    pub token: RoomToken,
    pub port: u16,
    /// The address that the host chose for the link.
    pub address: Option<Address>,
    pub members: Vec<Member>,
    #[serde(rename = "round")]
    pub game: Option<PickedGame>,
    pub games: u32,
    arrivals: u32,
}

impl Party {
    pub fn new(port: u16) -> Self {
        Self {
            token: RoomToken::fresh(),
            port,
            address: None,
            members: Vec::new(),
            game: None,
            games: 0,
            arrivals: 0,
        }
    }

    pub fn member(&self, id: MemberId) -> RoomResult<&Member> {
        self.members
            .iter()
            .find(|member| member.id == id)
            .ok_or(RoomError::NoSuchMember)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> RoomResult<&mut Member> {
        let found = self.members.iter_mut().find(|member| member.id == id);
        found.ok_or(RoomError::NoSuchMember)
    }

    pub fn guest_with(&self, offered: &GuestToken) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.token.as_ref() == Some(offered))
    }

    /// Everyone in the order that they are offered a seat: those here first, by how long they have waited.
    pub fn queue(&self) -> Vec<&Member> {
        let mut queue: Vec<&Member> = self.members.iter().collect();
        queue.sort_by_key(|member| (member.is_away(), member.last_played));
        queue
    }

    pub fn is_playing(&self, id: &GameId) -> bool {
        self.game.as_ref().is_some_and(|game| game.table == *id)
    }

    pub fn admit(&mut self, name: Name, token: Option<GuestToken>) -> RoomResult<MemberId> {
        if self.members.iter().any(|member| member.name.is_like(&name)) {
            return Err(RoomError::NameTaken(name));
        }
        if self.members.len() == MOST_MEMBERS {
            return Err(RoomError::Full(MOST_MEMBERS));
        }
        self.arrivals += 1;
        self.members.push(Member {
            id: MemberId(self.arrivals),
            name,
            token,
            points: 0,
            last_played: 0,
            open_pages: 0,
        });
        Ok(MemberId(self.arrivals))
    }

    /// The seats of the current game that people hold.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        let seats = self
            .game
            .iter()
            .flat_map(|game| Seat::all().zip(&game.seats));
        seats.filter_map(|(seat, id)| Some((seat, self.member((*id)?).ok()?)))
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.seated()
            .find(|(_, member)| member.id == id)
            .map(|(seat, _)| seat)
    }

    pub fn holder(&self, seat: Seat) -> Option<&Member> {
        self.seated()
            .find(|(held, _)| *held == seat)
            .map(|(_, member)| member)
    }

    pub(super) fn assign(&mut self, seat: Seat, to: Option<MemberId>) {
        if let Some(PickedGame { seats, .. }) = &mut self.game {
            seats.resize(seats.len().max(seat.index() + 1), None);
            seats[seat.index()] = to;
        }
    }

    /// A member's points for the evening. The current game's is derived from its result, so it is
    /// counted exactly once whenever the server stops.
    pub fn points(&self, member: &Member, current: Option<&Status>) -> u32 {
        let seat = self.seat_of(member.id);
        let has_won = matches!((current, seat), (Some(Status::Over { winners }), Some(seat)) if winners.contains(&seat));
        member.points + u32::from(has_won)
    }

    /// Everyone with their points, the leaders first.
    pub fn standings(&self, current: Option<&Status>) -> Vec<(&Member, u32)> {
        let mut standings: Vec<_> = self
            .members
            .iter()
            .map(|member| (member, self.points(member, current)))
            .collect();
        standings.sort_by_key(|(_, points)| Reverse(*points));
        standings
    }

    /// Banks the points of the game that ended as `last`, and moves on to the next or to the lobby.
    pub(super) fn move_on(&mut self, last: Option<&Status>, next: Option<PickedGame>) {
        let points: Vec<u32> = self
            .members
            .iter()
            .map(|member| self.points(member, last))
            .collect();
        self.games += u32::from(next.is_some());
        for (member, points) in self.members.iter_mut().zip(points) {
            member.points = points;
            if next
                .as_ref()
                .is_some_and(|game| game.seats.contains(&Some(member.id)))
            {
                member.last_played = self.games;
            }
        }
        self.game = next;
    }
}
