//! Asking for the same game again.

use parlor_rules::{Config, Status};

use super::{DareRequest, GameRequest, SeatRequest, Series, Table};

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
    /// players swap them and the running score goes on.
    pub fn rematch(&self) -> GameRequest {
        let mut request = GameRequest::new(self.game());
        let everyone = self
            .progress()
            .players()
            .iter()
            .take(*self.kind().players().end());
        let mut players: Vec<_> = self.present().collect();
        if players.len() < 2 {
            players = everyone.collect();
        }
        request.seats = players
            .into_iter()
            .cloned()
            .map(SeatRequest::Known)
            .collect();
        request.dares = DareRequest::Same(self.dares().to_vec());
        request.notes.look.clone_from(&self.notes().look);
        request.notes.for_children = self.notes().for_children;

        let usual = Config::new(self.kind()).all_settings();
        for ((name, value), (_, usual)) in self.config().all_settings().into_iter().zip(usual) {
            let is_passing = self.game().passing_settings().contains(&name);
            request.set(name, if is_passing { &usual } else { &value });
        }

        if self.game().sides().is_some() {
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
            unnamed.reverse();
            series.wins.reverse();
            (request.notes.unnamed, request.notes.series) = (unnamed, Some(series));
        }
        request
    }
}
