//! What is known of a score, and what it means.

use std::ops::Neg;

/// The result of perfect play, for the player to move. A count is of the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// `WinsIn(1)` is a four with this very move.
    WinsIn(u32),
    /// Nobody gets a four.
    Draw,
    /// `LosesIn(1)` is a four with the opponent's reply.
    LosesIn(u32),
}

/// How much a search is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// The score itself.
    Exact,
    /// Only who wins, which is quicker.
    Weak,
}

/// The range in which a score is proven to lie, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub lower: i8,
    /// The score is at most this.
    pub upper: i8,
}

impl Bounds {
    pub(crate) const fn exactly(score: i8) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    /// The score, if it is known.
    pub fn exact(self) -> Option<i8> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// 1 for a win, 0 for a draw or -1 for a loss, if that much is known.
    pub fn weak(self) -> Option<i8> {
        (self.lower.signum() == self.upper.signum()).then_some(self.lower.signum())
    }

    pub(crate) fn meets(self, precision: Precision) -> bool {
        match precision {
            Precision::Exact => self.exact().is_some(),
            Precision::Weak => self.weak().is_some(),
        }
    }
}

/// The same bounds as the other player sees them.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            lower: -self.upper,
            upper: -self.lower,
        }
    }
}

/// The score of the player who moves at `chips` chips and makes a four with that move.
#[inline(always)]
pub(crate) const fn win_at(chips: u32) -> i32 {
    (43 - chips as i32) / 2
}
