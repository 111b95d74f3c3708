//! What is known of a score, and what it means.

use std::ops::Neg;

/// Less than any score.
pub const BELOW_ALL: i32 = -31;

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
    /// Nothing is known.
    pub(crate) const ANY: Self = Self {
        lower: BELOW_ALL as i8,
        upper: -BELOW_ALL as i8,
    };

    /// The intersection of two bounds.
    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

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

    /// What is learned from a search's answer to whether the score is at least `target`.
    #[inline(always)]
    pub(crate) fn from_answer(answer: i32, target: i32) -> Self {
        let reached = answer >= target;
        Self {
            lower: if reached {
                answer as i8
            } else {
                Self::ANY.lower
            },
            upper: if reached {
                Self::ANY.upper
            } else {
                answer as i8
            },
        }
    }

    /// The bound that tells whether the score is at least `target`, if either does.
    #[inline(always)]
    pub(crate) fn answer(self, target: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        (lower >= target)
            .then_some(lower)
            .or((upper < target).then_some(upper))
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
