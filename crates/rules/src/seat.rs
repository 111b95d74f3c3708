//! Who is playing, and who is looking.

use std::fmt;

use serde::{Serialize, Serializer};

/// A place at the table. People and the notation count seats from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat that moves first: red, in Connect 4.
    pub const FIRST: Self = Self(0);
    /// The seat after it.
    pub const SECOND: Self = Self(1);
    /// The most seats a game ever has, counting those of people who left.
    pub const LIMIT: usize = 240;

    /// Every seat in order, for zipping with per-seat data.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LIMIT as u8).map(Self)
    }

    /// The seat at a zero-based index.
    pub fn at(index: usize) -> Option<Self> {
        (index < Self::LIMIT).then_some(Self(index as u8))
    }

    /// The seat that people call `number`.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::at(number.checked_sub(1)?)
    }

    /// Its zero-based index.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The other seat in a game for two.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The seats of a table of `size`, starting after this one and ending with it.
    pub(crate) fn round_from(self, size: usize) -> impl Iterator<Item = Self> {
        (1..=size).map(move |step| Self(((self.index() + step) % size) as u8))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 + 1)
    }
}

/// Who a view is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A player, who also sees their own secret.
    Seat(Seat),
    /// Anyone else, and any screen that several players share.
    Spectator,
}

/// The seats that share the highest score. A seat whose score is `None` cannot win.
pub(crate) fn leaders(scores: impl Iterator<Item = Option<u64>> + Clone) -> Vec<Seat> {
    let best = scores.clone().flatten().max();
    Seat::all()
        .zip(scores)
        .filter(|(_, score)| score.is_some() && *score == best)
        .map(|(seat, _)| seat)
        .collect()
}
