//! Why games are won and lost.

use serde::{Deserialize, Serialize};

/// A moment or a mistake gets the first of these that is true of it. They are also the puzzles' themes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The player could have made four.
    MissedWin,
    /// The other side could already make four in another column, and still can.
    MissedBlock,
    /// The chip lets the other side make four on top of it.
    UnderThreat,
    /// One move makes two threats that cannot both be stopped.
    DoubleThreat,
    /// The win is a chain of threats, each with one answer.
    ForcingLine,
    /// The loser runs out of safe moves, and must play under a threat on one of the winner's rows.
    OddEven,
    /// Like `OddEven`, but the threat is not on one of the winner's rows.
    NoSafeMove,
    /// None of these.
    Deep,
}

impl Reason {
    pub const ALL: [Self; 8] = [
        Self::MissedWin,
        Self::MissedBlock,
        Self::UnderThreat,
        Self::DoubleThreat,
        Self::ForcingLine,
        Self::OddEven,
        Self::NoSafeMove,
        Self::Deep,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::UnderThreat => "under-threat",
            Self::DoubleThreat => "double-threat",
            Self::ForcingLine => "forcing-line",
            Self::OddEven => "odd-even",
            Self::NoSafeMove => "no-safe-move",
            Self::Deep => "deep",
        }
    }

    /// The reason as a player sees it a few moves from the end. By then, a win on odd and even rows
    /// comes down to counting the safe moves.
    pub fn as_seen(self) -> Self {
        match self {
            Self::OddEven => Self::NoSafeMove,
            other => other,
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.id() == id)
    }
}
