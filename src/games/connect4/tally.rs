//! What is counted in a game of Connect 4: the columns played.

use parlor_rules::connect4::Dimensions;
use parlor_rules::{Config, Event, Seat};
use parlor_solver::Size;
use serde::{Deserialize, Serialize};

use super::{addresses, sizes};
use crate::stats::{Counts, Scoresheet, is_default};
use crate::words::{Text, t};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Connect4Counts {
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: String,
    /// Empty for 7x6.
    #[serde(default, skip_serializing_if = "is_default")]
    size: String,
}

impl Connect4Counts {
    pub fn size(&self) -> Size {
        self.size.parse().unwrap_or_default()
    }
}

impl Counts for Connect4Counts {
    fn begin(&mut self, config: &Config, sheet: &mut Scoresheet) {
        self.moves = config.opening().iter().map(u8::to_string).collect();
        if config.size() != Dimensions::default() {
            self.size = config.size().to_string();
        }
        if !self.moves.is_empty() {
            Seat::all().take(2).for_each(|seat| sheet.help(seat));
        }
    }

    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        match *event {
            Event::Dropped { cell, .. } => self.moves.push(char::from(b'0' + cell.column)),
            Event::Undone { seat, chips } => {
                self.moves.truncate(self.moves.len() - chips);
                sheet.help(seat);
            }
            _ => {}
        }
    }

    fn standing(&self, sheet: &Scoresheet) -> Text {
        let moves = self.moves.len();
        let standing = match sheet.winners.as_deref() {
            Some([]) => t!(connect4_standing_tied, moves),
            _ => sheet.standing(t!(connect4_standing_after, moves)),
        };
        match self.size() {
            Size::STANDARD => standing,
            size => t!(connect4_standing_on, standing, size = sizes::title(size)),
        }
    }

    /// The review calls a computer, or a person who gave no name, by their color.
    fn review_url(&self, sheet: &Scoresheet) -> Option<String> {
        let seated = sheet.seated();
        let name = |seat: usize| {
            let holder = seated
                .get(seat)
                .filter(|holder| !holder.computer && holder.counted_as.is_none());
            holder.map(|holder| holder.name.as_str())
        };
        let is_computer = |seat: Seat| {
            seated
                .get(seat.index())
                .is_some_and(|holder| holder.computer)
        };
        let you = Seat::all()
            .take(2)
            .find(|&seat| !is_computer(seat) && is_computer(seat.other()));
        (!self.moves.is_empty())
            .then(|| addresses::review(self.size(), &self.moves, [0, 1].map(name), you))
    }
}
