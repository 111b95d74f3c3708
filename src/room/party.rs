//! All that is saved of a room, as JSON, and the seats and points of its one picked game.

use std::cmp::Reverse;

use parlor_rules::{Seat, Status};
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::code::ShortCode;
use super::error::RoomResult;
use super::evening::Evening;
use super::member_id::MemberId;
use super::roster::{GuestList, Member};
use crate::token::{GameId, RoomToken, WatchToken};

/// The game on the table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PickedGame {
    pub table: GameId,
    /// By seat; `None` for a computer.
    pub seats: Vec<Option<MemberId>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub token: RoomToken,
    /// For a screen that can only watch.
    #[serde(default = "WatchToken::fresh")]
    pub watch_token: WatchToken,
    #[serde(default = "ShortCode::fresh")]
    pub code: ShortCode,
    pub port: u16,
    /// The address that the host chose for the link.
    pub address: Option<Address>,
    #[serde(flatten)]
    pub roster: GuestList,
    /// The guest who may do what the host does.
    #[serde(default)]
    pub remote: Option<MemberId>,
    #[serde(rename = "round")]
    pub game: Option<PickedGame>,
    /// How many have been picked.
    pub games: u32,
    #[serde(default)]
    pub evening: Evening,
}

impl Party {
    pub fn new(port: u16) -> Self {
        Self {
            token: RoomToken::fresh(),
            watch_token: WatchToken::fresh(),
            code: ShortCode::fresh(),
            port,
            address: None,
            roster: GuestList::default(),
            remote: None,
            game: None,
            games: 0,
            evening: Evening::default(),
        }
    }

    pub fn member(&self, id: MemberId) -> RoomResult<&Member> {
        self.roster.member(id)
    }

    /// Everyone in the order that they are offered a seat: those here first, by how long they have waited.
    pub fn queue(&self) -> Vec<&Member> {
        let mut queue: Vec<&Member> = self.roster.members.iter().collect();
        queue.sort_by_key(|member| (member.is_away(), member.last_played));
        queue
    }

    pub fn is_playing(&self, id: &GameId) -> bool {
        self.game.as_ref().is_some_and(|game| game.table == *id)
            || self.evening.games().contains(id)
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
            .roster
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
            .roster
            .members
            .iter()
            .map(|member| self.points(member, last))
            .collect();
        self.games += u32::from(next.is_some());
        for (member, points) in self.roster.members.iter_mut().zip(points) {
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
