//! A single game, run as a round: the host chooses who plays, and the others watch. It is shown and
//! played on the game's ordinary page.

use std::sync::Arc;

use parlor_rules::{Action, Refusal, Seat, Status};
use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::guests::Guest;
use super::line_up::LineUp;
use super::question::{Reply, Subject, Turn};
use super::room::{Room, RoomContext, Step};
use super::round::{Now, Outcome, Round};
use super::round_in_play::RoundInPlay;
use super::scene::{RoundPhone, RoundScreen};
use super::tables::split;
use crate::record::{Level, Player};
use crate::table::{GameRequest, Holder, LiveTable, Requester, SeatRequest, Table};
use crate::token::{GameId, GuestId};

/// Its ID among the rounds.
pub(super) const ID: &str = "single";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SingleGame {
    game: GameId,
}

/// Who can be given a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Guest(GuestId),
    Computer(Level),
}

impl Round for SingleGame {
    fn single_game(&self) -> Option<&GameId> {
        Some(&self.game)
    }

    fn games(&self) -> Vec<GameId> {
        vec![self.game.clone()]
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        Ok(!now.tables.is_running(&self.game))
    }

    /// The winners come first and the rest share last place. A game that nobody won gives no points
    /// unless it is a tie between two sides.
    fn outcome(&self, now: Now) -> Outcome {
        let mut outcome = Outcome::default();
        now.tables.read(&self.game, |table| {
            let Status::Over { winners } = table.status() else {
                return;
            };
            if winners.is_empty() && table.game().sides().is_none() {
                return;
            }
            for (seat, _) in table.progress().seats() {
                let merit = [winners.contains(&seat).into(), 0, 0];
                match table
                    .seating()
                    .guest(seat)
                    .filter(|&id| now.guests.guest(id).is_ok())
                {
                    Some(id) => outcome.merits.push((id, merit)),
                    None => outcome.other_merits.push(merit),
                }
            }
        });
        outcome
    }

    fn awaited(&self, _: Now) -> Vec<(GuestId, String)> {
        Vec::new()
    }

    fn turn(&self, _: GuestId, _: Now) -> Option<Turn> {
        None
    }

    fn answer(&mut self, _: GuestId, _: Reply, _: Now) -> RoomResult<()> {
        Err(RoomError::NotOnOffer)
    }

    fn time_out(&mut self, _: GuestId, _: Now) -> RoomResult<()> {
        Ok(())
    }

    fn screen(&self, _: Now) -> Option<Box<dyn RoundScreen>> {
        None
    }

    fn phone(&self, _: GuestId, _: Option<&Subject>, _: Now) -> Option<Box<dyn RoundPhone>> {
        None
    }
}

impl Room {
    /// The table of the single game that is on the screens.
    pub fn single_table(&self, context: &RoomContext) -> Option<Arc<LiveTable>> {
        context.tables.live(self.single_game()?)
    }

    /// Whether people are in the middle of a single game.
    pub fn is_mid_game(&self, context: &RoomContext) -> bool {
        let is_under_way = |table: &Table| table.progress().is_begun() && !table.status().is_over();
        self.single_table(context)
            .is_some_and(|live| live.read(is_under_way))
    }

    /// The host's screen, which also plays for every guest who has no device.
    pub fn host_requester(&self) -> Requester {
        let on_screen = self
            .guests
            .here
            .iter()
            .filter(|guest| guest.device.is_none());
        Requester {
            holders: on_screen.map(|guest| Holder::Guest(guest.id)).collect(),
            is_host: true,
        }
    }

    /// Fills in the seats of `request`.
    pub fn seat(&self, request: &mut GameRequest, choices: &[SeatChoice]) -> RoomResult<()> {
        let mut seats = Vec::new();
        for (index, choice) in choices.iter().enumerate() {
            seats.push(match *choice {
                SeatChoice::Guest(_) if choices[..index].contains(choice) => {
                    return Err(RoomError::TwoSeats);
                }
                SeatChoice::Guest(id) => {
                    let name = self.guests.guest(id)?.name.clone();
                    (SeatRequest::Person(Some(name)), Holder::Guest(id))
                }
                SeatChoice::Computer(level) => (SeatRequest::Computer(level), Holder::Room),
            });
        }
        if seats.len() < 2 || !choices.iter().any(|it| matches!(it, SeatChoice::Guest(_))) {
            return Err(RoomError::TooFewPlayers);
        }
        (request.seats, request.notes.seating) = split(seats);
        Ok(())
    }

    /// Puts a game on the screens, in place of any other single game.
    pub fn start_single_game(
        &mut self,
        request: GameRequest,
        context: &RoomContext,
    ) -> RoomResult<GameId> {
        if self.is_running_line_up() {
            return Err(RoomError::LineUpRunning);
        }
        let players: Vec<_> = request.notes.seating.guests().map(|(_, id)| id).collect();
        if request.seats.len() < 2 || players.is_empty() {
            return Err(RoomError::TooFewPlayers);
        }
        let game = context.tables.start(request)?;
        let latest = self.guests.here.iter().map(|guest| guest.last_played).max();
        for id in players {
            self.guests.guest_mut(id)?.last_played = latest.unwrap_or(0) + 1;
        }
        self.leave_podium();
        self.line_up = LineUp::default();
        self.line_up.begun.push(ID.into());
        self.play = Some(RoundInPlay::new(Box::new(SingleGame {
            game: game.clone(),
        })));
        self.enter(Step::Playing);
        Ok(game)
    }

