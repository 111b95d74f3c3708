//! How well a computer plays.

use std::fmt;

use parlor_rules::Kind;

use crate::words::{Text, comma_list, t};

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
    Adaptive,
}

/// The levels of one game, weakest first. It has none if no computer takes a seat in it.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub kind: Kind,
    pub levels: &'static [Level],
}

#[derive(Debug, thiserror::Error)]
#[error("{}", t!(level_unknown, game = .0.kind.title(), count = .0.levels.len(), levels = comma_list(.0.levels.iter().map(|level| level.id()))))]
pub struct UnknownLevel(Ladder);

impl Ladder {
    /// A ladder that accepts every level, for a game that was already checked when it was saved.
    pub fn any(kind: Kind) -> Self {
        use Level::{
            Adaptive, Average, Beginner, Casual, Easy, Expert, Forgetful, Hard, Medium, Perfect,
            Random, Sharp,
        };
        let levels = &[
            Beginner, Easy, Medium, Hard, Expert, Perfect, Random, Casual, Forgetful, Average,
            Sharp, Adaptive,
        ];
        Self { kind, levels }
    }

    pub fn named(self, id: &str) -> Result<Level, UnknownLevel> {
        let mut levels = self.levels.iter().copied();
        levels
            .find(|level| level.id().eq_ignore_ascii_case(id.trim()))
            .ok_or(UnknownLevel(self))
    }
}

impl Level {
    /// As a choice in a form: `Hard`.
    pub fn title(self) -> Text {
        t!(level_title, level = self.id())
    }

    /// Beside a computer's name: `hard`.
    pub fn label(self) -> Text {
        t!(level_label, level = self.id())
    }

    /// As it is written in a command or a record.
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
            Self::Adaptive => "adaptive",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
