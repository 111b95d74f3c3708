//! Who a game night is for, which sets its rounds, its dares and its tone.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::RoomError;
use crate::words::{Text, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    #[default]
    Family,
    Friends,
    Office,
    Class,
}

impl Audience {
    pub const ALL: [Self; 4] = [Self::Family, Self::Friends, Self::Office, Self::Class];

    /// The ID used in forms, and in messages that vary by audience.
    pub fn id(self) -> &'static str {
        match self {
            Self::Family => "family",
            Self::Friends => "friends",
            Self::Office => "office",
            Self::Class => "class",
        }
    }

    pub fn title(self) -> Text {
        t!(lobby_audience, audience = self.id())
    }

    /// Whether the host must approve what guests write, and rude names are refused.
    pub fn moderates_text(self) -> bool {
        self != Self::Friends
    }

    /// How much of the night is planned for writing and performing dares.
    pub(super) fn performing_share(self) -> f64 {
        match self {
            Self::Friends => 0.35,
            Self::Family => 0.28,
            Self::Office => 0.22,
            Self::Class => 0.0,
        }
    }
}

impl FromStr for Audience {
    type Err = RoomError;

    fn from_str(id: &str) -> Result<Self, RoomError> {
        let found = Self::ALL.into_iter().find(|it| it.id() == id);
        found.ok_or(RoomError::NotOnOffer)
    }
}
