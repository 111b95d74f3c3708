//! The tournament's twists.

use std::time::Duration;

use parlor_rules::{Cell, connect4};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::games::connect4::miniature::played;
use crate::night::{RoundStart, Twist};
use crate::words::t;

pub const TINY: Twist = Twist::new("tiny", || t!(swiss_tiny), || t!(swiss_tiny_rule));
pub const OPENING: Twist = Twist::new("opening", || t!(swiss_opening), || t!(swiss_opening_rule));
pub const FADING: Twist = Twist::new("fading", || t!(swiss_fading), || t!(swiss_fading_rule));

pub const TINY_SIZE: &str = "5x4";
pub const TINY_TIMER: Duration = Duration::from_secs(5);
/// How many of the newest chips have not faded yet.
const STILL_COLORED: usize = 4;

/// Openings for the standard board. Each is a tie with best play, so neither color has an
/// advantage.
const OPENINGS: [&str; 24] = [
    "112264", "225345", "227624", "312541", "314563", "316456", "325455", "336124", "343356",
    "352143", "362422", "416323", "421354", "425526", "451344", "523424", "536747", "547637",
    "571346", "653143", "653426", "655745", "745355", "756233",
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Plain,
    Tiny,
    Opening,
    Fading,
}

impl Mode {
    pub fn of(start: &RoundStart) -> Self {
        let modes = [
            (TINY, Self::Tiny),
            (OPENING, Self::Opening),
            (FADING, Self::Fading),
        ];
        let twisted = modes.into_iter().find(|(twist, _)| start.has(twist));
        twisted.map_or(Self::Plain, |(_, mode)| mode)
    }
}

pub fn draw_opening(rng: &mut impl Rng) -> Option<String> {
    OPENINGS.choose(rng).map(|opening| opening.to_string())
}

/// The chips whose colors are hidden, if colors `fade`. They come back when the game is over.
pub fn faded(view: &connect4::View, fade: bool) -> Vec<Cell> {
    if !fade || view.turn.is_none() {
        return Vec::new();
    }
    let older = view.moves.len().saturating_sub(STILL_COLORED);
    played(view).take(older).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect4::solver::SOLVER;

    #[test]
    fn every_opening_is_a_tie_with_best_play() {
        for opening in OPENINGS {
            assert_eq!(SOLVER.weak_score(opening.parse().unwrap()), 0, "{opening}");
        }
    }
}
