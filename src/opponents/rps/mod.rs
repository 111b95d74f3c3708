//! Rock Paper Scissors players.

use parlor_rules::rps::Throw;
use rand::{Rng, RngExt};

use super::Level;

#[derive(Clone)]
pub struct Player;

impl Player {
    pub fn new(_level: Level) -> Self {
        Self
    }

    pub fn see(&mut self, _own: Throw, _other: Throw) {}

    pub fn choose(&self, rng: &mut impl Rng) -> Throw {
        Throw::ALL[rng.random_range(0..3)]
    }
}
