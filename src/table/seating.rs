//! Who is at a table whose players come and go between rounds.

use parlor_rules::{Action, Refusal, Seat};

use super::{Table, TableError};
use crate::record::{Name, Player};

impl Table {
    /// The players who have not left.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        let seats = self.progress().seats();
        seats.filter_map(|(seat, player)| self.progress().is_present(seat).then_some(player))
    }

    /// Whether one more person could join the game as it runs.
    pub fn has_room(&self) -> bool {
        let kind = self.kind();
        kind.has_open_seating() && self.present().count() < *kind.players().end()
    }

    pub fn seat_named(&self, name: &Name) -> Option<Seat> {
        let namesakes = self.progress().seats();
        namesakes
            .filter_map(|(seat, player)| player.name.is_like(name).then_some(seat))
            .max_by_key(|&seat| self.progress().is_present(seat))
    }

    /// Deals someone in. One who left gets their old seat back, and its score.
    pub fn admit(&mut self, name: Name) -> Result<(), TableError> {
        match self.seat_named(&name) {
            Some(seat) if self.progress().is_present(seat) => Err(TableError::AlreadySeated(name)),
            Some(seat) => self.play(seat, None, Action::Join).map(drop),
            None => self.seat_newcomer(Player::person(name)).map(drop),
        }
    }

    pub fn seat_newcomer(&mut self, player: Player) -> Result<Seat, TableError> {
        let seat = Seat::at(self.progress().players().len()).ok_or(Refusal::TableFull)?;
        self.sit(seat, player).map(|()| seat)
    }
}
