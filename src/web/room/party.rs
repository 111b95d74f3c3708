//! Who is at game night, their points, and their seats in the current game. It is saved as JSON.

use std::cmp::Reverse;

use parlor_rules::{Seat, Status};
use serde::{Deserialize, Serialize};

use super::Address;
use crate::record::Name;
use crate::token;
use crate::web::error::{WebError, WebResult};

pub const MOST_MEMBERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// `None` for someone who plays on the host's screen.
    pub token: Option<String>,
    /// Games won before the current one.
    pub points: u32,
    /// The number of the last game that they started in.
    pub last_played: u32,
}

/// The game on the table.
#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub table: String,
    /// By seat; `None` for a computer.
    pub seats: Vec<Option<MemberId>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Party {
    pub token: String,
    pub port: u16,
    /// The address that the host chose for the link.
    pub address: Option<Address>,
    pub members: Vec<Member>,
    pub round: Option<Round>,
    pub games: u32,
    arrivals: u32,
}

impl Party {
    pub fn new(port: u16) -> Self {
        Self {
            token: token::fresh(),
            port,
            address: None,
            members: Vec::new(),
            round: None,
            games: 0,
            arrivals: 0,
        }
    }

    pub fn path(&self) -> String {
        format!("/room/{}", self.token)
    }

    pub fn member(&self, id: MemberId) -> WebResult<&Member> {
        self.members
            .iter()
            .find(|member| member.id == id)
            .ok_or(WebError::refused("That person is no longer here."))
    }

    pub fn guest_with(&self, offered: &str) -> Option<&Member> {
        self.members.iter().find(|member| {
            member
                .token
                .as_ref()
                .is_some_and(|known| token::matches(known, offered))
        })
    }

    pub fn admit(&mut self, name: Name, token: Option<String>) -> WebResult<MemberId> {
        if self.members.iter().any(|member| member.name.is_like(&name)) {
            return Err(WebError::refused(format!(
                "{name} is here already. Choose another name, or ask the host to remove that one."
            )));
        }
        if self.members.len() == MOST_MEMBERS {
            return Err(WebError::refused(format!(
                "The room is full: it holds {MOST_MEMBERS} people."
            )));
        }
        self.arrivals += 1;
        self.members.push(Member {
            id: MemberId(self.arrivals),
            name,
            token,
            points: 0,
            last_played: 0,
        });
        Ok(MemberId(self.arrivals))
    }

    /// The seats of the current game that people hold.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        let seats = self
            .round
            .iter()
            .flat_map(|round| Seat::all().zip(&round.seats));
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

    pub fn assign(&mut self, seat: Seat, to: Option<MemberId>) {
        if let Some(Round { seats, .. }) = &mut self.round {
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
    pub fn move_on(&mut self, last: Option<&Status>, next: Option<Round>) {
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
                .is_some_and(|round| round.seats.contains(&Some(member.id)))
            {
                member.last_played = self.games;
            }
        }
        self.round = next;
    }
}
