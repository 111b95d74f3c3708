//! What the next line-up is drawn from: the host's choices, and their recent game nights.

use serde::{Deserialize, Serialize};

use crate::night::audience::Audience;
use crate::store::Stored;

/// The lengths that the lobby offers, in minutes.
pub const LENGTHS: [u32; 3] = [15, 30, 60];
const NIGHTS_REMEMBERED: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub audience: Audience,
    pub minutes: u32,
    /// The IDs of the rounds that the host has dropped. They stay out while the room is open.
    pub dropped: Vec<String>,
    /// The same seed draws the same line-up, so the preview does not keep changing as guests
    /// arrive.
    pub(in crate::night) seed: u64,
    pub(in crate::night) recent: RecentNights,
}

/// This is also stored outside the room, so that it survives when the room closes.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentNights {
    /// The audience of the last game night.
    audience: Audience,
    /// The variants played at each game night, newest first.
    pub(super) rounds: Vec<Vec<String>>,
}

impl Stored for RecentNights {
    const NAME: &'static str = "recent-nights";
}

impl Default for Wishes {
    fn default() -> Self {
        Self::new(RecentNights::default(), 0)
    }
}

impl Wishes {
    pub fn new(recent: RecentNights, seed: u64) -> Self {
        Self {
            audience: recent.audience,
            minutes: LENGTHS[1],
            dropped: Vec::new(),
            seed,
            recent,
        }
    }

    pub(in crate::night) fn remember(&mut self, rounds: &[String]) {
        self.recent.audience = self.audience;
        self.recent.rounds.insert(0, rounds.into());
        self.recent.rounds.truncate(NIGHTS_REMEMBERED);
    }

    pub(in crate::night) fn drop_round(&mut self, id: &str) {
        if !self.dropped.iter().any(|dropped| dropped == id) {
            self.dropped.push(id.into());
        }
    }
}
