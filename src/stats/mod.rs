//! Statistics by player, added up from the tallies of the saved games.
//!
//! A person is identified by name, ignoring case, and a computer by level. The result goes to
//! whoever held the seat at the end. Each move counts for whoever made it.

mod figures;
mod gather;
mod results;
mod scoresheet;
mod tally;
mod totals;

pub use figures::{Figures, POINTS};
pub use gather::StatisticsBuilder;
pub use results::{Outcome, Results};
pub use scoresheet::{Scoresheet, SeatHolder, is_default};
pub use tally::{Counts, TalliesOf, Tally};
pub use totals::{HeadToHead, PlayerStats, Statistics};
