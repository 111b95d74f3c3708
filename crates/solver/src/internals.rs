//! For this crate's own examples, which make its data files. Anything here may change or be
//! removed.

pub use crate::book::write::part;
pub use crate::book::{Book, COMPILED_IN, MOST_CHIPS, checksum};
pub use crate::children::AnyChildren;
pub use crate::features::{OpenLines, ROWS, chip_rows, question_rows};
pub use crate::grid::Grid;
pub use crate::key::{key, position};
pub use crate::narrow::{can_win_now, evident, narrow};
pub use crate::node::Node;
pub use crate::ordering::{Network, Rater, WIDTH};
pub use crate::search::{Finding, Search, UNRATED_MOVES};
pub use crate::table::Table;

use crate::Bounds;

pub fn and(one: Bounds, other: Bounds) -> Bounds {
    one.and(other)
}
