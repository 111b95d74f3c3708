//! The game night rounds based on Over/Under Seven.

pub mod dice;
pub mod lesson;

use crate::games::lesson::Lesson;
use crate::night::RoundKind;

pub fn all() -> Vec<RoundKind> {
    vec![
        RoundKind::of::<dice::Dice>(),
        RoundKind::of::<Lesson<lesson::LikeliestSum>>(),
        RoundKind::of::<Lesson<lesson::FairBet>>(),
        RoundKind::of::<Lesson<lesson::FairPayout>>(),
        RoundKind::of::<Lesson<lesson::Plans>>(),
    ]
}
