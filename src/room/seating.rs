//! One game that the host has picked: putting people into its seats, and taking them out again.

use std::sync::Arc;

use parlor_rules::{Action, Refusal, Seat, Status};

use super::error::{RoomError, RoomResult};
use super::member_id::MemberId;
use super::party::{Party, PickedGame};
use super::roster::Member;
use crate::games;
use crate::record::{Level, Player};
use crate::store::Store;
use crate::table::{GameNotes, GameRequest, LiveTable, SeatRequest, Table, TableError, Tables};

/// Who a seat can go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    Member(MemberId),
    Computer(Level),
}

/// A seat to ask for, and the member who takes it unless a computer does.
type Taken = (SeatRequest, Option<MemberId>);

#[derive(Clone, Copy)]
pub struct Seating<'a> {
    pub tables: &'a Tables,
    pub store: &'a Store,
}

impl Seating<'_> {
    /// The game on the table. One that was deleted or cannot be read leaves the party in its lobby.
    pub fn current(self, party: &Party) -> Option<Arc<LiveTable>> {
        self.tables.get(&party.game.as_ref()?.table).ok()
    }

    pub fn required(self, party: &Party) -> RoomResult<Arc<LiveTable>> {
        self.current(party).ok_or(TableError::MovedOn.into())
    }

    /// How that game stands, even when there is no room for it among the tables in play.
    pub fn status(self, party: &Party) -> Option<Status> {
        if let Some(live) = self.current(party) {
            return Some(live.read(Table::status));
        }
        let saved = Table::open(self.store, &party.game.as_ref()?.table, games::for_table);
        saved.ok().map(|table| table.status())
    }

    /// Whether people are in the middle of that game.
    pub fn is_mid_game(self, party: &Party) -> bool {
        let is_under_way = |table: &Table| table.progress().is_begun() && !table.status().is_over();
        self.current(party)
            .is_some_and(|live| live.read(is_under_way))
    }

    /// Ends the current game, and goes back to the lobby.
    pub fn clear(self, party: &mut Party) {
        self.move_on(party, None);
    }

    fn move_on(self, party: &mut Party, next: Option<PickedGame>) {
        if let Some(live) = self.current(party) {
            live.stop_thinking();
        }
        party.move_on(self.status(party).as_ref(), next);
    }

    /// Starts the game that `request` makes for the seats of these `sitters`.
    pub fn start<E: From<RoomError>>(
        self,
        party: &mut Party,
        sitters: &[Sitter],
        request: impl FnOnce(Vec<SeatRequest>) -> Result<GameRequest, E>,
    ) -> Result<(), E> {
        let taken = sitters.iter().map(|&sitter| match sitter {
            Sitter::Member(id) => party.member(id).map(seat_for),
            Sitter::Computer(level) => Ok((SeatRequest::Computer(level), None)),
        });
        let (seats, members) = checked(taken.collect::<RoomResult<_>>()?)?;
        Ok(self.open_table(party, request(seats)?, members)?)
    }

    fn open_table(
        self,
        party: &mut Party,
        request: GameRequest,
        seats: Vec<Option<MemberId>>,
    ) -> RoomResult<()> {
        if party.evening.is_running() {
            return Err(RoomError::ProgrammeRunning);
        }
        party.evening.programme = None;
        let table = self.tables.start(request)?;
        self.move_on(party, Some(PickedGame { table, seats }));
        Ok(())
    }

    /// The same game again, with the same players or with the winner staying on.
    pub fn rematch(self, party: &mut Party, winner_stays: bool) -> RoomResult<()> {
        let (mut request, taken) = self.required(party)?.read(|table| -> RoomResult<_> {
            if !table.status().is_over() {
                return Err(Refusal::NotNow.into());
            }
            let mut request = table.rematch();
            let taken = if winner_stays {
                request.notes = GameNotes::default();
                let pair = party.next_challenge(table).ok_or(RoomError::NoChallenger)?;
                pair.map(seat_for).into()
            } else if table.kind().has_open_seating() {
                next_crowd(party, table)
            } else {
                same_seats(party, table)
            };
            Ok((request, taken))
        })?;
        let (seats, members) = checked(taken)?;
        // A computer that stands in for someone who has gone has none of their wins.
        let wins = request
            .notes
            .series
            .iter_mut()
            .flat_map(|series| &mut series.wins);
        for (wins, (before, now)) in wins.zip(request.seats.iter().zip(&seats)) {
            let is_computer = |seat: &SeatRequest| matches!(seat, SeatRequest::Known(player) if !player.is_person());
            if is_computer(now) && !is_computer(before) {
                *wins = 0;
            }
        }
        request.seats = seats;
        self.open_table(party, request, members)
    }

    /// Lets a member into a game with open seating: back to their old seat, or into a new one.
    pub fn deal_in(self, party: &mut Party, id: MemberId) -> RoomResult<()> {
        let name = party.member(id)?.name.clone();
        self.required(party)?.change(|table| {
            // Someone who was removed, and is back on another phone, has their old score.
            let is_vacant =
                |&seat: &Seat| !table.progress().is_present(seat) && party.holder(seat).is_none();
            let seat = match party
                .seat_of(id)
                .or(table.seat_named(&name).filter(is_vacant))
            {
                Some(seat) if table.progress().is_present(seat) => seat,
                Some(seat) => table.play(seat, None, Action::Join).map(|_| seat)?,
                None => table.seat_newcomer(Player::person(name))?,
            };
            party.assign(seat, Some(id));
            Ok(())
        })
    }

    /// Gives a seat to a member who has none, or to a computer.
    pub fn hand_over(self, party: &mut Party, seat: Seat, to: Sitter) -> RoomResult<()> {
        self.required(party)?.change(|table| {
            if seat.index() >= table.progress().players().len() {
                return Err(Refusal::NoSuchSeat.into());
            }
            let has_another_computer = table
                .progress()
                .seats()
                .any(|(other, player)| other != seat && !player.is_person());
            let (player, holder) = match to {
                Sitter::Member(id) => {
                    let name = party.member(id)?.name.clone();
                    if party.seat_of(id).is_some() {
                        return Err(RoomError::HasASeat(name));
                    }
                    (Player::person(name), Some(id))
                }
                Sitter::Computer(level) if has_another_computer => {
                    (Player::numbered_computer(level, seat.index() + 1), None)
                }
                Sitter::Computer(level) => (Player::computer(level), None),
            };
            table.sit(seat, player)?;
            party.assign(seat, holder);
            Ok(())
        })
    }

    /// Sends a member home. The game goes on without them, or with a computer in their seat.
    pub fn remove(self, party: &mut Party, id: MemberId, by_choice: bool) -> RoomResult<()> {
        let running = self
            .current(party)
            .filter(|live| !live.read(Table::status).is_over());
        if let (Some(live), Some(seat)) = (running, party.seat_of(id)) {
            match live.read(Table::game).usual_level() {
                Some(level) => self.hand_over(party, seat, Sitter::Computer(level))?,
                None => live.change(|table| match table.progress().is_present(seat) {
                    true => table
                        .play(seat, table.progress().question(seat), Action::Leave)
                        .map(drop),
                    false => Ok(()),
                })?,
            }
        }
        party.roster.send_home(id, by_choice);
        party.remote.take_if(|holder| *holder == id);
        Ok(())
    }
}

