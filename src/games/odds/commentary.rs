//! The commentator does not read the log of What Are the Odds. Instead, each round tells it what is
//! on screen.

use std::time::Duration;

use crate::night::{GameCommentary, Topic};

pub static COMMENTARY: GameCommentary = GameCommentary {
    read: |_| Vec::new(),
    reveal: Duration::ZERO,
    wins: &[("write-a-dare", Topic::new("writing_won", 7))],
};
