//! The game night rounds based on Rock Paper Scissors.

pub mod knockout;
pub mod lesson;
pub mod machine;
mod throws;

use crate::games::lesson::Lesson;
use crate::night::RoundKind;

pub fn all() -> Vec<RoundKind> {
    vec![
        RoundKind::of::<knockout::Knockout>(),
        RoundKind::of::<Lesson<lesson::RandomThrows>>(),
        RoundKind::of::<machine::Machine>(),
    ]
}
