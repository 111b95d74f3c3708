//! A leaning toward rock, paper or scissors, as a point in the plane.
//!
//! The three throws are the cube roots of unity, so an even mix is the origin, and "what beats it"
//! is a multiplication. One learned factor can therefore say both how far to trust a prediction and
//! how many steps ahead of it the other side is thinking.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

/// A complex number. As a forecast, it is the mean of the throws expected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lean(pub f32, pub f32);

const SIN_120: f32 = 0.866_025_4;

impl Lean {
    pub const NONE: Self = Self(0.0, 0.0);
    /// Rock, paper and scissors: each beats the one before.
    pub const THROWS: [Self; 3] = [Self(1.0, 0.0), Self(-0.5, SIN_120), Self(-0.5, -SIN_120)];

    /// Certainty of one throw, counted around the cycle from rock.
    pub fn toward(throw: u8) -> Self {
        Self::THROWS[usize::from(throw % 3)]
    }

    pub fn conjugate(self) -> Self {
        Self(self.0, -self.1)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    /// The squared length.
    pub fn energy(self) -> f32 {
        self.dot(self)
    }

    /// Certainty of the likeliest throw. If two are tied it lies between them, and if all are tied
    /// it is zero.
    pub fn likeliest(self) -> Self {
        let [rock, paper, scissors] = Self::THROWS;
        let r = self.dot(rock);
        let p = self.dot(paper);
        let s = self.dot(scissors);
        let top = r.max(p).max(s) - 1e-4;
        rock * f32::from(r >= top) + paper * f32::from(p >= top) + scissors * f32::from(s >= top)
    }

    /// The leaning whose dot product with a throw is that throw's mean score against this one.
    pub fn payoffs(self) -> Self {
        Self(-self.1, self.0) * (1.0 / SIN_120)
    }
}

impl Add for Lean {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Lean {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Lean {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul for Lean {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(
            self.0 * other.0 - self.1 * other.1,
            self.0 * other.1 + self.1 * other.0,
        )
    }
}

impl Mul<f32> for Lean {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Sum for Lean {
    fn sum<I: Iterator<Item = Self>>(leans: I) -> Self {
        leans.fold(Self::NONE, Add::add)
    }
}

/// Each leaning times its weight, added up.
pub fn weighted_sum(weights: &[Lean], leans: &[Lean]) -> Lean {
    weights.iter().zip(leans).map(|(&w, &lean)| w * lean).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn payoffs_are_those_of_the_game() {
        for theirs in 0..3 {
            for (ahead, score) in [(0, 0.0), (1, 1.0), (2, -1.0)] {
                let payoff = Lean::toward(theirs).payoffs();
                assert!((payoff.dot(Lean::toward(theirs + ahead)) - score).abs() < 1e-5);
            }
        }
    }

    #[test]
    fn an_even_mix_has_no_likeliest_throw() {
        let even: Lean = Lean::THROWS.into_iter().sum();
        assert_eq!(even.likeliest(), Lean::NONE);
        assert_eq!((even + Lean::toward(1)).likeliest(), Lean::toward(1));
    }
}
