//! The five games by name.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::NotationError;

/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Connect 4.
    Connect4,
    /// Memory.
    Memory,
    /// Over/Under Seven.
    OverUnder,
    /// Rock Paper Scissors.
    Rps,
    /// What Are the Odds.
    Odds,
}

impl Kind {
    /// Every game, in the order of the menu.
    pub const ALL: &[Self] = &[
        Self::Connect4,
        Self::Memory,
        Self::OverUnder,
        Self::Rps,
        Self::Odds,
    ];

    /// Its name in commands, URLs and records.
    pub fn id(self) -> &'static str {
        match self {
            Self::Connect4 => "connect4",
            Self::Memory => "memory",
            Self::OverUnder => "over-under",
            Self::Rps => "rps",
            Self::Odds => "odds",
        }
    }

    /// Its display name.
    pub fn title(self) -> &'static str {
        match self {
            Self::Connect4 => "Connect 4",
            Self::Memory => "Memory",
            Self::OverUnder => "Over/Under Seven",
            Self::Rps => "Rock Paper Scissors",
            Self::Odds => "What Are the Odds",
        }
    }

    /// How many may play at once, computers included.
    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::Connect4 | Self::Rps => 2..=2,
            Self::Memory => 1..=4,
            Self::OverUnder | Self::Odds => 1..=60,
        }
    }

    /// Whether people join, leave and sit out between rounds. In the other games a seat must
    /// stay filled, by a person or a computer.
    pub fn has_open_seating(self) -> bool {
        match self {
            Self::OverUnder | Self::Odds => true,
            Self::Connect4 | Self::Memory | Self::Rps => false,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Kind {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |kind: &&Self| kind.id().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().find(named).copied().ok_or(NotationError(
            "The games are connect4, memory, over-under, rps and odds.",
        ))
    }
}
