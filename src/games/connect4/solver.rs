//! The one solver of the process, so that opponents, hints and reviews share a table.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_solver::{Column, Limits, Position, Solver};

use super::cells;

pub static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// The best-scoring columns, from the left. When all is lost at once, only those that block.
pub fn best_columns(position: Position, cancel: &AtomicBool) -> Option<Vec<Column>> {
    if cancel.load(Ordering::Relaxed) {
        return None;
    }
    match cells::fours_on_offer(position) {
        [0, 0] => SOLVER.best_columns_within(position, Limits::default().cancel(cancel)),
        [0, urgent] | [urgent, _] => Some(cells::columns_of(urgent).collect()),
    }
}
