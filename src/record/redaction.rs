//! Removing someone's name and dares from a record, while keeping its moves.

use parlor_rules::{Chance, Seat};

use super::{Entry, Name, Record};

const REMOVED_DARE: &str = "…";

impl Record {
    /// Renames every person who has held this seat to `Player N`.
    pub fn remove_name(&mut self, seat: Seat) {
        let later = self.entries.iter().filter_map(|entry| match entry {
            Entry::Sit(_, player) => Some(player),
            _ => None,
        });
        let name =
            Name::numbered_player(self.setup.players().iter().chain(later).map(|it| &it.name));
        let later = self.entries.iter_mut().filter_map(|entry| match entry {
            Entry::Sit(taken, player) if *taken == seat => Some(player),
            _ => None,
        });
        for player in self.setup.player_mut(seat).into_iter().chain(later) {
            if player.is_person() {
                player.name = name.clone();
            }
        }
    }

    pub fn remove_dares(&mut self, is_removed: impl Fn(&str) -> bool) {
        for entry in &mut self.entries {
            if let Entry::Chance(Chance::Dare(dare)) = entry
                && is_removed(dare)
            {
                *dare = REMOVED_DARE.into();
            }
        }
    }
}
