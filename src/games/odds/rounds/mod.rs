//! The game night rounds based on What Are the Odds.

pub mod card;
pub mod dares;
pub mod prompts;
pub mod write_a_dare;

use crate::night::RoundKind;

pub fn all() -> Vec<RoundKind> {
    vec![
        RoundKind::of::<write_a_dare::WriteADare>(),
        RoundKind::of::<dares::Dares>(),
    ]
}
