//! Statistics by player, added up from the tallies of the saved games.
//!
//! A person is known by their name, whatever its case, and a computer by its level. A result goes
//! to whoever held the seat at the end; what was done on the way goes to whoever did it.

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
pub use tally::{Counts, Tally};
pub use totals::{HeadToHead, PlayerStats, Statistics};
