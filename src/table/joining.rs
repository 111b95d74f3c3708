//! Who is at a table whose players come and go between rounds.

use parlor_rules::{Action, Refusal, Seat};

use super::{Holder, Table, TableError};
use crate::record::{Level, Name, Player};

impl Table {
    /// The players who have not left.
    pub fn present(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = self.progress().seats();
        seats.filter(|&(seat, _)| self.progress().is_present(seat))
    }

    /// Whether one more person could join the game as it runs.
    pub fn has_room(&self) -> bool {
        let kind = self.kind();
        kind.has_open_seating() && self.present().count() < *kind.players().end()
    }

    /// Adds a player. One who left earlier gets their old seat and score back.
    pub fn join(&mut self, name: Name, holder: Holder) -> Result<(), TableError> {
        let old_seat = match holder {
            // People who share a screen have only their names to tell them apart.
            Holder::Owner => self.seat_named(&name),
            _ => self.seating().seat_of(&holder),
        };
        match old_seat {
            Some(seat) if self.progress().is_present(seat) => Err(TableError::AlreadySeated(name)),
            Some(seat) => self.play(seat, None, Action::Join).map(drop),
            None => {
                let seat = Seat::at(self.progress().players().len()).ok_or(Refusal::TableFull)?;
                self.sit(seat, Player::person(name), holder)
            }
        }
    }

    pub fn seat_named(&self, name: &Name) -> Option<Seat> {
        let seats = self.progress().seats();
        seats
            .filter_map(|(seat, player)| player.name.is_like(name).then_some(seat))
            .max_by_key(|&seat| self.progress().is_present(seat))
    }

    /// Gives a seat to a computer, numbering its name if the table has another.
    pub fn seat_computer(&mut self, seat: Seat, level: Level) -> Result<(), TableError> {
        let has_another = self
            .progress()
            .seats()
            .any(|(other, player)| other != seat && !player.is_person());
        let computer = if has_another {
            Player::numbered_computer(level, seat.index() + 1)
        } else {
            Player::computer(level)
        };
        self.sit(seat, computer, Holder::Owner)
    }
}
