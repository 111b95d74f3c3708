//! The game night rounds based on Memory.

pub mod race;

use crate::night::RoundKind;

pub fn all() -> Vec<RoundKind> {
    vec![RoundKind::of::<race::Race>()]
}
