//! Memory players.

use parlor_rules::memory::{Face, View};
use parlor_rules::{Cell, Event};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Level;

#[derive(Clone)]
pub struct Player;

impl Player {
    pub fn new(_level: Level) -> Self {
        Self
    }

    pub fn see(&mut self, _event: &Event) {}

    pub fn choose(&self, view: &View, rng: &mut impl Rng) -> Option<Cell> {
        let face_down = view
            .cards
            .iter()
            .filter(|slot| matches!(slot.face, Face::Down | Face::Missed(_)));
        face_down.map(|slot| slot.cell).choose(rng)
    }
}
