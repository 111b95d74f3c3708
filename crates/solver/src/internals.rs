//! For this crate's own examples, which make its data files. Anything here may change or go.

pub use crate::book::{MOST_CHIPS, checksum, decode, encode};
pub use crate::children::{Children, Node};
pub use crate::features::{ROWS, move_rows, position_rows};
pub use crate::key::position;
pub use crate::narrow::{evident, narrow};
pub use crate::ordering::{Network, WIDTH};
pub use crate::search::{Finding, Search};
pub use crate::table::Table;

use crate::{Bounds, Position};

pub fn key(position: Position) -> u64 {
    position.key()
}

pub fn and(one: Bounds, other: Bounds) -> Bounds {
    one.and(other)
}
