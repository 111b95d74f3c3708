//! One line of a game's log.

use std::fmt;

use parlor_rules::{Action, Chance, Seat};

use super::lines::first_word;
use super::player::NAMED;
use super::{Ladder, Player};
use crate::typed::is_direction_control;
use crate::words::{Text, english_remark, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `1 drop 4`
    Act(Seat, Action),
    /// `* roll 3 5`
    Chance(Chance),
    /// `2 person Ada`: the seat changes hands, or a newcomer takes the seat after the last.
    Sit(Seat, Player),
    /// `1 hint`
    Hint(Seat),
}

impl Entry {
    pub fn read(ladder: Ladder, line: &str) -> Result<Self, Text> {
        let (who, what) = first_word(line);
        if who == "*" {
            return Ok(Self::Chance(
                match what.parse().map_err(english_remark)? {
                    Chance::Dare(dare) if dare.contains(is_direction_control) => {
                        Chance::Dare(without_direction_controls(&dare))
                    }
                    chance => chance,
                },
            ));
        }
        let seat = who.parse().ok().and_then(Seat::numbered);
        let seat = seat.ok_or_else(|| t!(record_bad_move))?;
        match first_word(what).0.to_ascii_lowercase().as_str() {
            "hint" if what.len() == "hint".len() => Ok(Self::Hint(seat)),
            "person" | "computer" | NAMED => {
                Player::read(ladder, what).map(|player| Self::Sit(seat, player))
            }
            _ => what
                .parse()
                .map(|action| Self::Act(seat, action))
                .map_err(english_remark),
        }
    }
}

/// Removes direction controls. The result is never empty, since the rules would refuse that and a
/// saved game must still open.
fn without_direction_controls(dare: &str) -> String {
    match dare.replace(is_direction_control, "").trim() {
        "" => char::REPLACEMENT_CHARACTER.into(),
        dare => dare.into(),
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(seat, action) => write!(f, "{seat} {action}"),
            Self::Chance(chance) => write!(f, "* {chance}"),
            Self::Sit(seat, player) => write!(f, "{seat} ").and_then(|()| player.fmt(f)),
            Self::Hint(seat) => write!(f, "{seat} hint"),
        }
    }
}