    /// Sets the seats for a rematch of `table`, using the guests who are here now or letting the
    /// winner stay on.
    pub fn reseat(
        &self,
        request: &mut GameRequest,
        table: &Table,
        winner_stays: bool,
    ) -> RoomResult<()> {
        let choice = |guest: &Guest| SeatChoice::Guest(guest.id);
        if winner_stays {
            request.notes.series = None;
            let pair = self.next_challenge(table).ok_or(RoomError::NoChallenger)?;
            return self.seat(request, &pair.map(choice));
        }
        if table.kind().has_open_seating() {
            // Include everyone who is here, plus players who went away without leaving the table.
            let mut players = self.guests.queue();
            players.retain(|guest| !guest.is_away() || is_seated(table, guest.id));
            players.truncate(*table.kind().players().end());
            players.sort_by_key(|guest| guest.id);
            return self.seat(
                request,
                &players.into_iter().map(choice).collect::<Vec<_>>(),
            );
        }
        let seated: Vec<_> = request.notes.seating.guests().collect();
        for (seat, _) in seated
            .into_iter()
            .filter(|(_, id)| self.guests.guest(*id).is_err())
        {
            let level = table.game().usual_level().ok_or(RoomError::TooFewPlayers)?;
            let computer = Player::numbered_computer(level, seat.index() + 1);
            request.seats[seat.index()] = SeatRequest::Known(computer);
            *request.notes.seating.place_mut(seat) = Holder::Room.into();
            // A computer that replaces a guest does not inherit their wins.
            if let Some(wins) = request
                .notes
                .series
                .as_mut()
                .and_then(|it| it.wins.get_mut(seat.index()))
            {
                *wins = 0;
            }
        }
        Ok(())
    }

    /// The guest who has waited longest and is not away, and the winner of this two-player game.
    pub fn next_challenge(&self, table: &Table) -> Option<[&Guest; 2]> {
        let Status::Over { winners } = table.status() else {
            return None;
        };
        let (&[seat], 2) = (&winners[..], *table.kind().players().end()) else {
            return None;
        };
        let winner = self.guests.guest(table.seating().guest(seat)?).ok()?;
        let is_waiting = |guest: &&Guest| !guest.is_away() && !is_seated(table, guest.id);
        Some([self.guests.queue().into_iter().find(is_waiting)?, winner])
    }

    /// Lets a guest into a game with open seating: back to their old seat, or into a new one.
    pub(super) fn deal_in(&self, id: GuestId, context: &RoomContext) -> RoomResult<()> {
        let name = self.guests.guest(id)?.name.clone();
        let live = self.single_table(context).ok_or(RoomError::MOVED_ON)?;
        live.change(|table| {
            if !is_seated(table, id) {
                table.join(name, Holder::Guest(id))?;
            }
            Ok(())
        })
    }

    /// Gives a seat to a guest who has none, or to a computer.
    pub(super) fn hand_over(
        &self,
        seat: Seat,
        to: SeatChoice,
        context: &RoomContext,
    ) -> RoomResult<()> {
        let live = self.single_table(context).ok_or(RoomError::MOVED_ON)?;
        live.change(|table| {
            if seat.index() >= table.progress().players().len() {
                return Err(Refusal::NoSuchSeat.into());
            }
            match to {
                SeatChoice::Computer(level) if !table.game().levels().contains(&level) => {
                    return Err(RoomError::NotOnOffer);
                }
                SeatChoice::Computer(level) => table.seat_computer(seat, level)?,
                SeatChoice::Guest(id) => {
                    let name = self.guests.guest(id)?.name.clone();
                    if table.seating().seat_of(&Holder::Guest(id)).is_some() {
                        return Err(RoomError::HasASeat(name));
                    }
                    table.sit(seat, Player::person(name), Holder::Guest(id))?;
                }
            }
            Ok(())
        })
    }

    /// Takes a guest out of the single game. A computer takes their seat, if the game has
    /// computers.
    pub(super) fn unseat(&self, id: GuestId, context: &RoomContext) -> RoomResult<()> {
        let Some(game) = self.single_game() else {
            return Ok(());
        };
        context.tables.change(game, |table| {
            let access = Requester::player(Holder::Guest(id)).access(table);
            let Some(&seat) = access
                .seats
                .first()
                .filter(|_| is_seated(table, id) && !table.status().is_over())
            else {
                return Ok(());
            };
            match table.game().usual_level() {
                Some(level) => table.seat_computer(seat, level),
                None => access.play_now(table, seat, Action::Leave),
            }
        })
    }
}

/// Whether a guest has a seat at the table, and has not left it.
pub fn is_seated(table: &Table, id: GuestId) -> bool {
    let seat = table.seating().seat_of(&Holder::Guest(id));
    seat.is_some_and(|seat| table.progress().is_present(seat))
}
