//! Asking for the same game again.

use std::sync::Arc;

use parlor_rules::{Config, Refusal, Seat, Status};

use super::{
    DareRequest, GameRequest, GameTimer, Holder, LiveTable, Requester, SeatRequest, Series, Table,
    TableError, Tables,
};
use crate::token::GameId;

impl Table {
    /// The running score, counting this game once it is over. Whoever has taken a seat over has
    /// none of its earlier wins.
    pub fn series(&self) -> Series {
        let mut series = self.notes().series.clone().unwrap_or_default();
        series.wins.resize(2, 0);
        let holders = self
            .record()
            .setup
            .players()
            .iter()
            .zip(self.progress().players());
        for (wins, (first, now)) in series.wins.iter_mut().zip(holders) {
            *wins = if first == now { *wins } else { 0 };
        }
        if let Status::Over { winners } = self.status() {
            match winners
                .first()
                .and_then(|seat| series.wins.get_mut(seat.index()))
            {
                Some(wins) => *wins += 1,
                None => series.ties += 1,
            }
        }
        series
    }

    /// The same game again, for those who stayed if they are several. Where there are sides, the
    /// players swap them and the running score goes on. A child keeps the first move.
    pub fn rematch(&self) -> GameRequest {
        let mut request = GameRequest::new(self.game());
        let mut players: Vec<_> = self.present().collect();
        if players.len() < 2 {
            players = self
                .progress()
                .seats()
                .take(*self.kind().players().end())
                .collect();
        }
        let mut places = Vec::new();
        for (seat, player) in players {
            request.seats.push(SeatRequest::Known(player.clone()));
            let mut place = self.seating().place(seat).clone();
            place.wants_rematch = false;
            // A program's token is for one table.
            if let Holder::Token(_) = place.holder {
                place.holder = Holder::Owner;
            }
            places.push(place);
        }
        request
            .notes
            .invitation
            .clone_from(&self.notes().invitation);
        request.notes.timer = self.timer().map(|timer| GameTimer::new(timer.limit));
        request.dares = DareRequest::Same(self.dares().to_vec());
        request.notes.look.clone_from(&self.notes().look);
        request.notes.for_children = self.notes().for_children;

        let usual = Config::new(self.kind()).all_settings();
        for ((name, value), (_, usual)) in self.config().all_settings().into_iter().zip(usual) {
            let is_passing = self.game().one_game_settings().contains(&name);
            request.set(name, if is_passing { &usual } else { &value });
        }

        if self.game().sides().is_some() && !self.notes().for_children {
            let mut unnamed = self.notes().unnamed.clone();
            unnamed.resize(request.seats.len(), None);
            let at_start = self.record().setup.players();
            for ((seat, name), first) in request.seats.iter_mut().zip(&mut unnamed).zip(at_start) {
                // The seat may have changed hands since.
                name.take_if(|_| *seat != SeatRequest::Known(first.clone()));
                if name.is_some() {
                    *seat = SeatRequest::Person(None);
                }
            }
            let mut series = self.series();
            request.seats.reverse();
            places.reverse();
            unnamed.reverse();
            series.wins.reverse();
            (request.notes.unnamed, request.notes.series) = (unnamed, Some(series));
        }
        if self.notes().is_shared() {
            request.notes.seating = places.into_iter().collect();
        }
        request
    }

    /// The seats whose devices must ask for a rematch before it starts.
    pub fn rematch_voters(&self) -> Vec<Seat> {
        let next = self.rematch().notes.seating;
        let stays = |device| next.seat_of(&Holder::Device(device)).is_some();
        let devices = self.seating().devices();
        devices
            .filter_map(|(seat, device)| stays(device).then_some(seat))
            .collect()
    }
}

impl LiveTable {
    /// Asks for the same game again, and gives it once all who must agree have. The last of them
    /// has `start` make it. A game has one rematch, so asking again gives the same.
    pub fn ask_for_rematch<E: From<TableError>>(
        self: &Arc<Self>,
        requester: &Requester,
        tables: &Tables,
        start: impl FnOnce(&Table, GameRequest) -> Result<GameId, E>,
    ) -> Result<Option<GameId>, E> {
        self.change(|table| {
            let access = requester.access(table);
            if access.seats.is_empty() && !access.is_host {
                return Err(TableError::NotYourSeat.into());
            }
            if !table.status().is_over() {
                return Err(TableError::from(Refusal::NotNow).into());
            }
            if let Some(next) = &table.notes().rematch
                && tables.exists(next)?
            {
                return Ok(Some(next.clone()));
            }
            let has_asked = |seat: &Seat| {
                access.seats.contains(seat) || table.seating().place(*seat).wants_rematch
            };
            if !table.rematch_voters().iter().all(has_asked) {
                table.change_notes(|notes| {
                    for &seat in &access.seats {
                        notes.seating.place_mut(seat).wants_rematch = true;
                    }
                })?;
                return Ok(None);
            }
            let next = start(table, table.rematch())?;
            // Someone who plays alone has no running score that a second rematch could fork.
            if table.progress().players().len() > 1 {
                table.change_notes(|notes| notes.rematch = Some(next.clone()))?;
            }
            Ok(Some(next))
        })
    }
}