impl Party {
    /// Whoever is here and has waited longest, and the winner of a game for two.
    pub fn next_challenge(&self, table: &Table) -> Option<[&Member; 2]> {
        let Status::Over { winners } = table.status() else {
            return None;
        };
        let is_for_two = *table.kind().players().end() == 2;
        let (_, winner) = self
            .seated()
            .find(|(seat, _)| is_for_two && winners == [*seat])?;
        let is_waiting = |member: &&Member| self.seat_of(member.id).is_none() && !member.is_away();
        Some([self.queue().into_iter().find(is_waiting)?, winner])
    }

    /// Whether a member has a seat at the table, and has not left it.
    pub fn is_at(&self, table: &Table, id: MemberId) -> bool {
        self.seat_of(id)
            .is_some_and(|seat| table.progress().is_present(seat))
    }
}

fn seat_for(member: &Member) -> Taken {
    (
        SeatRequest::Person(Some(member.name.clone())),
        Some(member.id),
    )
}

fn checked(taken: Vec<Taken>) -> RoomResult<(Vec<SeatRequest>, Vec<Option<MemberId>>)> {
    let (seats, members): (Vec<_>, Vec<_>) = taken.into_iter().unzip();
    if members.len() < 2 || members.iter().all(Option::is_none) {
        return Err(RoomError::TooFewPlayers);
    }
    match members
        .iter()
        .enumerate()
        .any(|(index, id)| id.is_some() && members[..index].contains(id))
    {
        true => Err(RoomError::TwoSeats),
        false => Ok((seats, members)),
    }
}

/// Who plays an open game again: whoever is here, and those who dozed off at the table.
fn next_crowd(party: &Party, table: &Table) -> Vec<Taken> {
    let mut crowd = party.queue();
    crowd.retain(|member| !member.is_away() || party.is_at(table, member.id));
    crowd.truncate(*table.kind().players().end());
    crowd.sort_by_key(|member| member.id.0);
    crowd.into_iter().map(seat_for).collect()
}

/// The same seats again, with a computer for anyone who has gone home since.
fn same_seats(party: &Party, table: &Table) -> Vec<Taken> {
    let taken = |(seat, player): (Seat, &Player)| {
        let id = party.holder(seat).map(|member| member.id);
        let stand_in = table
            .game()
            .usual_level()
            .filter(|_| player.is_person() && id.is_none());
        let stand_in = stand_in.map(|level| Player::numbered_computer(level, seat.index() + 1));
        (SeatRequest::Known(stand_in.unwrap_or(player.clone())), id)
    };
    let mut same: Vec<Taken> = table.progress().seats().map(taken).collect();
    if table.game().sides().is_some() {
        same.reverse();
    }
    same
}
