//! The columns.

use std::fmt;

/// A column of the board. It is displayed as players count, from 1 at the left.
///
/// The constructors here are for 7x6; [`Size::columns`](crate::Size::columns) has any board's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; 7] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];

    /// The column at `index`, 0 to 6 from the left.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The column written as `digit`, `'1'` to `'7'`.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_index(digit.to_digit(10)?.checked_sub(1)? as usize)
    }

    /// The column's index, from 0 at the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(formatter)
    }
}
