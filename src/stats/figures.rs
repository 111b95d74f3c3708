//! The statistics that only one game has.

use maud::Markup;
use serde_json::Value;

use super::Tally;

/// How many points to keep for a plot over time.
pub const POINTS: usize = 200;

/// One player's figures at one game, added up over the history.
pub trait Figures: Send {
    /// Adds a game of this kind, in which the player was `tally.sheet.holders[holder]`.
    fn add(&mut self, tally: &Tally, holder: usize);

    /// Their key and value in `parlor stats --json`.
    fn json(&self) -> (&'static str, Value);

    /// Their lines in `parlor stats`.
    fn lines(&self) -> Vec<String>;

    /// Their part of the statistics page, if there is anything to show.
    fn sheet(&self) -> Option<Markup>;
}
