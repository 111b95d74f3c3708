//! What a terminal calls the players.

use parlor_rules::{Narrator, Seat};

use super::paint::clip;
use super::picture::{ResultBox, Tone};
use crate::record::{Player, Progress};

/// Who sits where, and which of them is "you".
#[derive(Clone, Copy)]
pub struct Roster<'a> {
    pub progress: &'a Progress,
    pub you: Option<Seat>,
}

impl<'a> Roster<'a> {
    pub fn narrator(self) -> Narrator {
        self.progress.narrator(self.you)
    }

    pub fn name(self, seat: Seat) -> String {
        let name = self.player(seat).map(|player| player.name.to_string());
        name.unwrap_or_else(|| format!("Player {seat}"))
    }

    /// The name, or `You`, at the start of a sentence.
    pub fn subject(self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "You".into()
        } else {
            self.name(seat)
        }
    }

    /// `You have`, or `Ada has`.
    pub fn has(self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "You have".into()
        } else {
            format!("{} has", self.name(seat))
        }
    }

    /// `, on hard` for a computer, and nothing for a person.
    pub fn level(self, seat: Seat) -> String {
        let level = self.player(seat).and_then(|player| player.level);
        level.map_or_else(String::new, |level| format!(", on {level}"))
    }

    /// The message box at the end of a game that these seats have won.
    pub fn winners_box(self, winners: &[Seat]) -> ResultBox {
        match *winners {
            [seat] if self.you == Some(seat) => Tone::Good.says("You win!"),
            [seat] if self.you.is_some() => {
                Tone::Bad.says(format!("{} wins", clip(&self.name(seat))))
            }
            [seat] => Tone::Good.says(format!("{} wins!", clip(&self.name(seat)))),
            [] => Tone::Neutral.says("Nobody wins"),
            _ => Tone::Neutral.says("It is a tie"),
        }
    }

    fn player(self, seat: Seat) -> Option<&'a Player> {
        self.progress.players().get(seat.index())
    }
}
