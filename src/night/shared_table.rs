//! One table for the whole room, which guests join and leave as it runs.

use parlor_rules::{Action, Seat};
use serde::{Deserialize, Serialize};

use super::error::RoomResult;
use super::round::Now;
use crate::table::{Holder, Table};
use crate::token::{GameId, GuestId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SharedTable {
    pub game: GameId,
}

impl SharedTable {
    pub fn guest(&self, seat: Seat, now: Now) -> Option<GuestId> {
        now.tables
            .read(&self.game, |table| table.seating().guest(seat))?
    }

    pub fn seat_of(&self, id: GuestId, now: Now) -> Option<Seat> {
        now.tables.read(&self.game, |table| {
            table.seating().seat_of(&Holder::Guest(id))
        })?
    }

    pub fn seated(&self, now: Now) -> Vec<(Seat, GuestId)> {
        let seated = now
            .tables
            .read(&self.game, |table| table.seating().guests().collect());
        seated.unwrap_or_default()
    }

    pub fn question(&self, id: GuestId, now: Now) -> Option<String> {
        now.tables.question(&self.game, self.seat_of(id, now)?)
    }

    pub fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let seated = self.seated(now).into_iter();
        seated
            .filter_map(|(seat, id)| Some((id, now.tables.question(&self.game, seat)?)))
            .collect()
    }

    /// Plays `action` for the first seat that must move.
    pub fn play_for_all(&self, action: Action, now: Now) -> RoomResult<()> {
        let status = now.tables.status(&self.game);
        match status.and_then(|status| status.waiting().first().copied()) {
            Some(seat) => now.tables.play_or_close(&self.game, seat, action),
            None => Ok(()),
        }
    }

    /// Takes guests who are away or gone off the table, and seats everyone else.
    pub fn update_seats(&self, now: Now) -> RoomResult<()> {
        let seated = self.seated(now);
        let is_present = |seat| {
            now.tables
                .read(&self.game, |table| table.progress().is_present(seat))
        };
        for (action, should_stay) in [(Action::Leave, false), (Action::Join, true)] {
            for &(seat, id) in &seated {
                if now.guests.can_play(id) == should_stay
                    && is_present(seat) == Some(!should_stay)
                    && now.tables.is_running(&self.game)
                {
                    now.tables.play_or_close(&self.game, seat, action)?;
                }
            }
        }
        let has_free_seat = |table: &Table| {
            !table.status().is_over() && table.progress().players().len() < Seat::LIMIT
        };
        for guest in now.guests.here.iter().filter(|guest| guest.can_play()) {
            if seated.iter().all(|(_, id)| *id != guest.id)
                && now.tables.read(&self.game, has_free_seat) == Some(true)
            {
                let join =
                    |table: &mut Table| table.join(guest.name.clone(), Holder::Guest(guest.id));
                now.tables.change(&self.game, join)?;
            }
        }
        Ok(())
    }
}
