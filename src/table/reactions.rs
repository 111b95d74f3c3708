//! Reactions: small pictures that people send while they play. They are never saved.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Deserialize;
use tokio::sync::watch;

use super::seating::Holder;
use crate::platform::Instant;

/// How long a reaction is kept for screens to pick up, and counts against its sender.
const KEPT_FOR: Duration = Duration::from_secs(5);
const MAX_PER_SENDER: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Laugh,
    Wow,
    Love,
    Fire,
    Yikes,
}

#[derive(Clone)]
pub struct SentReaction {
    /// Each is greater than the last.
    pub number: usize,
    pub from: Holder,
    pub reaction: Reaction,
    at: Instant,
}

/// The reactions of the last few seconds, in one room or at one table.
#[derive(Default)]
pub struct Reactions {
    recent: Mutex<VecDeque<SentReaction>>,
    count: watch::Sender<usize>,
}

impl Reaction {
    pub const ALL: [Self; 5] = [Self::Laugh, Self::Wow, Self::Love, Self::Fire, Self::Yikes];

    /// Its name in forms and pictures.
    pub fn id(self) -> &'static str {
        match self {
            Self::Laugh => "laugh",
            Self::Wow => "wow",
            Self::Love => "love",
            Self::Fire => "fire",
            Self::Yikes => "yikes",
        }
    }
}

impl Reactions {
    /// Returns false, and drops the reaction, if the sender is over their limit.
    pub fn send(&self, from: Holder, reaction: Reaction) -> bool {
        let mut recent = self.recent.lock();
        recent.retain(|sent| sent.at.elapsed() < KEPT_FOR);
        if recent.iter().filter(|sent| sent.from == from).count() >= MAX_PER_SENDER {
            return false;
        }
        let number = *self.count.borrow() + 1;
        recent.push_back(SentReaction {
            number,
            from,
            reaction,
            at: Instant::now(),
        });
        self.count.send_replace(number);
        true
    }

    /// The oldest first.
    pub fn recent(&self) -> Vec<SentReaction> {
        let mut recent = self.recent.lock();
        recent.retain(|sent| sent.at.elapsed() < KEPT_FOR);
        recent.iter().cloned().collect()
    }

    /// Signals each new reaction. Only screens that show reactions need to watch it.
    pub fn watch(&self) -> watch::Receiver<usize> {
        self.count.subscribe()
    }
}
