//! The six rounds by name.

use parlor_rules::Kind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundKind {
    /// Over/Under Seven, with one roll for all.
    Dice,
    /// Rock Paper Scissors.
    Knockout,
    /// Memory, each on a deal of their own.
    Race,
    /// Connect 4 on parallel boards.
    Swiss,
    /// Connect 4 by vote.
    Teams,
    /// What Are the Odds.
    Dares,
}

impl RoundKind {
    /// In the order of a programme.
    pub const ALL: [Self; 6] = [
        Self::Dice,
        Self::Knockout,
        Self::Race,
        Self::Swiss,
        Self::Teams,
        Self::Dares,
    ];

    /// Its name in forms.
    pub fn id(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Knockout => "knockout",
            Self::Race => "race",
            Self::Swiss => "swiss",
            Self::Teams => "teams",
            Self::Dares => "dares",
        }
    }

    /// The game that its tables play.
    pub fn game(self) -> Kind {
        match self {
            Self::Dice => Kind::OverUnder,
            Self::Knockout => Kind::Rps,
            Self::Race => Kind::Memory,
            Self::Swiss | Self::Teams => Kind::Connect4,
            Self::Dares => Kind::Odds,
        }
    }
}

impl std::str::FromStr for RoundKind {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|kind| kind.id() == id).ok_or(())
    }
}
