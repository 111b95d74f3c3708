//! A twist on a round.

use std::fmt;

use crate::store::{Store, StoreError};
use crate::words::Text;

/// A change to a round's rules that adds variety.
pub struct Twist {
    /// The ID used in forms and saved data. It must never change.
    pub id: &'static str,
    pub title: fn() -> Text,
    /// One sentence, shown under the round's three rules.
    pub rule: fn() -> Text,
    /// Replaces the round's own minimum.
    pub least_guests: usize,
    /// Whether the host has what it needs, such as photos.
    pub is_possible: fn(&Store) -> Result<bool, StoreError>,
}

impl Twist {
    /// A twist that suits any room.
    pub const fn new(id: &'static str, title: fn() -> Text, rule: fn() -> Text) -> Self {
        Self {
            id,
            title,
            rule,
            least_guests: 2,
            is_possible: |_| Ok(true),
        }
    }
}

impl PartialEq for Twist {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id)
    }
}
