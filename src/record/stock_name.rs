//! The default names for players who gave none. Records store them in English, and pages translate them.

use parlor_rules::Narrator;

use crate::words::{Text, t};

#[derive(Clone, Copy)]
pub(super) enum StockName {
    Computer(Option<u8>),
    Player(Option<u8>),
    Red,
    Black,
}

impl StockName {
    pub fn of(name: &str) -> Option<Self> {
        let number_after = |stem: &str| {
            let digits = name.strip_prefix(stem)?;
            digits
                .parse::<u8>()
                .ok()
                .filter(|it| it.to_string() == digits)
        };
        match name {
            Narrator::COMPUTER => Some(Self::Computer(None)),
            "Player" => Some(Self::Player(None)),
            "Red" => Some(Self::Red),
            "Black" => Some(Self::Black),
            _ => number_after("Computer ")
                .map(|number| Self::Computer(Some(number)))
                .or_else(|| number_after("Player ").map(|number| Self::Player(Some(number)))),
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::Computer(None) => t!(name_computer),
            Self::Computer(Some(number)) => t!(name_numbered_computer, number),
            Self::Player(None) => t!(name_player),
            Self::Player(Some(number)) => t!(name_numbered_player, number),
            Self::Red => t!(name_red),
            Self::Black => t!(name_black),
        }
    }
}
