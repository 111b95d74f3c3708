//! Who is at game night: joining, renaming, leaving and coming back.

use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::member_id::MemberId;
use super::piece::Piece;
use super::view::{ClaimView, DoorView, Guest};
use crate::record::Name;
use crate::token::GuestToken;

pub const MOST_MEMBERS: usize = 60;
/// How many of those who have gone are remembered, to be brought back with their points.
const MOST_GONE: usize = 120;
const MOST_CLAIMS: usize = 20;
/// Someone who times out this often running is not waited for.
const TIMEOUTS_TO_AWAY: u8 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// `None` for someone who plays on the host's screen.
    pub token: Option<GuestToken>,
    /// From rounds, and from picked games before the current one.
    pub points: u32,
    /// The number of the last picked game that they started in.
    pub last_played: u32,
    #[serde(default)]
    pub piece: Piece,
    /// How many clocks they get on top of the usual one.
    #[serde(default)]
    pub(super) extra_clocks: u32,
    #[serde(default)]
    pub(super) timeouts: u8,
    /// Once they have gone: whether they were not removed.
    #[serde(default)]
    pub left_by_choice: bool,
    #[serde(skip)]
    pub(super) open_pages: usize,
}

impl Member {
    pub fn is_away(&self) -> bool {
        self.token.is_some() && (self.open_pages == 0 || self.has_timed_out())
    }

    pub(super) fn has_timed_out(&self) -> bool {
        self.timeouts >= TIMEOUTS_TO_AWAY
    }

    /// Whether a round deals them in and waits for them. A sleeping phone alone does not stop that.
    pub(super) fn can_play(&self) -> bool {
        self.token.is_some() && !self.has_timed_out()
    }

    pub fn as_guest(&self) -> Guest {
        Guest {
            id: self.id,
            name: self.name.clone(),
            piece: self.piece,
            is_away: self.is_away(),
        }
    }
}

/// A device's request to be someone who is or was here.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Claim {
    id: u32,
    member: MemberId,
    token: GuestToken,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuestList {
    /// In order of their numbers.
    pub members: Vec<Member>,
    pub gone: Vec<Member>,
    arrivals: u32,
    claims: Vec<Claim>,
    claims_made: u32,
}

impl GuestList {
    /// Counts the open pages of someone who has gone too, since they may be brought back.
    pub(super) fn open_pages(&mut self, id: MemberId) -> Option<&mut usize> {
        let mut everyone = self.members.iter_mut().chain(&mut self.gone);
        everyone
            .find(|member| member.id == id)
            .map(|member| &mut member.open_pages)
    }

    fn index_of(&self, id: MemberId) -> RoomResult<usize> {
        let found = self.members.binary_search_by_key(&id, |member| member.id);
        found.map_err(|_| RoomError::NoSuchMember)
    }

