//! What "Next puzzle" has offered, so that it stays the same until it is solved or skipped.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::games::connect4::coach::reason::Reason;
use crate::store::{Exported, Stored};

/// Puzzles are named by the moves that lead to them.
#[derive(Default, Serialize, Deserialize)]
pub struct Offers {
    /// The current puzzle for each theme. The key "any" stands for no theme.
    current: BTreeMap<String, String>,
    /// The puzzles from the player's own games that have already been offered.
    pub own: BTreeSet<String>,
    /// Whether the last puzzle offered without a theme came from the player's own games.
    pub was_own: bool,
}

impl Stored for Offers {
    const NAME: &'static str = "connect4-next-puzzle";
}

impl Exported for Offers {
    /// Keeps the puzzle that is in progress on this device.
    fn merge(&mut self, theirs: Self) {
        for (theme, puzzle) in theirs.current {
            self.current.entry(theme).or_insert(puzzle);
        }
        self.own.extend(theirs.own);
    }
}

impl Offers {
    pub fn current(&self, theme: Option<Reason>) -> Option<&str> {
        self.current.get(key(theme)).map(String::as_str)
    }

    pub fn offer(&mut self, theme: Option<Reason>, puzzle: String, is_own: bool) {
        if is_own {
            self.own.insert(puzzle.clone());
        }
        if theme.is_none() {
            self.was_own = is_own;
        }
        self.current.insert(key(theme).into(), puzzle);
    }

    pub fn withdraw(&mut self, puzzle: &str) {
        self.current.retain(|_, current| current != puzzle);
    }
}

fn key(theme: Option<Reason>) -> &'static str {
    theme.map_or("any", Reason::id)
}
