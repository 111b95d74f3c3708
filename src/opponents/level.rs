//! How well a computer plays.

use std::fmt;

use parlor_rules::Kind;

/// A computer player's strength. Each game has its own ladder of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Perfect,
    Random,
    Casual,
    Forgetful,
    Average,
    Sharp,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLevel(String);

impl Level {
    /// The levels of a game, weakest first. Empty if no computer takes a seat in it.
    pub fn ladder(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Connect4 => &[
                Self::Beginner,
                Self::Easy,
                Self::Medium,
                Self::Hard,
                Self::Expert,
                Self::Perfect,
            ],
            Kind::Memory => &[Self::Forgetful, Self::Average, Self::Sharp, Self::Perfect],
            Kind::Rps => &[Self::Random, Self::Casual, Self::Expert],
            Kind::OverUnder | Kind::Odds => &[],
        }
    }

    /// The level that plays when none is named.
    pub fn usual(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Connect4 => Some(Self::Medium),
            Kind::Memory => Some(Self::Average),
            Kind::Rps => Some(Self::Random),
            Kind::OverUnder | Kind::Odds => None,
        }
    }

    pub fn named(kind: Kind, id: &str) -> Result<Self, UnknownLevel> {
        let ladder = Self::ladder(kind);
        ladder
            .iter()
            .copied()
            .find(|level| level.id().eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| {
                let ids: Vec<&str> = ladder.iter().map(|level| level.id()).collect();
                UnknownLevel(match ids.is_empty() {
                    true => format!("{} has no computer opponents.", kind.title()),
                    false => format!("The opponents in {} are: {}.", kind.title(), ids.join(", ")),
                })
            })
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Forgetful => "forgetful",
            Self::Average => "average",
            Self::Sharp => "sharp",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
