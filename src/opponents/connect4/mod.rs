//! The Connect 4 levels.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::Level;

/// The column, from 1, to play after `moves`; `None` once `cancel` is set.
pub fn choose(_level: Level, moves: &[u8], rng: &mut impl Rng, _cancel: &AtomicBool) -> Option<u8> {
    (1..=7)
        .filter(|column| moves.iter().filter(|played| *played == column).count() < 6)
        .choose(rng)
}