    pub fn member(&self, id: MemberId) -> RoomResult<&Member> {
        Ok(&self.members[self.index_of(id)?])
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> RoomResult<&mut Member> {
        let index = self.index_of(id)?;
        Ok(&mut self.members[index])
    }

    /// Someone who is here or has gone.
    pub(super) fn guest(&self, id: MemberId) -> Option<Guest> {
        let gone = || self.gone.iter().find(|member| member.id == id);
        let away = |member: &Member| Guest {
            is_away: true,
            ..member.as_guest()
        };
        self.member(id)
            .ok()
            .map(Member::as_guest)
            .or_else(|| gone().map(away))
    }

    pub(super) fn guests(&self, ids: impl IntoIterator<Item = MemberId>) -> Vec<Guest> {
        ids.into_iter().filter_map(|id| self.guest(id)).collect()
    }

    pub fn guest_with(&self, offered: &GuestToken) -> Option<&Member> {
        self.members
            .iter()
            .find(|member| member.token.as_ref() == Some(offered))
    }

    pub(super) fn can_play(&self, id: MemberId) -> bool {
        self.member(id).is_ok_and(Member::can_play)
    }

    pub(super) fn players(&self) -> Vec<MemberId> {
        let players = self.members.iter().filter(|member| member.can_play());
        players.map(|member| member.id).collect()
    }

    /// Lets someone in. A device that has been here before gets its points back.
    pub fn admit(
        &mut self,
        name: Name,
        piece: Option<Piece>,
        token: Option<GuestToken>,
    ) -> RoomResult<MemberId> {
        let before = self
            .gone
            .iter()
            .position(|gone| token.is_some() && gone.token == token);
        let member = match before {
            Some(index) => Member {
                name,
                ..self.gone.remove(index)
            },
            None => {
                self.arrivals += 1;
                Member {
                    id: MemberId(self.arrivals),
                    name,
                    token,
                    points: 0,
                    last_played: 0,
                    piece: self.free_piece(None, None),
                    extra_clocks: 0,
                    timeouts: 0,
                    left_by_choice: false,
                    open_pages: 0,
                }
            }
        };
        self.seat(Member {
            piece: piece.unwrap_or(member.piece),
            ..member
        })
    }

    fn seat(&mut self, mut member: Member) -> RoomResult<MemberId> {
        self.check_name(&member.name, member.id)?;
        if self.members.len() >= MOST_MEMBERS {
            return Err(RoomError::Full(MOST_MEMBERS));
        }
        let id = member.id;
        (member.piece, member.timeouts) = (self.free_piece(Some(member.piece), None), 0);
        self.claims
            .retain(|claim| Some(&claim.token) != member.token.as_ref());
        self.members.push(member);
        self.members.sort_by_key(|member| member.id);
        Ok(id)
    }

    fn check_name(&self, name: &Name, whose: MemberId) -> RoomResult<()> {
        match self
            .members
            .iter()
            .any(|other| other.id != whose && other.name.is_like(name))
        {
            true => Err(RoomError::NameTaken(name.clone())),
            false => Ok(()),
        }
    }

    fn free_piece(&self, wanted: Option<Piece>, whose: Option<MemberId>) -> Piece {
        let others = self
            .members
            .iter()
            .filter(|member| Some(member.id) != whose);
        Piece::nearest_free(
            wanted,
            &others.map(|member| member.piece).collect::<Vec<_>>(),
        )
    }

    /// Gives a piece each to people who were saved before there were any.
    pub(super) fn share_out_pieces(&mut self) {
        let mut taken = Vec::new();
        for member in &mut self.members {
            if taken.contains(&member.piece) {
                member.piece = Piece::nearest_free(None, &taken);
            }
            taken.push(member.piece);
        }
    }

    pub fn rename(&mut self, id: MemberId, name: Name, piece: Option<Piece>) -> RoomResult<()> {
        self.check_name(&name, id)?;
        let piece = self.free_piece(piece.or(Some(self.member(id)?.piece)), Some(id));
        let member = self.member_mut(id)?;
        (member.name, member.piece) = (name, piece);
        Ok(())
    }

    pub(super) fn send_home(&mut self, id: MemberId, by_choice: bool) {
        if let Ok(index) = self.index_of(id) {
            self.gone.insert(
                0,
                Member {
                    left_by_choice: by_choice,
                    ..self.members.remove(index)
                },
            );
            self.gone.truncate(MOST_GONE);
        }
    }

    pub fn bring_back(&mut self, id: MemberId) -> RoomResult<()> {
        let Some(index) = self.gone.iter().position(|member| member.id == id) else {
            return self.member(id).map(drop);
        };
        let mut member = self.gone.remove(index);
        // Their device may be someone else's by now.
        if member
            .token
            .as_ref()
            .is_some_and(|token| self.guest_with(token).is_some())
        {
            member.token = Some(GuestToken::fresh());
        }
        self.seat(member).map(drop)
    }

    /// Asks the host to let the device that holds `token` be `member`.
    pub fn claim(&mut self, member: MemberId, token: GuestToken) -> RoomResult<()> {
        self.guest(member).ok_or(RoomError::NoSuchMember)?;
        self.claims.retain(|claim| claim.token != token);
        self.claims_made += 1;
        self.claims.push(Claim {
            id: self.claims_made,
            member,
            token,
        });
        self.claims
            .drain(..self.claims.len().saturating_sub(MOST_CLAIMS));
        Ok(())
    }

    /// Once it is granted, the member's old device is out.
    pub(super) fn answer_claim(&mut self, id: u32, is_granted: bool) -> RoomResult<()> {
        let index = self.claims.iter().position(|claim| claim.id == id);
        let claim = self.claims.remove(index.ok_or(RoomError::MOVED_ON)?);
        if is_granted {
            self.bring_back(claim.member)?;
            self.claims.retain(|other| other.member != claim.member);
            let member = self.member_mut(claim.member)?;
            (member.token, member.timeouts) = (Some(claim.token), 0);
        }
        Ok(())
    }

    pub(super) fn claim_views(&self) -> Vec<ClaimView> {
        let view = |claim: &Claim| {
            Some(ClaimView {
                id: claim.id,
                guest: self.guest(claim.member)?,
            })
        };
        self.claims.iter().filter_map(view).collect()
    }

    pub fn door_view(&self, token: Option<&GuestToken>) -> DoorView {
        let claim = self.claims.iter().find(|claim| Some(&claim.token) == token);
        let is_free = |gone: &&Member| self.check_name(&gone.name, gone.id).is_ok();
        let known = self.members.iter().chain(self.gone.iter().filter(is_free));
        DoorView {
            known: self.guests(known.map(|member| member.id)),
            asked_to_be: claim.and_then(|claim| self.guest(claim.member)),
            free_piece: self.free_piece(None, None),
        }
    }
}
