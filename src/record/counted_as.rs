//! The comment line in a record file that says who gets a seat's statistics.
//!
//! People who gave no name are named after their sides, which swap in a rematch. This is written as
//! a comment so that other programs that read records ignore it.

use parlor_rules::Seat;

use super::{Name, Record};

const START: &str = "# counted-as ";

impl Record {
    /// The record as a file. `counted_as` has, for each seat, any other name to use in the statistics.
    pub fn file(&self, counted_as: &[Option<Name>]) -> String {
        let mut text = self.to_string();
        let seats = Seat::all().zip(self.setup.players()).zip(counted_as);
        for ((seat, player), name) in seats {
            if let Some(name) = name.as_ref().filter(|name| **name != player.name) {
                text += &format!("{START}{seat} {name}\n");
            }
        }
        text
    }
}

/// Reads the `counted-as` names from a record file, indexed by seat.
pub(super) fn read(text: &str, seats: usize) -> Vec<Option<Name>> {
    let remark = |line: &str| {
        let (seat, name) = line.trim().strip_prefix(START)?.split_once(' ')?;
        let seat = Seat::numbered(seat.parse().ok()?).filter(|it| it.index() < seats)?;
        Some((seat, Name::saved(name).ok()?))
    };
    let mut names = Vec::new();
    for (seat, name) in text.lines().filter_map(remark) {
        names.resize(seats, None);
        names[seat.index()] = Some(name);
    }
    names
}
